"""What a game adds to a player's statistics."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tally:
    """Derived from the whole game each time, so an undone result drops out by itself."""

    user: int
    name: str
    kind: str
    """teams, trio, coop, practice or split."""
    finished: bool = False
    """The game was played to its end, with this player in it."""
    won: bool = False
    guesses: int = 0
    """Right ones."""
    led: int = 0
    """Rounds as leader or describer."""
    best_time: float | None = None
    """Seconds that their fastest right guess took."""
    score: int = 0
    rounds: int = 0
    """The game's agreed length, since only scores from games of one length compare."""
