"""Random moves by random people, with what must hold after every one of them."""

from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import replace

from testkit.rules.slam import HOME, MODERATOR, person
from testkit.rules.split import BLUE, QUICK, RED, STOCK, Table
from testkit.rules.wrong_call import wrong_calls
from wordslam.errors import Refusal
from wordslam.games import moves, rules
from wordslam.games.split import moves as do
from wordslam.games.split import views
from wordslam.games.split.cards import Card, missing
from wordslam.games.split.events import results
from wordslam.games.split.settings import Length
from wordslam.games.split.state import Briefing, Describing, Match, Picking, Writing
from wordslam.screens.split import lobby, panel, posts
from wordslam.screens.split.controls import CONDITIONS_PAGE

EVERYONE = [person(number) for number in range(1, 8)]
PRESSES = ["award", "stop", "nobody", "act", "pass", "say", "leave"]
people = st.sampled_from(EVERYONE)
either = st.integers(0, 1)
dealt = precondition(lambda self: isinstance(self.table.game, Match))
writing = precondition(lambda self: isinstance(self.table.game, Writing))


def with_others_secrets_changed(game, viewer):
    """All that this viewer may not know is different, and all else is the same."""

    def other(card):
        return card and Card("changed", card.colour)

    if isinstance(game, Writing):
        players = (
            replace(w, words=("changed",) * len(w.words), dots=(RED,)) if w.id != viewer else w
            for w in game.roster.players
        )
        players = (replace(w, filled=tuple(map(other, w.filled))) for w in players)
        return replace(game, roster=replace(game.roster, players=tuple(players)))
    players = (
        p if p.id == viewer else replace(p, conditions=((BLUE,),), dots=(RED,))
        for p in game.roster.players
    )
    describers = (d if d.id == viewer else replace(d, card=other(d.card)) for d in game.describers)
    return replace(
        game,
        roster=replace(game.roster, players=tuple(players)),
        describers=tuple(describers),
        deck=tuple(Card("changed", RED) for _ in game.deck),
        conditions=(),
        taken=None,
        written={},
    )


