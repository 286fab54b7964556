"""Keeping under the 30 follow-up messages a minute that Discord is reported to allow a server."""

from collections import deque

from wordslam.delivery.limits.rate_limiter import clock

_WINDOW_SECONDS = 60
UNASKED = 22
"""As many as may move panels in the background. The rest is kept for what players ask for."""
ASKED = 29


class FollowUps:
    def __init__(self) -> None:
        self._sent: dict[int, deque[float]] = {}
        self._held_until: dict[int, float] = {}

    def wait(self, guild_id: int, most: int) -> float:
        """Seconds until Discord takes one, and fewer than `most` have gone in the last minute."""
        sent = self._sent.get(guild_id, ())
        has_room = sent[-most] + _WINDOW_SECONDS if len(sent) >= most else 0
        return max(0, max(has_room, self._held_until.get(guild_id, 0)) - clock())

    def hold(self, guild_id: int, seconds: float) -> None:
        """Discord has refused one, and asked for this wait."""
        self._held_until[guild_id] = clock() + seconds

    def count(self, guild_id: int) -> None:
        self._sent.setdefault(guild_id, deque(maxlen=ASKED)).append(clock())

    @staticmethod
    def fair_pause(panels: int) -> float:
        """Seconds between two moves of one panel, if so many are all to have their turn."""
        return _WINDOW_SECONDS * panels / UNASKED
