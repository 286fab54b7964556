"""Random moves by random people, with what must hold after every one of them."""

from contextlib import suppress

import msgspec
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from msgspec.structs import replace

from testkit.rules.slam import BLUE, DECK, MODERATOR, ORANGE, ROOMS, Table, person
from testkit.rules.wrong_call import wrong_calls
from wordslam.clues import edits
from wordslam.clues.arranging import Arrangement
from wordslam.clues.board import Board
from wordslam.errors import Refusal
from wordslam.games import moves, rules
from wordslam.games.rules import lasting
from wordslam.games.slam import moves as do
from wordslam.games.slam import panel_views, seen, views
from wordslam.games.slam.formats import Format
from wordslam.games.slam.settings import Difficulty
from wordslam.games.slam.state import Briefing, Explaining, Game
from wordslam.games.venue import Boards

people = st.integers(1, 7).map(person)
teams = st.sampled_from([BLUE, ORANGE])
cards = st.sampled_from(DECK.words)


def check_what_is_skipped(before, after):
    """Whatever is not worked out again after a move would have come out the same."""
    if (viewers := rules.only_seen_by(before, after)) is None:
        return
    for unchanged in (views.public, rules.tallies, rules.words_seen):
        assert unchanged(before) == unchanged(after)
    for user in set(range(1, 9)) - viewers:
        assert panel_views.for_player(before, user) == panel_views.for_player(after, user)
    for team in after.roster.teams:
        if not (after.private_boards or after.venue.room(team) in viewers):
            assert views.for_team(before, team) == views.for_team(after, team)


