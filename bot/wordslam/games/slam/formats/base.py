"""What a format is unless it says otherwise: one leader at a time, and a score for each player.

A match holds its format, so a format is given the parts of a match and never the whole.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from wordslam.clues.board import Board
from wordslam.clues.cards import Pack, Word
from wordslam.clues.laying import Hint
from wordslam.errors import Refusal
from wordslam.games.lifecycle import NOTE_EVERY
from wordslam.games.people import (
    Actor,
    Person,
    Seat,
    Seated,
    Seating,
    SeatingRules,
)
from wordslam.games.refusal import Why
from wordslam.games.slam import piles
from wordslam.games.slam.settings import Difficulty, Supply
from wordslam.games.tally import RecordKind
from wordslam.games.venue import Team, Venue

P = TypeVar("P", bound=Seated)
S = TypeVar("S", bound=Seating[Any])


class Ranking(NamedTuple):
    """How the seated players stand, by their ids."""

    points: Mapping[int, int]
    in_play: Sequence[int]
    team_ahead: Sequence[int] | None
    """Its members. None while the teams are level."""


class Deal(NamedTuple):
    """What a match's guess piles are made from."""

    words: Sequence[Word]
    difficulty: Difficulty
    chosen: Difficulty | None
    """The difficulty, if the players asked for it."""
    rounds: int
    last_played: Mapping[str, float]
    rng: Random


class FormatRules(SeatingRules):
    headcounts: range
    """How many players it is for at Start. With fewer than the least, the game pauses."""
    record: RecordKind
    teams: tuple[Team, ...] = (Team.BLUE,)
    """Those that have a board. Where there is one board, everyone is on Blue."""
    seconds: float | None = 120
    """A round's length. With None, the leaders may agree on a timer."""
    tick_every: float = NOTE_EVERY
    seconds_before_bots_start = 0
    """In a round that only bots lead."""
    shared_score = False
    """The players' points count together, and not against each other."""
    has_lobby = True
    """Without one, a game starts as soon as it is opened."""
    seat_mid_round = Seat.WAITING

    @property
    def has_teams(self) -> bool:
        return len(self.teams) > 1

    @property
    def against_best(self) -> bool:
        """Whether it is played against the same players' best score, so that nobody wins."""
        return not self.record.contest

    # Who takes part

    def leaders(self, first_in_line: list[P]) -> list[P]:
        return first_in_line

    def side(self, team: Team | None) -> Team | None:
        """The team as players know it. None where all share one board."""
        return None

    def with_caller(self, roster: S, caller: Actor) -> S:
        """The roster of a game that starts with no lobby, given one that seats its caller."""
        return roster

    def with_scorer(self, roster: S, passer_by: Seated) -> S:
        """After a right guess by somebody who has no seat."""
        return roster

    def check_join(self) -> None: ...

    def check_rematch(self, roster: Seating[P], by: Actor) -> None: ...

    def check_skip(self, leaders: Sequence[Seated]) -> None:
        """A word may be skipped only where a bot leads alone, as it cannot give up."""
        if [bool(leader.bot) for leader in leaders] != [True]:
            raise Refusal(Why.STALE)

    def keeps_panels_open(self, venue: Venue) -> bool:
        """Whether the players' panels last from round to round."""
        return False

    # The guess piles

    def pile_size(self, headcount: int) -> int:
        return 10

    def playable(self, pack: Pack) -> Sequence[Word]:
        return pack.words

    def count_playable(self, supply: Supply) -> int:
        return supply.words

    def deal(self, deal: Deal) -> tuple[piles.Piles, Difficulty]:
        """The guess piles, and the difficulty that they came to."""
        words, difficulty, _, rounds, last_played, rng = deal
        return piles.deal(words, difficulty, rounds, last_played, rng), difficulty

    def rematch_level(self, played: Difficulty, chosen: Difficulty | None) -> Difficulty | None:
        return played

    # The cards that the format lays by itself. `left` is the seconds on the timer.

    def opening_board(self, word: Word) -> Board | None:
        """With one, the round starts at once. With None, the leaders are called."""
        return None

    def board_due(self, word: Word, board: Board, left: float) -> Board:
        return board

    def cards_to_come(self, word: Word, board: Board) -> bool:
        return False

    def with_next_card(self, word: Word, board: Board) -> Board:
        raise Refusal(Why.STALE)

    def hint(self, word: Word, left: float) -> Hint | None:
        return None

    # The score

    def worth(self, board: Board) -> int:
        """The points that a right guess scores now."""
        return 1

    def with_own_points(self, people: Sequence[Person]) -> Sequence[Person]:
        """Those whose points the score keeps."""
        return people

    def in_front(self, ranking: Ranking) -> Sequence[int]:
        """Those who would win if the game ended now."""
        most = max(ranking.points.values(), default=0)
        return [user for user, points in ranking.points.items() if points == most]

    def ends_early(self, missed: int) -> bool:
        """Whether it is over after so many words that nobody got."""
        return False

    def is_tied(self, ranking: Ranking) -> bool:
        """Whether a tiebreaker is to be played once the pile is through."""
        return False

    def tiebreak_leader(self, ranking: Ranking) -> int | None:
        """Who must lead the tiebreaker, if it cannot be whoever is next."""
        return None

    # What is kept of a game

    def stayed_to_the_end(self, roster: Seating[P], user: int) -> bool:
        return roster.get(user) is not None

    def score_of(self, *, together: int, own: int, by_guessing: int) -> int:
        """Which of a player's points their statistics keep."""
        return together if self.shared_score else own

    def best_of(self, people: Sequence[Person]) -> int | None:
        """Whose best score is to be beaten. With None, that of these people together."""
        return None

    def channel_record(self, guessed: int, earlier: int | None) -> int | None:
        """What the channel keeps as its record once so many words are guessed."""
        return None


class OpenToAll(FormatRules):
    """What the formats share in which a guess needs no seat."""

    def hears(self, roster: Seating[P], user: int) -> bool:
        return True

    def check_skip(self, leaders: Sequence[Seated]) -> None: ...

    def anyone_may_resume(self, *, asked: bool, abandoned: bool) -> bool:
        return abandoned
