"""Discord's rate limits, each in the stricter of its readings."""

import math
import time
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple


class Rate(NamedTuple):
    requests: int
    seconds: float


class Limits(NamedTuple):
    """None lifts a limit, and its headers with it."""

    overall: Rate | None = Rate(50, 1)
    """In any such span, for every route but those of interactions."""
    messages: Rate | None = Rate(5, 5)
    """Sends and edits together, in a channel. A window opens with its first request."""
    deletions: Rate | None = Rate(5, 5)
    webhook: Rate | None = Rate(5, 2)
    """Follow-ups and edits through one interaction's token."""
    other: Rate | None = Rate(10, 15)
    """Each further route of a channel."""


NO_LIMITS = Limits(None, None, None, None, None)
ROOMY = Limits(None, *[Rate(500, 1)] * 4)
"""Never reached, but with the headers that make the bot pace itself as it would on Discord."""


class RateLimited(Exception):
    def __init__(self, retry_after, scope, headers=None):
        retry_after = math.ceil(retry_after * 1000) / 1000
        self.body = {"message": "You are being rate limited.", "retry_after": retry_after}
        self.body["global"] = scope == "global"
        self.headers = {"Retry-After": str(math.ceil(retry_after)), "X-RateLimit-Scope": scope}
        self.headers |= {"X-RateLimit-Global": "true"} if scope == "global" else headers or {}


@dataclass
class _Window:
    ends: float
    used: int = 0


class Limiter:
    def __init__(self, limits):
        self.limits = limits
        self._recent = deque()
        self._windows = {}

    def admit(self, route, major, now):
        """Count a request as it arrives, and give its headers."""
        if (overall := self.limits.overall) and not is_interaction(route):
            while self._recent and self._recent[0] <= now - overall.seconds:
                self._recent.popleft()
            if len(self._recent) >= overall.requests:
                raise RateLimited(self._recent[0] + overall.seconds - now, "global")
            self._recent.append(now)
        bucket, rate = self._bucket(route)
        if rate is None:
            return {}
        window = self._windows.get((bucket, major))
        if window is None or window.ends <= now:
            window = self._windows[bucket, major] = _Window(now + rate.seconds)
        window.used += 1
        left = math.ceil((window.ends - now) * 1000) / 1000
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(rate.requests),
            "X-RateLimit-Remaining": str(max(0, rate.requests - window.used)),
            "X-RateLimit-Reset": f"{time.time() + left:.3f}",
            "X-RateLimit-Reset-After": f"{left:.3f}",
        }
        if window.used > rate.requests:
            raise RateLimited(left, "user", headers)
        return headers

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