class AnyGame(RuleBasedStateMachine):
    @initialize(
        players=st.integers(1, 7),
        difficulty=st.sampled_from(Difficulty),
        boards=st.sampled_from(Boards),
        seed=st.integers(0, 9),
    )
    def start(self, players, difficulty, boards, seed):
        self.table = Table(players, rounds=4, difficulty=difficulty, boards=boards)
        for number in range(1, players + 1) if seed % 2 else ():
            self.table.do(do.SetOwnWords(person(number), [f"own {number}", f"pair {number // 2}"]))
        self.added = self.table.game.own_words
        self.table.start(seed)
        piles = self.table.game.piles
        self.cards = 1 + len(piles.main) + len(piles.easy) + len(piles.unused)

    def attempt(self, action):
        before = self.table.game
        with suppress(Refusal):
            self.table.do(action)
        check_what_is_skipped(before, self.table.game)

    def as_leader(self, team, move, *details):
        if self.table.game.roster.playing(team):
            self.attempt(move(self.table.leader(team), *details))

    @rule(by=people, move=st.sampled_from([do.NextCard, do.Skip]))
    def ask_the_bot(self, by, move):
        self.attempt(move(by, self.table.game.turn))

    @rule(guesser=st.integers(1, 7))
    def name_a_guesser(self, guesser):
        self.as_leader(BLUE, moves.TheySaidIt, guesser)

    @rule(by=people)
    def skip_leader(self, by):
        self.attempt(moves.SkipLeader(by, self.table.game.turn))

    @rule(user=st.integers(1, 7))
    def lose_panel(self, user):
        self.attempt(moves.PanelClosed(user))

    @rule(player=st.integers(1, 7))
    def kick(self, player):
        self.attempt(moves.Kick(MODERATOR, player))

    @rule(
        by=people,
        move=st.sampled_from(
            [moves.Join, moves.Leave, moves.Look, moves.PauseGame, moves.Resume, do.Watch]
        ),
    )
    def come_and_go(self, by, move):
        self.attempt(move(by))

    @rule(gone=st.frozensets(st.integers(1, 7), max_size=3))
    def hang_up(self, gone):
        everyone = frozenset(range(1, 8))
        self.attempt(moves.InCall(everyone))
        self.attempt(moves.InCall(everyone - gone))

    @rule()
    def get_ready(self):
        self.attempt(moves.Resume(MODERATOR))
        for team in (BLUE, ORANGE):
            self.as_leader(team, moves.Look)
            self.as_leader(team, moves.Ready)
            self.as_leader(team, do.Arrange, edits.Place("food"))

    @rule(team=teams, move=st.sampled_from([edits.PickCard, edits.Remove, edits.Point]), card=cards)
    def arrange(self, team, move, card):
        self.as_leader(team, do.Arrange, move(card))

    @rule(team=teams, edit=st.sampled_from([edits.NewRow(), edits.TakeBack()]))
    def start_a_row_or_undo(self, team, edit):
        self.as_leader(team, do.Arrange, edit)

    @rule(team=teams, position=st.integers(-1, 6))
    def pick_another_word(self, team, position):
        self.as_leader(team, do.PickWord, position)

    @rule(
        team=teams,
        move=st.sampled_from([moves.TheySaidIt, do.GiveUp, do.AskForTimer]),
    )
    def press(self, team, move):
        self.as_leader(team, move)

    @rule(by=people, team=teams, right=st.booleans())
    def talk(self, by, team, right):
        if not self.table.game.ending:
            self.table.say(team, self.table.word if right else "pizza", by)

    @rule(seconds=st.sampled_from([1, 15, 50, 400]))
    def wait(self, seconds):
        self.table.wait(seconds)

    @rule()
    def undo(self):
        self.attempt(moves.UndoResult(MODERATOR))

    @rule(which=st.integers(0, 1), replay=st.booleans())
    def call_it_wrong(self, which, replay):
        for move in wrong_calls(self.table.game, which, replay):
            self.attempt(move)

    @rule()
    def restart(self):
        saved = msgspec.json.encode(lasting(self.table.game))
        loaded = msgspec.json.decode(saved, type=Game)
        assert loaded == lasting(self.table.game)
        self.table.game = loaded
        self.table.do(moves.Restarted(self.table.now))

    @invariant()
    def nobody_can_guess_a_word_that_they_added(self):
        game = self.table.game
        if rules.is_running(game):
            authors = {own.by for own in self.added if own.text == self.table.word}
            guessers = (p for team in game.roster.teams for p in seen.guessers(game, team))
            assert authors.isdisjoint(guesser.id for guesser in guessers)

    @invariant()
    def cards_won_match_the_score_and_no_word_is_played_twice(self):
        results = self.table.game.results
        won = tuple(sum(r.points for r in results if r.winner is team) for team in ROOMS)
        assert self.table.score == won
        if self.table.game.format is not Format.TEAMS:
            taken = sum(
                r.points * (bool(r.guesser) + bool(r.led_by and not r.progress.tiebreaker))
                for r in results
                if r.winner
            )
            assert sum(standing.points for standing in self.table.game.score.standings) == taken
        assert [r.progress.number for r in results] == list(range(1, len(results) + 1))
        assert len({r.word for r in results}) == len(results)

    @invariant()
    def a_running_game_has_its_players_and_no_guesser_who_knows(self):
        game = self.table.game
        if not game.ending:
            assert game.pause or not (game.roster.short_team(game.format) or game.roster.missing)
            assert not game.phase.seen & {player.id for player in game.roster.guessers}
            assert game.roster.get(game.roster.host)

    @invariant()
    def only_leaders_views_hold_the_word(self):
        game = self.table.game
        if isinstance(game.phase, Briefing | Explaining):
            others = set(range(1, 9)) - {leader.id for leader in game.roster.leaders}
            seen = [views.for_team(game, team) for team in game.roster.teams]
            seen += [panel_views.for_player(game, user) for user in others]
            assert repr(self.table.word) not in repr(seen)

    @invariant()
    def changing_one_teams_cards_changes_no_view_of_the_others_or_the_public(self):
        game = self.table.game
        if game.format is not Format.TEAMS or not isinstance(game.phase, Explaining):
            return
        for team in (BLUE, ORANGE):
            sides = {
                **game.phase.sides,
                team: Arrangement(Board((("insect",), ("in",)), "in"), opened=True),
            }
            changed = replace(game, phase=replace(game.phase, sides=sides))
            others = set(range(1, 9)) - {p.id for p in game.roster.members(team)} - game.spectators
            assert views.public(changed) == views.public(game)
            assert views.for_team(changed, team.other) == views.for_team(game, team.other)
            for user in others:
                assert panel_views.for_player(changed, user) == panel_views.for_player(game, user)

    @invariant()
    def no_guess_card_is_made_or_lost(self):
        game = self.table.game
        left = len(game.piles.main) + len(game.piles.easy) + len(game.piles.unused)
        assert left + game.turn == self.cards

    @invariant()
    def a_board_holds_each_card_once(self):
        for side in getattr(self.table.game.phase, "sides", {}).values():
            assert len({DECK.card(word) for word in side.board.words}) == len(side.board.words)
            assert side.board.pointer in [None, *side.board.words]

    def teardown(self):
        """Whoever has left or fallen asleep, four who are awake can play it out with no host."""
        table = getattr(self, "table", None)
        awake = [person(number) for number in range(11, 15)]
        for _ in range(200 if table else 0):
            if table.game.ending:
                return
            for move in (moves.Join, moves.Resume, moves.Look, moves.Ready, do.AskForTimer):
                for each in awake:
                    self.attempt(move(each))
            for each in awake:
                self.attempt(do.Arrange(each, edits.Place("food")))
            for each in awake:
                if not table.game.ending and (player := table.game.roster.get(each.id)):
                    table.say(player.team, table.word, each)
            # When nothing can be done for a while, people stop trying.
            turn = table.game.turn
            table.wait(50)
            self.attempt(moves.SkipLeader(MODERATOR, turn))
            if table.game.turn == turn and isinstance(table.game.phase, Explaining):
                table.wait(300)
        assert table is None or table.game.ending


TestAnyGame = AnyGame.TestCase
TestAnyGame.settings = settings(
    max_examples=150,
    stateful_step_count=40,
    phases=[Phase.generate],
    deadline=None,
    derandomize=True,
    database=None,
)
