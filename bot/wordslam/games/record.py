"""What a player's tallies add up to."""

from msgspec import Struct


class Record(Struct, frozen=True):
    games: int
    """Played to their end."""
    wins: int
    guesses: int
    led: int
    best_time: float | None
    best_score: int | None = None


class Placed(Struct, frozen=True):
    """A place in a list that goes by one number, such as points."""

    place: int
    """Players who are level share one."""
    user: int
    name: str
    count: int


class Rank(Placed, frozen=True):
    """A place on the leaderboard."""

    wins: int


class DailyRecord(Struct, frozen=True):
    days: int
    best_score: int
    streak: int
    longest_streak: int
