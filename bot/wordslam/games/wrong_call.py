"""Wrong call: mending the last result. Each game says who could have its card instead."""

from collections.abc import Collection, Sequence
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeAlias

from wordslam.errors import Refusal
from wordslam.games.moves import Afterthought
from wordslam.games.people import Actor, Person, Seating
from wordslam.games.venue import Team

Taker: TypeAlias = Team | Person


class WrongCallWhy(StrEnum):
    NOT_LAST_RESULT = auto()
    NOT_YOUR_CALL = auto()
    CANNOT_HAND_OVER = auto()


class HandOver(Afterthought, frozen=True):
    result: int
    """Its place in the log."""
    to: str
    """The `key` of a taker."""


class Replay(Afterthought, frozen=True):
    result: int


class Remedies(NamedTuple):
    """What one person may do about a result."""

    takers: Sequence[Taker]
    may_replay: bool

    def taker(self, move: HandOver) -> Taker:
        if taker := next((each for each in self.takers if key(each) == move.to), None):
            return taker
        raise Refusal(WrongCallWhy.CANNOT_HAND_OVER)


def key(taker: Taker) -> str:
    return taker if isinstance(taker, Team) else str(taker.id)


def offer(
    roster: Seating[Any], by: Actor, holders: Collection[int], takers: Sequence[Taker]
) -> Remedies:
    """`holders` are those who scored with the card, and so may give it up."""
    if roster.may_host(by):
        return Remedies(takers, may_replay=True)
    if takers and by.id in holders and roster.get(by.id):
        return Remedies(takers, may_replay=False)
    raise Refusal(WrongCallWhy.NOT_YOUR_CALL)
