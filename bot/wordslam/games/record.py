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
class Rank:
    place: int
    """Players who are level share one."""
    user: int
    name: str
    """As it was in their latest game."""
    record: Record
