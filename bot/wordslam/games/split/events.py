"""What has been announced. Anyone may see an event."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from wordslam.games.lifecycle import Ending
from wordslam.games.people import Person, Quote
from wordslam.games.split.cards import Colour, Condition
from wordslam.words.clues import Foul


class Outcome(StrEnum):
    GUESSED = auto()
    AWARDED = auto()
    TIME_UP = auto()
    PASSED = auto()
    FOULED = auto()
    UNCLAIMED = auto()
    """They said it was pressed, but no guesser was named."""


class News(StrEnum):
    JOINED = auto()
    LEFT = auto()
    REMINDED = auto()
    PASSED_OVER = auto()
    SITS_OUT = auto()
    SPOILED = auto()
    TYPED_EARLY = auto()
    """Somebody else typed this describer's word between rounds."""
    WARNED = auto()
    FOUL_UNDONE = auto()
    HUNG_UP = auto()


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
    holds: tuple[Colour, ...] = ()
    """The cards that are then left in front of the guesser."""
    guess: Quote | None = None
    """The guess that won, where that was not the word itself."""


class Result(Struct, frozen=True, tag=True):
    number: int
    outcome: Outcome
    words: tuple[Described, ...]
    """One that was guessed comes first."""
    win: Win | None = None


class HandedOver(Struct, frozen=True, tag=True):
    """Wrong call has given the last card to somebody else."""

    result: Result
    """It takes the place of the last result."""
    by: Person


class Undone(Struct, frozen=True, tag=True):
    number: int
    by: Person


class Fouled(Struct, frozen=True, tag=True):
    player: Person
    foul: Foul


class Notice(Struct, frozen=True, tag=True):
    news: News
    player: Person
    by: Person | None = None
    """Who did this to the player, if anybody."""


class GameOver(Struct, frozen=True, tag=True):
    ending: Ending
    winners: tuple[Person, ...]


Event: TypeAlias = Result | HandedOver | Undone | Fouled | Notice | GameOver


def results(log: Iterable[Event]) -> list[Result]:
    """Those that stand."""
    kept = []
    for event in log:
        if isinstance(event, Result):
            kept.append(event)
        elif isinstance(event, HandedOver):
            kept[-1] = event.result
        elif isinstance(event, Undone):
            kept.pop()
    return kept


def displayed(log: Iterable[Event]) -> defaultdict[int, list[Condition]]:
    """The win conditions that each player has matched, which lie face up."""
    claimed = defaultdict[int, list[Condition]](list)
    for win in filter(None, (result.win for result in results(log))):
        claimed[win.guesser.id] += win.claimed
    return claimed


def points(log: Iterable[Event]) -> Counter[int]:
    return Counter({user: len(claimed) for user, claimed in displayed(log).items()})
