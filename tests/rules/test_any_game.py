"""Random moves by random people, with what must hold after every one of them."""

from contextlib import suppress

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.rules.table import BLUE, DECK, MODERATOR, ORANGE, ROOMS, Table, person
from wordslam.games import moves
from wordslam.games.refusal import Refusal
from wordslam.games.rules import lasting
from wordslam.games.slam import actions as do
from wordslam.games.slam import views
from wordslam.games.slam.settings import Difficulty
from wordslam.games.slam.state import Briefing, Explaining, Game

people = st.integers(1, 7).map(person)
teams = st.sampled_from([BLUE, ORANGE])
cards = st.sampled_from(DECK.words)


class AnyGame(RuleBasedStateMachine):
    @initialize(
        players=st.integers(4, 7), difficulty=st.sampled_from(Difficulty), seed=st.integers(0, 9)
    )
    def start(self, players, difficulty, seed):
        self.table = Table(players, rounds=4, difficulty=difficulty).start(seed)

    def attempt(self, action):
        with suppress(Refusal):
            self.table.do(action)

    def as_leader(self, team, move, *details):
        if self.table.game.roster.playing(team):
            self.attempt(move(self.table.leader(team), *details))

    @rule(
        by=people,
        move=st.sampled_from([moves.Join, moves.Leave, moves.Look, moves.PauseGame, moves.Resume]),
    )
    def come_and_go(self, by, move):
        self.attempt(move(by))

    @rule()
    def get_ready(self):
        self.attempt(moves.Resume(MODERATOR))
        for team in (BLUE, ORANGE):
            self.as_leader(team, moves.Look)
            self.as_leader(team, moves.Ready)
            self.as_leader(team, do.Place, "food")

    @rule(team=teams, move=st.sampled_from([do.PickCard, do.Remove, do.Point]), card=cards)
    def arrange(self, team, move, card):
        self.as_leader(team, move, card)

    @rule(team=teams, position=st.integers(-1, 6))
    def pick_another_word(self, team, position):
        self.as_leader(team, do.PickWord, position)

    @rule(
        team=teams,
        move=st.sampled_from([moves.TheySaidIt, do.GiveUp, do.AskForTimer, do.NewRow, do.TakeBack]),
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

    @rule()
    def restart(self):
        saved = msgspec.json.encode(lasting(self.table.game))
        loaded = msgspec.json.decode(saved, type=Game)
        assert loaded == lasting(self.table.game)
        self.table.game = loaded
        self.table.do(moves.Restarted(self.table.now))

    @invariant()
    def cards_won_match_the_score_and_no_word_is_played_twice(self):
        results = self.table.game.results
        assert self.table.score == tuple(sum(r.winner is team for r in results) for team in ROOMS)
        assert [r.progress.number for r in results] == list(range(1, len(results) + 1))
        assert len({r.word for r in results}) == len(results)

    @invariant()
    def a_running_game_has_two_teams_and_no_guesser_who_knows(self):
        game = self.table.game
        if not game.ending:
            assert game.pause or game.roster.short_team is None
            assert not game.phase.seen & {player.id for player in game.roster.guessers}
            assert game.roster.get(game.roster.host)

    @invariant()
    def only_leaders_views_hold_the_word(self):
        game = self.table.game
        if isinstance(game.phase, Briefing | Explaining):
            others = set(range(1, 9)) - {leader.id for leader in game.roster.leaders}
            seen = [views.for_team(game, team) for team in ROOMS]
            seen += [views.for_player(game, user) for user in others]
            assert repr(self.table.word) not in repr(seen)

    @invariant()
    def a_board_holds_each_card_once(self):
        for side in getattr(self.table.game.phase, "sides", {}).values():
            assert len({DECK.card(word) for word in side.board.words}) == len(side.board.words)
            assert side.board.pointer in [None, *side.board.words]

    def teardown(self):
        """Whatever happened, the game can be played to its end."""
        table = getattr(self, "table", None)
        for _ in range(10 if table else 0):
            for number in range(1, 8):
                self.attempt(moves.Join(person(number)))
            self.get_ready()
            self.as_leader(BLUE, moves.TheySaidIt)
        assert table is None or table.game.ending


TestAnyGame = AnyGame.TestCase
TestAnyGame.settings = settings(
    max_examples=150, stateful_step_count=40, deadline=None, derandomize=True, database=None
)
