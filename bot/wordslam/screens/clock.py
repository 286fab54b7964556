"""The time left, in words, since Discord's relative timestamps do not tick on phones."""

from wordslam.games.lifecycle import TimeLeft
from wordslam.screens.text import say


def time_left(left: TimeLeft | None) -> str | None:
    return left and say(f"time_left.under_{left.under}", ends=int(left.ends))
