"""What has been announced. Anyone may see an event, and it never changes afterwards."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from wordslam.games.lifecycle import Ending
from wordslam.games.people import Person
from wordslam.games.split.cards import Colour, Condition
from wordslam.words.clues import Foul


class Outcome(StrEnum):
    GUESSED = auto()
    AWARDED = auto()
    TIME_UP = auto()
    PASSED = auto()
    FOULED = auto()


class News(StrEnum):
    JOINED = auto()
    LEFT = auto()
    REMINDED = auto()
    PASSED_OVER = auto()
    SITS_OUT = auto()
    SPOILED = auto()


class Described(Struct, frozen=True, array_like=True):
    by: Person
    colour: Colour
    word: str | None
    """None for a word that its describer keeps."""


class Win(Struct, frozen=True, array_like=True):
    guesser: Person
    seconds: float
    clue_words: int | None
    """How many words the describer typed, if any."""
    claimed: tuple[Condition, ...]


class Result(Struct, frozen=True, tag=True):
    number: int
    outcome: Outcome
    words: tuple[Described, ...]
    """One that was guessed comes first."""
    win: Win | None = None


class Undone(Struct, frozen=True, tag=True):
    number: int
    by: Person


class Fouled(Struct, frozen=True, tag=True):
    player: Person
    foul: Foul


class Notice(Struct, frozen=True, tag=True):
    news: News
    player: Person


class GameOver(Struct, frozen=True, tag=True):
    ending: Ending
    winners: tuple[Person, ...]


Event: TypeAlias = Result | Undone | Fouled | Notice | GameOver


def results(log: Iterable[Event]) -> list[Result]:
    """Those that stand."""
    standing = []
    for event in log:
        if isinstance(event, Result):
            standing.append(event)
        elif isinstance(event, Undone):
            standing.pop()
    return standing


def points(log: Iterable[Event]) -> Counter[int]:
    """How many win conditions each player has displayed."""
    wins = filter(None, (result.win for result in results(log)))
    return Counter(win.guesser.id for win in wins for _ in win.claimed)
