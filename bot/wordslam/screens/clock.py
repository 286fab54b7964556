"""The time left, in words, since Discord's relative timestamps do not tick on phones."""

from wordslam.games.lifecycle import TimeLeft
from wordslam.screens.text import say

_SHORT_SECONDS = 30


def time_left(left: TimeLeft | None) -> str | None:
    """A line of its own, in small print until time gets short."""
    if left is None:
        return None
    line = say(f"time_left.under_{left.under}", ends=int(left.ends))
    return line if left.under <= _SHORT_SECONDS else f"-# {line}"
