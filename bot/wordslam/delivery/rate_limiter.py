"""Holds requests back until Discord's rate limits have room for them, the most urgent first.

A request needs room under two limits. Its route's is learnt from Discord's headers. The global one
has no headers, so it is counted here, once any header has shown that the server has limits.
"""

import asyncio
import bisect
import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import discord

from wordslam.screens.posts import Urgency

PER_SECOND = 50
# The request that is due first goes first, so nothing waits for ever.
_DUE_AFTER = {
    Urgency.RESULT: -10.0,
    Urgency.MOVE: 0.0,
    Urgency.NEWS: 1.5,
    Urgency.ASIDE: 7.0,
    Urgency.TIDYING: 30.0,
}
# Until they are due, asides and tidying leave this much of each second to the rest.
_KEPT_FREE = 10
_MARGIN_SECONDS = 0.01
_UNANSWERED_SECONDS = 3
_LONGEST_WAIT = 30


class Lane(NamedTuple):
    """Requests that go one at a time, such as a channel's sends and edits."""

    route: str
    channel: int


class Window(NamedTuple):
    """What an answer's headers said of its route."""

    bucket: str
    limit: int
    remaining: int
    ends: float
    seconds: float

    @classmethod
    def read(cls, headers: Mapping[str, str]) -> "Window | None":
        try:
            limit, left = (int(headers[f"X-RateLimit-{name}"]) for name in ("Limit", "Remaining"))
            seconds = float(headers["X-RateLimit-Reset-After"])
        except (KeyError, ValueError):
            return None
        bucket = headers.get("X-RateLimit-Bucket", "")
        return cls(bucket, max(limit, 1), left, clock() + seconds, seconds)


class Outdated(Exception):
    """Something has changed since a request began to wait."""


@dataclass(eq=False)
class Slot:
    lane: Lane
    urgency: Urgency
    due: float
    reserved: bool
    """Its request has yet to be drawn up."""
    waited: bool = False
    granted: asyncio.Future[None] = field(default_factory=asyncio.Future)
    counts_until: float | None = None
    """Set while its request is under way."""
    sent: float | None = None


class RateLimiter:
    def __init__(self) -> None:
        self.is_limited = False
        self._waiting: list[Slot] = []
        self._busy: set[Lane] = set()
        self._counted: list[float] = []
        """When each request of the last second stops counting, in order."""
        self._buckets: defaultdict[str, set[str]] = defaultdict(set)
        self._windows: dict[tuple[str, int], Window] = {}
        self._quickest = math.inf
        self._barred_until = 0.0
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    async def take(
        self, lane: Lane, urgency: Urgency, since: float | None = None, *, reserved: bool = False
    ) -> Slot:
        """Wait for room for one request, wanted `since` then. The slot must be given to `end`."""
        now = clock()
        slot = Slot(
            lane, urgency, (now if since is None else since) + _DUE_AFTER[urgency], reserved
        )
        if (wait := self._lane_opens(slot) - now) > _LONGEST_WAIT:
            raise discord.RateLimited(wait)
        bisect.insort(self._waiting, slot, key=lambda waiting: waiting.due)
        self._hand_out()
        slot.waited = not slot.granted.done()
        try:
            await slot.granted
        except BaseException:
            if slot in self._waiting:
                self._waiting.remove(slot)
            self.end(slot)
            raise
        return slot

    def end(self, slot: Slot, window: Window | None = None) -> None:
        """The slot's request is over, or was not made after all."""
        if slot.counts_until is None:
            return
        now = clock()
        if slot.counts_until in self._counted:
            self._counted.remove(slot.counts_until)
        slot.counts_until = None
        self._busy.remove(slot.lane)
        if window and slot.sent is not None:
            self._quickest = min(self._quickest, now - slot.sent)
            self._learn(slot.lane, window)
        if self.is_limited and slot.sent is not None:
            # Discord counted it on arrival, so no later than the quickest answer takes.
            arrived = max(slot.sent, now - self._quickest)
            bisect.insort(self._counted, arrived + 1 + _MARGIN_SECONDS)
        self._hand_out()

    def outdate(self, lane: Lane) -> None:
        """Have whoever waits to reserve a slot in a lane think again."""
        for slot in [slot for slot in self._waiting if slot.lane == lane and slot.reserved]:
            self._waiting.remove(slot)
            if not slot.granted.done():
                slot.granted.set_exception(Outdated())

    def bar(self, seconds: float) -> None:
        """Discord says that the global limit is spent, perhaps by another program."""
        self._barred_until = max(self._barred_until, clock() + seconds)

    def _learn(self, lane: Lane, window: Window) -> None:
        self.is_limited = True
        self._buckets[lane.route].add(window.bucket)
        key = window.bucket, lane.channel
        # Only a window's first answer tells its length.
        if (known := self._windows.pop(key, None)) and window.remaining < known.remaining:
            window = window._replace(seconds=max(window.seconds, known.seconds))
        self._windows[key] = window
        while (oldest := next(iter(self._windows))) != key and self._windows[oldest].ends < clock():
            del self._windows[oldest]

    def _hand_out(self) -> None:
        now, wake = clock(), math.inf
        del self._counted[: bisect.bisect(self._counted, now)]
        for_one, to_spare = self._room_for(1), self._room_for(1 + _KEPT_FREE)
        for slot in list(self._waiting):
            if for_one > now:
                wake = for_one
                break
            if slot.urgency >= Urgency.ASIDE and slot.due > now and to_spare > now:
                wake = min(wake, slot.due, to_spare)
                if slot.due > now + _DUE_AFTER[Urgency.NEWS]:
                    # Only asides and tidying are due this late.
                    break
            elif slot.lane not in self._busy and not slot.granted.done():
                if (opens := self._lane_opens(slot)) > now:
                    wake = min(wake, opens)
                else:
                    self._grant(slot, now)
                    for_one, to_spare = self._room_for(1), self._room_for(1 + _KEPT_FREE)
        if self._alarm:
            self._alarm.cancel()
        if wake < math.inf:
            self._alarm = asyncio.get_running_loop().call_at(wake, self._hand_out)

    def _grant(self, slot: Slot, now: float) -> None:
        self._waiting.remove(slot)
        self._busy.add(slot.lane)
        slot.counts_until = now + _UNANSWERED_SECONDS
        bisect.insort(self._counted, slot.counts_until)
        slot.granted.set_result(None)

    def _room_for(self, requests: int) -> float:
        """From when the global limit allows so many more."""
        over = len(self._counted) + requests - PER_SECOND
        return max(self._barred_until, self._counted[over - 1] if over > 0 else 0)

    def _lane_opens(self, slot: Slot) -> float:
        opens = 0.0
        for bucket in self._buckets.get(slot.lane.route, ()):
            if (window := self._windows.get((bucket, slot.lane.channel))) is None:
                continue
            if not window.remaining:
                opens = max(opens, window.ends)
            elif slot.urgency is Urgency.ASIDE:
                # It leaves the rest of the window its even share, so that a move finds room.
                spare = (window.remaining - 1) / window.limit
                opens = max(opens, window.ends - spare * window.seconds)
        return opens


def clock() -> float:
    return asyncio.get_running_loop().time()
