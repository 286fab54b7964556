"""Rounds that the bot leads, by laying the word's reference clue a card at a time."""

from typing import NamedTuple

from msgspec.structs import replace

from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Pack, Word
from wordslam.clues.notation import reference
from wordslam.games.lifecycle import Countdown
from wordslam.games.slam.state import Explaining, Side
from wordslam.games.venue import Team
from wordslam.words.referee.answers import without_remark

SECONDS = 60
CARD_EVERY = 7.5
MOST_POINTS = 10
# In a shorter word, the first letter is a third of it or more.
_FEWEST_LETTERS_FOR_FIRST = 4


class Pace(NamedTuple):
    """In seconds. A long clue starts with several cards, so as to be all down in time."""

    card_every: float = CARD_EVERY
    all_down_by: float = 45


class Hint(NamedTuple):
    lengths: tuple[int, ...]
    """The number of letters in each part of the word."""
    first: str | None


def can_be_laid(word: Word, deck: Deck) -> bool:
    # Not by way of a board, which takes ten times as long: this is asked of whole packs.
    cards = word.clue.replace("/", " ").replace("!", " ").split()
    return bool(cards) and all(map(deck.has, cards))


def words_with_one(pack: Pack) -> tuple[Word, ...]:
    return tuple(word for word in pack.words if can_be_laid(word, pack.deck))


def begin(word: Word, pace: Pace, now: float) -> Explaining:
    timer = Countdown.start(SECONDS, now)
    return keep_up(Explaining(word, frozenset(), {Team.BLUE: Side()}, timer, started=now), pace)


def keep_up(phase: Explaining, pace: Pace) -> Explaining:
    """Lay the cards that are due by the timer, unless the players have asked for them already."""
    return lay(phase, max(_cards_due(phase, pace), cards_laid(phase)))


def hint(phase: Explaining, pace: Pace) -> Hint | None:
    """In place of two more cards come the number of letters, and then the first."""
    hints = _cards_due(phase, pace) - len(reference(phase.word.clue).words)
    parts = ("".join(filter(str.isalnum, part)) for part in without_remark(phase.word.text).split())
    if hints < 1 or not (letters := list(filter(None, parts))):
        return None
    lengths = tuple(map(len, letters))
    gives_first = hints > 1 and sum(lengths) >= _FEWEST_LETTERS_FOR_FIRST
    return Hint(lengths, letters[0][0] if gives_first else None)


def lay(phase: Explaining, cards: int) -> Explaining:
    """With the first so many cards of the clue on the board."""
    return replace(phase, sides={Team.BLUE: Side(first_cards(phase.word, cards), opened=True)})


def first_cards(word: Word, cards: int) -> Board:
    clue = reference(word.clue)
    laid = clue.words[:cards]
    rows = (tuple(card for card in row if card in laid) for row in clue.rows)
    return Board(tuple(filter(None, rows)), clue.pointer if clue.pointer in laid else None)


def cards_laid(phase: Explaining) -> int:
    return len(phase.sides[Team.BLUE].board.words)


def cards_to_come(phase: Explaining) -> bool:
    return cards_laid(phase) < len(reference(phase.word.clue).words)


def points(cards: int) -> int:
    """What a right guess scores with so many cards down."""
    return max(1, MOST_POINTS + 1 - cards)


def _cards_due(phase: Explaining, pace: Pace) -> int:
    """How many cards the timer has brought, counting on past the end of the clue."""
    assert isinstance(phase.timer, Countdown)
    first = max(1, len(reference(phase.word.clue).words) - int(pace.all_down_by / pace.card_every))
    return first + round((SECONDS - phase.timer.left) / pace.card_every)
