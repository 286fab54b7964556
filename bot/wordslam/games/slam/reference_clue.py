"""Rounds that the bot leads, by laying the word's reference clue a card at a time."""

from typing import NamedTuple

from msgspec.structs import replace

from wordslam.clues import laying
from wordslam.clues.arranging import Arrangement
from wordslam.clues.cards import Word
from wordslam.games.lifecycle import Countdown
from wordslam.games.slam.state import Explaining
from wordslam.games.venue import Team

SECONDS = 60
CARD_EVERY = 7.5


class Pace(NamedTuple):
    """In seconds. A long clue starts with several cards, so as to be all down in time."""

    card_every: float = CARD_EVERY
    all_down_by: float = 45


def begin(word: Word, pace: Pace, now: float) -> Explaining:
    timer = Countdown.start(SECONDS, now)
    return keep_up(
        Explaining(word, frozenset(), {Team.BLUE: Arrangement()}, timer, started=now), pace
    )


def keep_up(phase: Explaining, pace: Pace) -> Explaining:
    """Lay the cards that are due by the timer, unless the players have asked for them already."""
    return lay(phase, max(_cards_due(phase, pace), cards_laid(phase)))


def hint(phase: Explaining, pace: Pace) -> laying.Hint | None:
    """In place of two more cards come the number of letters, and then the first."""
    hints = _cards_due(phase, pace) - laying.cards_in_clue(phase.word)
    return laying.hint(phase.word, hints)


def lay(phase: Explaining, cards: int) -> Explaining:
    """With the first so many cards of the clue on the board."""
    return replace(
        phase, sides={Team.BLUE: Arrangement(laying.first_cards(phase.word, cards), opened=True)}
    )


def cards_laid(phase: Explaining) -> int:
    return len(phase.sides[Team.BLUE].board.words)


def cards_to_come(phase: Explaining) -> bool:
    return cards_laid(phase) < laying.cards_in_clue(phase.word)


def _cards_due(phase: Explaining, pace: Pace) -> int:
    """How many cards the timer has brought, counting on past the end of the clue."""
    assert isinstance(phase.timer, Countdown)
    first = max(1, laying.cards_in_clue(phase.word) - int(pace.all_down_by / pace.card_every))
    return first + round((SECONDS - phase.timer.left) / pace.card_every)
