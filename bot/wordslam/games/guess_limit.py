"""So that pasting a list does not pay, only so many of a player's guesses count at a time."""

from collections.abc import Iterable

from wordslam.errors import Refusal
from wordslam.games.refusal import Why

MOST_GUESSES, _SECONDS = 10, 5


def guesses_left(earlier: Iterable[float], now: float) -> int:
    """How many more count now, given the times of the player's earlier ones. Refuses if none."""
    if (left := MOST_GUESSES - sum(now - at < _SECONDS for at in earlier)) <= 0:
        raise Refusal(Why.TOO_FAST)
    return left
