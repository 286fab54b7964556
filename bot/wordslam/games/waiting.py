"""Waiting for those who are called to press Ready. No clock runs until somebody waits."""

from math import ceil

from msgspec import Struct

from wordslam.errors import Refusal
from wordslam.games.refusal import Why

PATIENCE = 45
"""Seconds until a player who is waited for is passed over, or anyone may skip them."""
_PATIENCE_WITH_CARD_OPEN = 90
_NOTICE = 25


class Wait(Struct, frozen=True):
    since: float
    """When they were called or, once their rival is ready, when the rival pressed Ready."""
    reminded: bool
    rival_ready: bool
    opened: bool
    """They have opened their card, so they are there and may be thinking."""
    skippable: bool = False
    """Skip leader has been offered although their rival is ready."""

    @property
    def offers_skip_next(self) -> bool:
        """With their card open the clock waits for longer than the other players have to."""
        return self.rival_ready and self.opened and not self.skippable

    @property
    def due(self) -> float | None:
        """When the next of these is due: Skip leader, the one reminder, and being passed over."""
        if self.offers_skip_next:
            return self.since + PATIENCE
        if not self.rival_ready:
            return None if self.reminded else self.since + PATIENCE
        limit = self.since + (_PATIENCE_WITH_CARD_OPEN if self.opened else PATIENCE)
        return limit if self.reminded else limit - _NOTICE

    def check_skip(self, now: float) -> None:
        if (left := self.since + PATIENCE - now) > 0:
            raise Refusal(Why.TOO_SOON_TO_SKIP, seconds=ceil(left))
