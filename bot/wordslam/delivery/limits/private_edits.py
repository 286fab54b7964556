"""Discord may count edits of private messages under its limit on a server's follow-ups.

That is not documented, so nothing is held back until such an edit has been refused.
"""

from contextlib import AbstractAsyncContextManager, nullcontext

from wordslam.delivery.limits.rate_limiter import clock
from wordslam.locks import Locks

_SECONDS_OF_TURNS = 60


class PrivateEdits:
    def __init__(self) -> None:
        self._limited_at: float | None = None
        self._turns = Locks()

    @property
    def share_a_limit(self) -> bool:
        """Whether one has run into that limit since the bot started."""
        return self._limited_at is not None

    def note_limited(self) -> None:
        self._limited_at = clock()

    def turn(self, guild_id: int) -> AbstractAsyncContextManager[None]:
        """While the limit is being met, a server's panels are redrawn one at a time, in order.

        Otherwise all would race for each free slot, and one team could lose again and again.
        """
        if self._limited_at is None or clock() - self._limited_at > _SECONDS_OF_TURNS:
            return nullcontext()
        return self._turns.of(guild_id)
