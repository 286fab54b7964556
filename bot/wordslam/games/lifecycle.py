"""The course of every game: it gathers, may pause, and ends. Times are seconds since the epoch."""

from enum import StrEnum, auto
from typing import Any, Generic, NamedTuple, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games.people import Actor, Person, Seating
from wordslam.games.refusal import Why
from wordslam.games.venue import Venue

NOTE_EVERY = 10
"""Seconds between saves of a running timer."""
FRESH_CALL = 5
"""While Discord takes no messages, the wait for Ready starts again, but only after so many seconds.
Each new start changes the game, which has delivery retry at once, so without this it would loop."""
QUIET_HOST = 5 * 60
IDLE_MATCH = 5 * 60
IDLE_LOBBY = 30 * 60
PAUSE_LIMIT = 24 * 60 * 60

_STATED_SECONDS = (10, 30, 60, 90, 120)

R = TypeVar("R", bound=Seating[Any])


class Ending(StrEnum):
    PLAYED_OUT = auto()
    STOPPED = auto()
    IDLE = auto()
    EMPTY = auto()
    REPLACED = auto()
    CHANNEL_DELETED = auto()
    BOT_REMOVED = auto()


class Halt(StrEnum):
    """Why a game is paused."""

    ASKED = auto()
    IDLE = auto()
    TOO_FEW = auto()
    RESTART = auto()
    LOCKED_OUT = auto()
    THREAD_ARCHIVED = auto()
    THREAD_LOCKED = auto()
    DISCONNECTED = auto()
    DISK_FULL = auto()
    BROKEN = auto()
    NOT_AGE_RESTRICTED = auto()


class Pause(Struct, frozen=True):
    why: Halt
    at: float
    by: Person | None = None


class Gathering(Struct, Generic[R], frozen=True, kw_only=True):
    """What every game's lobby has."""

    venue: Venue
    roster: R
    touched: float
    """When a player last acted."""
    ending: Ending | None = None
    host_seen: float | None = None
    """When the host last acted. It is noted from the first move on."""

    def started_by(self, actor: Actor, now: float) -> R:
        """The roster to start with. A player may take over from a host who has gone quiet."""
        roster = self.roster
        if roster.may_host(actor):
            return roster
        if not roster.get(actor.id):
            roster.require_host(actor)
        if now < (when := (self.host_seen or self.touched) + QUIET_HOST):
            raise Refusal(Why.HOST_STARTS, name=roster.host_name, when=int(when))
        return replace(roster, host=actor.id)

    def restored(self) -> Self:
        """As it comes back from a backup, since which its game may have been played."""
        return self

    @property
    def has_started(self) -> bool:
        """Whether Start has been pressed, although no card is dealt yet."""
        return False

    @property
    def pause(self) -> None:
        """A lobby has no clock to stop."""


class TimeLeft(NamedTuple):
    """A timer as it is shown. It changes only a few times a round, as each change is an edit."""

    ends: float
    under: int
    """Fewer than so many seconds are left."""


class Countdown(Struct, frozen=True, tag=True):
    """A round's timer. It is saved every few seconds, so a crash gives little extra time."""

    ends: float
    left: float
    """The seconds that were left when it was last saved."""

    @classmethod
    def start(cls, seconds: float, now: float) -> "Countdown":
        return cls(now + seconds, seconds)

    @property
    def shown(self) -> TimeLeft:
        return TimeLeft(self.ends, min(mark for mark in _STATED_SECONDS if mark >= self.left))

    def due(self, step: float) -> float:
        return self.ends - max(0, self.left - step)

    def noted(self, step: float) -> "Countdown | None":
        """The timer once that step has passed, or None if time is up."""
        return Countdown(self.ends, self.left - step) if self.left > step else None

    def delayed(self, seconds: float) -> "Countdown":
        return Countdown(self.ends + seconds, self.left)
