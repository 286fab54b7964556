"""A word's clue laid a card at a time, what a right guess then scores, and the hints after it."""

from typing import NamedTuple

from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Pack, Word
from wordslam.clues.notation import MARKS, reference, tokens
from wordslam.words.referee.answers import without_remark

MOST_POINTS = 10
# In a shorter word, the first letter is a third of it or more.
_FEWEST_LETTERS_FOR_FIRST = 4


class Hint(NamedTuple):
    lengths: tuple[int, ...]
    """The number of letters in each part of the word."""
    first: str | None


def can_be_laid(word: Word, deck: Deck) -> bool:
    # Not by way of a board, which takes longer: this is asked of whole packs.
    cards = set(tokens(word.clue)).difference(MARKS)
    return bool(cards) and all(map(deck.has, cards))


def words_with_clues(pack: Pack) -> tuple[Word, ...]:
    return tuple(word for word in pack.words if can_be_laid(word, pack.deck))


def cards_in_clue(word: Word) -> int:
    return len(reference(word.clue).words)


def first_cards(word: Word, cards: int) -> Board:
    clue = reference(word.clue)
    laid = clue.words[:cards]
    rows = (tuple(card for card in row if card in laid) for row in clue.rows)
    return Board(tuple(filter(None, rows)), clue.pointer if clue.pointer in laid else None)


def points(cards: int) -> int:
    """What a right guess scores with so many cards down."""
    return max(1, MOST_POINTS + 1 - cards)


def hint(word: Word, hints: int) -> Hint | None:
    """The first hint is the number of letters, and the second the first of them."""
    parts = ("".join(filter(str.isalnum, part)) for part in without_remark(word.text).split())
    if hints < 1 or not (letters := list(filter(None, parts))):
        return None
    lengths = tuple(map(len, letters))
    gives_first = hints > 1 and sum(lengths) >= _FEWEST_LETTERS_FOR_FIRST
    return Hint(lengths, letters[0][0] if gives_first else None)
