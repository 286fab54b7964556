"""Holds requests back until Discord's rate limits have room for them, the most urgent first.

A request needs room under its route's limit and under the global one. A slot is the permission to
make one request; each route has one slot out at a time.
"""

import asyncio
import bisect
import math
from collections.abc import Collection
from dataclasses import dataclass, field
from operator import attrgetter

import discord

from wordslam.alarm import Alarm
from wordslam.delivery.limits.global_limit import GlobalLimit
from wordslam.delivery.limits.route_limits import LimitHeaders, RouteLimits
from wordslam.delivery.limits.routes import Route
from wordslam.screens.posts import Urgency

# The request that is due first goes first, so nothing waits for ever.
_DUE_AFTER = {
    Urgency.RESULT: -10.0,
    Urgency.MOVE: 0.0,
    Urgency.NEWS: 1.5,
    Urgency.ASIDE: 7.0,
    Urgency.TIDYING: 300.0,
}
# Until they are due, asides and tidying leave this many of each second's requests to the rest.
_KEPT_FREE = 15
_LONGEST_WAIT = 30
_DUE = attrgetter("due")


class Outdated(Exception):
    """What a request was to show has changed while it waited for its slot."""


@dataclass(eq=False)
class Slot:
    route: Route
    urgency: Urgency
    due: float
    reserved: bool
    """Its request is made up only once it is granted, so it can be outdated until then."""
    waited: bool = False
    granted: asyncio.Future[bool] = field(default_factory=asyncio.Future)
    """Comes out False if it is outdated first."""
    held_since: float | None = None
    """Set from when it is granted until it is released."""
    sent: float | None = None


class RateLimiter:
    def __init__(self) -> None:
        self.is_limited = False
        """Whether any answer has had a limit in its headers. Until then nothing is counted."""
        self._global = GlobalLimit()
        self._routes = RouteLimits()
        self._waiting: list[Slot] = []
        """In the order in which they are due."""
        self._reserving: dict[Route, list[Slot]] = {}
        """Those of them that can be outdated."""
        self._busy: set[Route] = set()
        self._alarm = Alarm(self._hand_out)

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    async def take(
        self, route: Route, urgency: Urgency, since: float | None = None, *, reserved: bool = False
    ) -> Slot:
        """Wait for a slot that has been wanted `since` then. It must be given to `release`."""
        now = clock()
        due = (now if since is None else since) + _DUE_AFTER[urgency]
        slot = Slot(route, urgency, due, reserved)
        refuse_long_wait(max(self._routes.opens(route), self._global.opens(now)) - now)
        bisect.insort(self._waiting, slot, key=_DUE)
        if reserved:
            self._reserving.setdefault(route, []).append(slot)
        self._hand_out()
        slot.waited = not slot.granted.done()
        try:
            granted = await slot.granted
        except BaseException:
            if slot in self._waiting:
                self._stop_waiting(slot)
            self.release(slot)
            raise
        if not granted:
            raise Outdated
        return slot

    def release(self, slot: Slot, headers: LimitHeaders | None = None) -> None:
        """The slot's request is over, or was not made after all."""
        if (held_since := slot.held_since) is None:
            return
        now, slot.held_since = clock(), None
        self._busy.remove(slot.route)
        if headers:
            self.is_limited = True
            self._routes.learn(slot.route, headers, now)
        if self.is_limited and slot.sent is not None:
            self._global.finish(held_since, slot.sent, now, headers.counted_at if headers else None)
        else:
            self._global.cancel(held_since)
        self._hand_out()

    def outdate(self, routes: Collection[Route]) -> None:
        """Raise `Outdated` in whoever waits to reserve a slot on these routes."""
        for slot in [slot for route in routes for slot in self._reserving.get(route, ())]:
            self._stop_waiting(slot)
            if not slot.granted.done():
                slot.granted.set_result(False)

    def hold(self, seconds: float, route: Route | None = None) -> None:
        """Grant no slot for so long, on one route or on any."""
        if route:
            self._routes.hold(route, seconds, clock())
        else:
            self._global.hold(seconds, clock())

    def _hand_out(self) -> None:
        now, wake = clock(), math.inf
        for_one, to_spare = self._global.opens(now), self._global.opens(now, 1 + _KEPT_FREE)
        for slot in list(self._waiting):
            if for_one > now:
                wake = for_one
                break
            if slot.urgency >= Urgency.ASIDE and slot.due > now and to_spare > now:
                wake = min(wake, slot.due, to_spare)
                if slot.due > now + _DUE_AFTER[Urgency.NEWS]:
                    # Only asides and tidying are due this late, so the rest must wait as well.
                    break
            elif slot.route not in self._busy and not slot.granted.done():
                opens = self._routes.opens(slot.route, leave_room=slot.urgency is Urgency.ASIDE)
                if opens > now:
                    wake = min(wake, opens)
                else:
                    self._grant(slot, now)
                    for_one = self._global.opens(now)
                    to_spare = self._global.opens(now, 1 + _KEPT_FREE)
        self._alarm.set(None if wake == math.inf else wake - now)

    def _stop_waiting(self, slot: Slot) -> None:
        self._waiting.remove(slot)
        if slot.reserved:
            self._reserving[slot.route].remove(slot)
            if not self._reserving[slot.route]:
                del self._reserving[slot.route]

    def _grant(self, slot: Slot, now: float) -> None:
        self._stop_waiting(slot)
        self._busy.add(slot.route)
        self._global.begin(now)
        slot.held_since = now
        slot.granted.set_result(True)


def refuse_long_wait(seconds: float) -> None:
    """Somebody may be waiting for the outcome, and background work comes back by itself."""
    if seconds > _LONGEST_WAIT:
        raise discord.RateLimited(seconds)


def clock() -> float:
    return asyncio.get_running_loop().time()
