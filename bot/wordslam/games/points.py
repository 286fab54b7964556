"""A player's one total of points, and the ranking by it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from wordslam.games.people import is_user
from wordslam.games.record import Rank

FOR_A_WORD, FOR_A_WIN = 5, 15
"""In a game that somebody wins. Drop-in and co-op give their own score."""
MOST_A_DAY = 30
"""From all the games that one or two people can play as often as they like."""

_ENOUGH_PEOPLE = 3
_LISTED = 10


class Sources(NamedTuple):
    daily: int = 0
    clues: int = 0
    drop_in_and_coop: int = 0
    games: int = 0


class Total(NamedTuple):
    user: int
    name: str
    points: int
    wins: int


def are_enough(took_part: Iterable[int]) -> bool:
    """Whether a game is free of the daily limit, given who led a round or typed a right guess.

    Only that is a player's own act: others can seat them, or name them as having spoken. An erased
    player's stand-in does not count, or one person could be two by erasing and joining again.
    """
    return len(set(filter(is_user, took_part))) >= _ENOUGH_PEOPLE


def best_and_asker(totals: Sequence[Total], asker: int, without: Collection[int]) -> list[Rank]:
    """`totals` has the highest first."""
    return [
        Rank(place, *total)
        for line, (place, total) in enumerate(_placed(totals, without))
        if line < _LISTED or total.user == asker
    ]


def champions(totals: Sequence[Total], without: Collection[int]) -> list[Rank]:
    return [Rank(place, *total) for place, total in _placed(totals, without) if place == 1]


def _placed(totals: Sequence[Total], without: Collection[int]) -> Iterator[tuple[int, Total]]:
    """Players who are level share a place."""
    places: dict[int, int] = {}
    for line, total in enumerate((each for each in totals if each.user not in without), start=1):
        yield places.setdefault(total.points, line), total
