"""What a player's tallies add up to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Record:
    games: int
    """Played to their end."""
    wins: int
    guesses: int
    led: int
    best_time: float | None
    best_score: int | None = None


@dataclass(frozen=True)
class Placed:
    """A place in a list that goes by one number, such as points."""

    place: int
    """Players who are level share one."""
    user: int
    name: str
    count: int


@dataclass(frozen=True)
class Rank(Placed):
    """A place on the leaderboard."""

    wins: int


@dataclass(frozen=True)
class DailyRecord:
    days: int
    best_score: int
    streak: int
    longest_streak: int
