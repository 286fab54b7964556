"""Each route's rate limit, as learnt from the headers of Discord's answers.

Discord does not say whether a limit gives its requests back one at a time or all at once, nor
whether routes with one bucket name share a counter. The stricter reading holds until two answers
in a row show otherwise.
"""

from collections.abc import Mapping
from typing import NamedTuple, Self

from wordslam.delivery.limits.routes import Route

# Discord rounds its times to the millisecond.
_ROUNDING_SECONDS = 0.005


class LimitHeaders(NamedTuple):
    bucket: str
    limit: int
    remaining: int
    reset_after: float
    """The seconds until all of the limit is back."""
    reset_at: float | None
    """That moment, on Discord's clock."""

    @classmethod
    def read(cls, headers: Mapping[str, str]) -> Self | None:
        try:
            reset_at = headers.get("X-RateLimit-Reset")
            return cls(
                headers.get("X-RateLimit-Bucket", ""),
                max(1, int(headers["X-RateLimit-Limit"])),
                int(headers["X-RateLimit-Remaining"]),
                float(headers["X-RateLimit-Reset-After"]),
                float(reset_at) if reset_at else None,
            )
        except (KeyError, ValueError):
            return None

    @property
    def counted_at(self) -> float | None:
        """When Discord counted the request, on its own clock."""
        return None if self.reset_at is None else self.reset_at - self.reset_after


class _Counter(NamedTuple):
    """What the latest answer said of one of Discord's counters."""

    route_name: str
    headers: LimitHeaders
    reset_at: float
    """On our clock."""
    window: float
    """How long a fixed window lasts, as far as is known."""
    leak: float | None
    """The seconds after which each request comes back, if they come back one at a time."""

    def opens(self, *, leave_room: bool) -> float:
        limit, remaining = self.headers.limit, self.headers.remaining
        if self.leak and (leave_room or not remaining):
            may_be_used = (limit - 1) // 2 if leave_room else limit - 1
            return self.reset_at - may_be_used * self.leak + _ROUNDING_SECONDS
        if not remaining:
            return self.reset_at
        # Leaving room means leaving the rest of the window its even share of requests.
        return self.reset_at - (remaining - 1) / limit * self.window if leave_room else 0


class RouteLimits:
    def __init__(self) -> None:
        self._buckets: dict[str, str] = {}
        """By route name."""
        self._counted_apart: set[str] = set()
        """Buckets whose routes have turned out to have a counter each."""
        self._counters: dict[tuple[str, int], _Counter] = {}
        """The least recently heard of first."""
        self._held_until: dict[Route, float] = {}

    def opens(self, route: Route, *, leave_room: bool = False) -> float:
        """From when a request may go. With `leave_room`, some are kept for more urgent ones."""
        counter = self._counters.get(self._key(route))
        opens = counter.opens(leave_room=leave_room) if counter else 0
        return max(opens, self._held_until.get(route, 0))

    def hold(self, route: Route, seconds: float, now: float) -> None:
        self._held_until = {held: end for held, end in self._held_until.items() if end > now}
        self._held_until[route] = max(now + seconds, self._held_until.get(route, 0))

    def learn(self, route: Route, headers: LimitHeaders, now: float) -> None:
        bucket = self._buckets[route.name] = headers.bucket or route.name
        last = self._counters.pop(self._key(route), None)
        window, leak = headers.reset_after, None
        if last and (moved := _reset_moved(last.headers, headers)) is not None:
            if last.route_name != route.name and headers.remaining == headers.limit - 1:
                # This request was alone on its counter, while the other route's was still in use.
                self._counted_apart.add(bucket)
                self._counters[last.route_name, route.place] = last
            elif _leaks_every(moved, headers):
                leak = moved
        if last and headers.remaining < last.headers.remaining:
            # Only a fixed window's first answer tells its length.
            window = max(window, last.window)
        counter = _Counter(route.name, headers, now + headers.reset_after, window, leak)
        self._counters[self._key(route)] = counter
        while self._counters[oldest := next(iter(self._counters))] is not counter:
            if self._counters[oldest].reset_at > now:
                break
            del self._counters[oldest]

    def _key(self, route: Route) -> tuple[str, int]:
        bucket = self._buckets.get(route.name, route.name)
        return route.name if bucket in self._counted_apart else bucket, route.place


def _reset_moved(last: LimitHeaders, this: LimitHeaders) -> float | None:
    """By how much this request put off the reset. None unless it came before the last one's."""
    if last.reset_at and last.counted_at and this.reset_at and this.counted_at:
        in_between = last.counted_at < this.counted_at < last.reset_at - _ROUNDING_SECONDS
        return this.reset_at - last.reset_at if in_between else None
    return None


def _leaks_every(seconds: float, headers: LimitHeaders) -> bool:
    """Whether the headers fit a counter that gives back one request every so many seconds."""
    used = headers.limit - headers.remaining
    slack = used * _ROUNDING_SECONDS
    fits = (used - 1) * seconds - slack < headers.reset_after < used * seconds + slack
    return fits and seconds > _ROUNDING_SECONDS
