"""Discord's limit of 50 requests a second for a bot. It has no headers, so it is counted here."""

import bisect
from collections import deque

PER_SECOND = 50
_MARGIN_SECONDS = 0.01
# By then a request has reached Discord, or never will.
_UNANSWERED_SECONDS = 3
_LAGS_KEPT = 256


class GlobalLimit:
    """A request counts from when it is begun until a second after Discord counted it."""

    def __init__(self) -> None:
        self._counted_until: list[float] = []
        """In order."""
        self._lags: deque[float] = deque(maxlen=_LAGS_KEPT)
        self._held_until = 0.0

    def opens(self, now: float, requests: int = 1) -> float:
        """From when there is room for so many more."""
        del self._counted_until[: bisect.bisect(self._counted_until, now)]
        over = len(self._counted_until) + requests - PER_SECOND
        return max(self._held_until, self._counted_until[over - 1] if over > 0 else 0)

    def hold(self, seconds: float, now: float) -> None:
        self._held_until = max(self._held_until, now + seconds)

    def begin(self, now: float) -> None:
        bisect.insort(self._counted_until, now + _UNANSWERED_SECONDS)

    def cancel(self, begun: float) -> None:
        if (until := begun + _UNANSWERED_SECONDS) in self._counted_until:
            self._counted_until.remove(until)

    def finish(self, begun: float, sent: float, now: float, counted_at: float | None) -> None:
        """`counted_at` is on Discord's clock, where its answer tells that."""
        self.cancel(begun)
        counted = now
        if counted_at is not None:
            # A lag is the way to Discord plus the difference between the clocks. No later request
            # will have a shorter way than the least, so only the excess over that is waited out,
            # however long the answer took.
            self._lags.append(lag := counted_at - sent)
            counted = min(now, sent + lag - min(self._lags))
        bisect.insort(self._counted_until, counted + 1 + _MARGIN_SECONDS)
