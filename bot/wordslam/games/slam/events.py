"""What has been announced. Anyone may see an event."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from wordslam.clues.board import Board
from wordslam.clues.cards import Word
from wordslam.games.lifecycle import Ending
from wordslam.games.people import Person, Quote
from wordslam.games.slam.roster import Player
from wordslam.games.slam.score import Score
from wordslam.games.venue import Team


class Progress(Struct, frozen=True):
    number: int
    rounds: int

    @property
    def tiebreaker(self) -> int:
        """Which tiebreaker this round is, or 0."""
        return max(0, self.number - self.rounds)

    @property
    def calls_word(self) -> Team:
        return Team.BLUE if self.number % 2 else Team.ORANGE


class Outcome(StrEnum):
    GUESSED = auto()
    AWARDED = auto()
    GIVEN_AWAY = auto()
    TIME_UP = auto()
    GAVE_UP = auto()

    @property
    def is_solved(self) -> bool:
        """Whether a guesser got the word, in chat or aloud."""
        return self in (Outcome.GUESSED, Outcome.AWARDED)


class News(StrEnum):
    JOINED = auto()
    LEFT = auto()
    MOVED = auto()
    TOOK_OVER = auto()
    PASSED_OVER = auto()
    TALKED = auto()
    SPOILED = auto()
    STRAYED = auto()
    TOO_EARLY = auto()
    SKIPPED = auto()
    MOVED_MID_ROUND = auto()
    HUNG_UP = auto()
    BOARDS_BURIED = auto()


class Call(StrEnum):
    TO_CARD = auto()
    TO_NEW_CARD = auto()
    BACK_TO_DESK = auto()
    TO_PRIVATE_BOARDS = auto()
    """The team channels could not be had."""


class RoundCalled(Struct, frozen=True, tag=True):
    progress: Progress
    leaders: tuple[Player, ...]
    call: Call
    turn: int = 0
    without_panel: tuple[int, ...] = ()
    """On private boards, the guessers who are asked to open theirs."""


class Reminded(Struct, frozen=True, tag=True):
    leaders: tuple[Player, ...]
    turn: int
    rival_ready: bool


class Result(Struct, frozen=True, tag=True):
    progress: Progress
    word: Word
    outcome: Outcome
    winner: Team | None
    by: Player | None
    """Who guessed the word, awarded it, gave it away or skipped it."""
    leaders: tuple[int, ...]
    boards: dict[Team, Board]
    score: Score
    guesser: Player | None = None
    """Who said it, by chat or aloud. A team's leader need not say which of them spoke."""
    led_by: Player | None = None
    """The winning leader."""
    seconds: float | None = None
    points: int = 1
    guess: Quote | None = None
    """The guess that won, where that was not the word itself."""
    author: Person | None = None
    """Who added the word in the lobby."""


class HandedOver(Struct, frozen=True, tag=True):
    """Wrong call has given the last card to somebody else."""

    result: Result
    """It takes the place of the last result."""
    by: Person


class Undone(Struct, frozen=True, tag=True):
    progress: Progress
    by: Person
    score: Score


class Notice(Struct, frozen=True, tag=True):
    news: News
    player: Player
    by: Person | None = None
    """Who skipped them."""
    channel: int | None = None
    """Where they typed the guess that this answers."""


class GameOver(Struct, frozen=True, tag=True):
    ending: Ending
    score: Score
    winners: tuple[Player, ...]
    best: int | None = None
    """The score that these players had to beat."""
    best_of: int | None = None
    """Whose it was, where each player has a score of their own."""


Event: TypeAlias = RoundCalled | Reminded | Result | HandedOver | Undone | Notice | GameOver
