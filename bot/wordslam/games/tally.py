"""What a game adds to a player's statistics."""

from msgspec import Struct


class RecordKind(Struct, frozen=True):
    """How the games of one kind count."""

    name: str
    """As it is stored with each tally."""
    contest: bool = True
    """Somebody wins. Otherwise it is played for a best score."""
    ranked: bool = True
    """It gives points for the leaderboard."""
    players_lead: bool = True
    teaches_cards: bool = False
    """A server that has played it has had its introductory game of Word Slam."""
    listed_with: str | None = None
    """The kind with which a player's statistics add it up, if it has no entry of its own."""


WITH_BOTS = RecordKind("bots", ranked=False, teaches_cards=True)
"""A game of any format in which a bot had a seat."""
DROP_IN = RecordKind("dropin", contest=False, players_lead=False)


class Tally(Struct, frozen=True):
    """Derived from the whole game each time, so an undone result drops out by itself."""

    user: int
    name: str
    kind: str
    """The name of a `RecordKind`."""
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
    got_across: int = 0
    """The rounds that they led in which their word was guessed."""
    three_took_part: bool = False
    """See `points.are_enough`. The statement that saves it needs it to be the last field."""
