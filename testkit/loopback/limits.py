"""Discord's rate limits. It documents only the first; the rest are as its users report them."""

import math
import time
from collections import deque
from typing import NamedTuple


class Rate(NamedTuple):
    requests: int
    seconds: float


class Limits(NamedTuple):
    """None lifts a limit, and its headers with it."""

    overall: Rate | None = Rate(50, 1)
    """In any such span, for every route but those of interactions."""
    messages: Rate | None = Rate(5, 5)
    """A channel's sends and, under the same bucket name but on a counter of their own, edits."""
    deletions: Rate | None = Rate(5, 5)
    webhook: Rate | None = Rate(5, 2)
    """Follow-ups and edits through one interaction's token."""
    other: Rate | None = Rate(10, 15)
    """Each further route of a channel."""
    follow_ups: Rate | None = Rate(30, 60)
    """Shared by all interactions of a server. No header shows it until it is reached."""
    old_edits: Rate | None = Rate(3, 6)
    """A channel's edits of messages over an hour old. No header shows this one either."""
    leaky: bool = True
    """Requests come back one at a time. Otherwise all come back when a fixed window ends."""
    edits_count_as_sends: bool = False
    private_edits_count_as_follow_ups: bool = False


NO_LIMITS = Limits(*[None] * 7)
ROOMY = Limits(None, *[Rate(500, 1)] * 4, follow_ups=None)
"""Never reached, but with the headers that make the bot pace itself as it would on Discord."""

TOO_MANY_OLD_EDITS = 30046


class RateLimited(Exception):
    def __init__(self, retry_after, scope, headers=None, code=0):
        retry_after = _rounded_up(retry_after)
        self.body = {"message": "You are being rate limited.", "retry_after": retry_after}
        self.body |= {"global": scope == "global", "code": code}
        self.headers = {"Retry-After": str(math.ceil(retry_after)), "X-RateLimit-Scope": scope}
        self.headers |= {"X-RateLimit-Global": "true"} if scope == "global" else headers or {}


class _LeakyCounter:
    def __init__(self, rate):
        self._rate, self._each = rate, rate.seconds / rate.requests
        self.refilled_at = -math.inf

    def wait(self, now):
        return self.refilled_at - now - (self._rate.requests - 1) * self._each

    def count(self, now):
        self.refilled_at = max(self.refilled_at, now) + self._each

    def remaining(self, now):
        used = math.ceil(round((self.refilled_at - now) / self._each, 4))
        return self._rate.requests - max(used, 0)


class _FixedCounter:
    def __init__(self, rate):
        self._rate, self._used = rate, 0
        self.refilled_at = -math.inf

    def wait(self, now):
        return 0 if self.remaining(now) else self.refilled_at - now

    def count(self, now):
        if self.refilled_at <= now:
            self.refilled_at, self._used = now + self._rate.seconds, 0
        self._used += 1

    def remaining(self, now):
        return self._rate.requests - (self._used if self.refilled_at > now else 0)


class Limiter:
    def __init__(self, limits):
        self.limits = limits
        self._recent = deque()
        self._counters = {}
        self._epoch = time.time() - time.monotonic()

    def admit(self, route, major, now, *, guild=None, edits_old_message=False):
        """Count a request and give its headers. `major` is its channel or interaction token."""
        limits = self.limits
        if limits.overall and not is_interaction(route):
            self._count_overall(now)
        headers = self._count_route(route, major, now)
        is_follow_up = route == "webhook_send" or (
            route == "webhook_edit" and limits.private_edits_count_as_follow_ups
        )
        if is_follow_up and (wait := self._count(("follow-ups", guild), limits.follow_ups, now)):
            raise RateLimited(wait, "shared", headers)
        if edits_old_message and (wait := self._count(("old edits", major), limits.old_edits, now)):
            raise RateLimited(wait, "shared", headers, TOO_MANY_OLD_EDITS)
        return headers

    def _count_overall(self, now):
        requests, seconds = self.limits.overall
        while self._recent and self._recent[0] <= now - seconds:
            self._recent.popleft()
        if len(self._recent) >= requests:
            raise RateLimited(self._recent[0] + seconds - now, "global")
        self._recent.append(now)

    def _count_route(self, route, major, now):
        bucket, rate = self._bucket(route)
        if rate is None:
            return {}
        apart = route == "edit" and not self.limits.edits_count_as_sends
        key = route if apart else bucket, major
        wait, counter = self._count(key, rate, now), self._counters[key]
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(rate.requests),
            "X-RateLimit-Remaining": str(counter.remaining(now)),
            "X-RateLimit-Reset": f"{self._epoch + counter.refilled_at:.3f}",
            "X-RateLimit-Reset-After": f"{_rounded_up(counter.refilled_at - now):.3f}",
        }
        if wait:
            raise RateLimited(wait, "user", headers)
        return headers

    def _count(self, key, rate, now):
        """Count a request if there is room for it. Otherwise give the seconds until there is."""
        if rate is None:
            return 0
        if key not in self._counters:
            self._counters[key] = (_LeakyCounter if self.limits.leaky else _FixedCounter)(rate)
        if (wait := _rounded_up(max(self._counters[key].wait(now), 0))) == 0:
            self._counters[key].count(now)
        return wait

    def _bucket(self, route):
        if route in ("send", "edit"):
            return "messages", self.limits.messages
        if route in ("delete", "bulk_delete"):
            return "deletions", self.limits.deletions
        if route.startswith("webhook"):
            return "webhook", self.limits.webhook
        return route, None if route == "callback" else self.limits.other


def is_interaction(route):
    return route == "callback" or route.startswith("webhook")


def _rounded_up(seconds):
    """To the millisecond, as Discord gives its times."""
    return math.ceil(round(seconds * 1000, 3)) / 1000
