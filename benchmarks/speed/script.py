"""What the eight players of a busy game do in a round, and when."""

from typing import NamedTuple

from testkit.loopback.party import TEAMS

ROUND_SECONDS, BREAK_SECONDS = 30, 6
CYCLE_SECONDS = ROUND_SECONDS + BREAK_SECONDS
EVERY_SECONDS, FLOOD_EVERY_SECONDS = 4, 0.2
GUESSERS = 3


class Move(NamedTuple):
    at: float
    team: str
    guesser: int | None = None
    """None for the leader, who places a card."""
    text: str = ""


def moves(rng, flooding=None):
    """Everyone acts at random moments, whatever the bot does: a Poisson process each."""
    found = []
    for team in TEAMS:
        found += (Move(at, team) for at in _moments(rng, EVERY_SECONDS))
        every = FLOOD_EVERY_SECONDS if team == flooding else EVERY_SECONDS
        for guesser in range(GUESSERS):
            found += (Move(at, team, guesser, nonsense(rng)) for at in _moments(rng, every))
    return sorted(found, key=lambda move: move.at)


def _moments(rng, every):
    at = 0
    while (at := at + rng.expovariate(1 / every)) < ROUND_SECONDS:
        yield at


def nonsense(rng):
    """A word that is wrong, and that no other message holds."""
    # Without the ending, about one in a million is a forgivable typo of the round's word.
    return "".join(rng.choice("bdfgklmnprstvz") + rng.choice("aeiou") for _ in range(4)) + "xqx"
