"""A timer that is set again and again, mostly to a later time."""

import asyncio
from collections.abc import Callable

# The event loop's timers are no more exact than this.
_SLACK_SECONDS = 0.001


class Alarm:
    """Starting a timer costs more than ringing early now and then, so an earlier one is kept.

    Whoever is called must therefore check what is due, and set the alarm again.
    """

    def __init__(self, ring: Callable[[], object]) -> None:
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None
        self._at = 0.0

    def set(self, seconds: float | None) -> None:
        """Ring in so many seconds at the latest or, given None, not at all."""
        if seconds is None:
            self.cancel()
            return
        loop = asyncio.get_running_loop()
        at = loop.time() + seconds
        if self._timer is None or at < self._at - _SLACK_SECONDS:
            self.cancel()
            self._timer, self._at = loop.call_later(seconds, self._time_is_up), at

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _time_is_up(self) -> None:
        self._timer = None
        self._ring()