class AnyGame(RuleBasedStateMachine):
    @initialize(
        players=st.integers(3, 7),
        length=st.sampled_from([QUICK, QUICK, Length.CLASSIC]),
        seed=st.integers(0, 9),
        skip_writing=st.sampled_from([True, True, False]),
    )
    def start(self, players, length, seed, skip_writing):
        table = Table(players, length)
        self.table = table.deal(seed) if skip_writing else table.start(seed)
        self.cards = None

    def attempt(self, action):
        with suppress(Refusal):
            self.table.do(action)

    def describer(self, which):
        describers = self.table.describers
        return describers[which % len(describers)] if describers else None

    @rule(
        by=people,
        move=st.sampled_from([moves.Join, moves.Leave, moves.Look, moves.PauseGame, moves.Resume]),
    )
    def come_and_go(self, by, move):
        self.attempt(move(by))

    @rule(gone=st.frozensets(st.integers(1, 7), max_size=3))
    def hang_up(self, gone):
        everyone = frozenset(range(1, 8))
        self.attempt(moves.InCall(everyone))
        self.attempt(moves.InCall(everyone - gone))

    @writing
    @rule(by=people, move=st.sampled_from([do.Fill, do.Fill, do.Begin]))
    def fill(self, by, move):
        self.attempt(move(by, STOCK))

    @writing
    @rule(by=people, words=st.lists(st.integers(0, 99), max_size=6), afresh=st.booleans())
    def write(self, by, words, afresh):
        self.attempt(do.Write(by, ", ".join(f"word {by.id}{n:02}" for n in set(words)), afresh))
        self.attempt(do.AddDot(by, BLUE))

    @dealt
    @rule()
    def get_ready(self, count=3):
        self.attempt(moves.Resume(MODERATOR))
        for describer in self.table.describers:
            self.attempt(moves.Look(describer))
            self.attempt(moves.Ready(describer))
        self.table.wait(count)

    @dealt
    @rule(which=either, count=st.integers(0, 2))
    def get_half_ready(self, which, count):
        if count:
            self.get_ready(count)
        elif describer := self.describer(which):
            self.attempt(moves.Look(describer))
            self.attempt(moves.Ready(describer))

    @dealt
    @rule(which=either)
    def reserve_a_word(self, which):
        held = [d.card for d in self.table.game.describers if d.card][which:]
        words = (card.text for card in (*held[:1], *self.table.game.deck[:which]))
        self.attempt(moves.Reserved(frozenset(words)))

    @dealt
    @rule(by=people)
    def skip(self, by):
        self.attempt(moves.SkipLeader(by, self.table.game.turn))

    @dealt
    @rule(by=people)
    def write_a_condition(self, by):
        for _ in range(self.table.game.length.dots):
            self.attempt(do.AddDot(by, self.table.game.colours[0]))

    @dealt
    @rule(by=people, which=either, ready_first=st.booleans())
    def name_a_word(self, by, which, ready_first):
        """A right guess, a foul or a slip, depending on who does it and when."""
        if ready_first:
            self.get_ready()
        if (describer := self.describer(which)) and self.table.game.describer(describer.id).card:
            self.table.chat(by, self.table.word(describer))

    @dealt
    @rule(which=either, whom=people, move=st.sampled_from(PRESSES), ready_first=st.booleans())
    def press(self, which, whom, move, ready_first):
        if ready_first:
            self.get_ready()
        if by := self.describer(which):
            options = {
                "award": moves.TheySaidIt(by, whom.id),
                "stop": moves.TheySaidIt(by),
                "nobody": do.NobodySaidIt(by),
                "act": moves.Chat(by, HOME, "", media=True),
                "pass": do.Pass(by),
                "say": do.Say(by, "hmm"),
                "leave": moves.Leave(by),
            }
            self.attempt(options[move])

    @dealt
    @rule(which=either, rounds=st.integers(1, 4), then_leave=st.booleans())
    def win_rounds(self, which, rounds, then_leave):
        """Chance alone seldom gives anyone a hand of cards."""
        for _ in range(rounds):
            self.table.wait(15)
            self.get_ready()
            if (describer := self.describer(which)) and (guessers := self.table.guessers):
                winner = min(guessers, key=lambda guesser: guesser.id)
                self.attempt(moves.TheySaidIt(describer, winner.id))
        if then_leave and (players := self.table.game.roster.players):
            self.attempt(moves.Leave(max(players, key=lambda player: len(player.cards)).actor))

    @dealt
    @rule(whom=people)
    def pick(self, whom):
        if isinstance(phase := self.table.game.phase, Picking):
            self.attempt(do.PickDescriber(person(phase.picker), whom.id))

    @rule(seconds=st.sampled_from([1, 15, 50, 100, 400]))
    def wait(self, seconds):
        self.table.wait(seconds)

    @rule()
    def undo(self):
        self.attempt(moves.UndoResult(MODERATOR))

    @dealt
    @rule(which=st.integers(0, 3), replay=st.booleans())
    def call_it_wrong(self, which, replay):
        for move in wrong_calls(self.table.game, which, replay):
            self.attempt(move)

    @rule()
    def restart(self):
        self.table.restart()

    @dealt
    @invariant()
    def no_card_is_created_or_lost(self):
        self.cards = self.cards or self.table.all_cards
        assert self.table.all_cards == self.cards

    @dealt
    @invariant()
    def everyone_holds_three_conditions_and_none_is_left_unclaimed(self):
        for player in self.table.game.roster.players:
            assert len(player.conditions) == 3
            assert all(missing(condition, player.cards) for condition in player.conditions)

    @dealt
    @invariant()
    def rounds_are_numbered_and_no_word_is_named_twice(self):
        played = results(self.table.game.log)
        assert [result.number for result in played] == list(range(1, len(played) + 1))
        named = [each.word for result in played for each in result.words if each.word]
        assert len(set(named)) == len(named)

    @invariant()
    def no_view_depends_on_another_players_secrets(self):
        game = self.table.game
        for viewer in range(9):
            changed = with_others_secrets_changed(game, viewer)
            assert views.for_player(game, viewer) == views.for_player(changed, viewer)

    @dealt
    @invariant()
    def the_log_names_no_word_that_is_still_to_be_guessed(self):
        game = self.table.game
        named = {each.word for event in game.log for each in getattr(event, "words", ())}
        hidden = [*game.deck, *(d.card for d in game.describers if d.card)]
        assert named.isdisjoint(card.text for card in hidden)

    @invariant()
    def the_game_never_sticks(self):
        game = self.table.game
        if game.ending:
            return
        assert game.roster.get(game.roster.host)
        if isinstance(game, Writing):
            assert game.stragglers or game.roster.headcount < 3
        elif not game.pause:
            assert game.guessers
            # Where nobody waits no clock runs, and a player can skip.
            skippable = isinstance(game.phase, Briefing) and game.phase.reminded
            assert skippable or rules.deadline(game) <= self.table.now + 65
            if isinstance(game.phase, Briefing):
                assert [bool(d.card) for d in game.describers] == [True, True]
                assert not all(d.ready for d in game.describers)
            if isinstance(game.phase, Describing):
                assert not all(d.fouled or d.passing for d in game.describers)

    def draw_every_screen(self):
        game = self.table.game
        view = views.public(game)
        lobby.status(1, view)
        for post in posts.posts(1, view, reads_chat=True):
            post.draw()
        for viewer in EVERYONE:
            for page in (None, CONDITIONS_PAGE):
                panel.panel(1, views.for_player(game, viewer.id), page)

    def teardown(self):
        """Whatever happened, the game can be shown, saved, and played to its end."""
        if (table := getattr(self, "table", None)) is None:
            return
        self.draw_every_screen()
        table.restart()
        for who in EVERYONE[:4]:
            self.attempt(moves.Join(who))
        self.attempt(do.Begin(MODERATOR, STOCK))
        for _ in range(150):
            if table.game.ending:
                break
            self.get_ready()
            for describer in table.describers:
                self.attempt(do.Pass(describer))
            table.wait(15)
        assert table.game.ending


TestAnyGame = AnyGame.TestCase
TestAnyGame.settings = settings(
    max_examples=100, stateful_step_count=40, deadline=None, derandomize=True, database=None
)
