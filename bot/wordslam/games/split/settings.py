"""The two lengths of a game, and what differs between them."""

from enum import StrEnum, auto

MIN_PLAYERS = 3
MAX_PLAYERS = 12
CONDITIONS_WRITTEN = 5
CONDITIONS_HELD = 3
QUICK_COLOURS = 3
QUICK_DECK = 30
COUNT_SECONDS = 3
ROUND_SECONDS = 90
AWARD_SECONDS = 60
PICK_SECONDS = 15
OWN_GUESSES = 3
"""How many of a player's guesses of words that they wrote count in a round."""
LONG_GAME_MINUTES = 30


class Length(StrEnum):
    CLASSIC = auto()
    QUICK = auto()

    @property
    def quick(self) -> bool:
        return self is Length.QUICK

    @property
    def words(self) -> int:
        """How many each player must bring."""
        return 5 if self.quick else 20

    @property
    def most_words(self) -> int:
        return 5 if self.quick else 40

    @property
    def dots(self) -> int:
        return 2 if self.quick else 3

    @property
    def patience(self) -> int:
        """Seconds of writing after which the host is not needed to begin."""
        return 120 if self.quick else 300

    def rounds(self, headcount: int) -> int:
        """At most, if everyone brings no more words than they must."""
        words = headcount * self.words
        return min(words, QUICK_DECK) - 1 if self.quick else words // 2

    def minutes(self, headcount: int) -> int:
        """Roughly, from Start to the winner. Fitted to benchmarks/split_length.py."""
        writing_minutes, round_seconds = (1, 21) if self.quick else (3, 28)
        pick_seconds = 4.7 if headcount > 4 else 0
        return round(writing_minutes + self.rounds(headcount) * (round_seconds + pick_seconds) / 60)
