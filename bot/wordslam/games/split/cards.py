"""Word cards and win conditions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from wordslam.words.languages import word_key
from wordslam.words.referee import Verdict, holds_answer, judge


class Colour(StrEnum):
    RED = auto()
    BLUE = auto()
    GREEN = auto()
    YELLOW = auto()
    PURPLE = auto()
    ORANGE = auto()
    PINK = auto()
    BROWN = auto()
    WHITE = auto()
    TEAL = auto()
    BLACK = auto()
    GREY = auto()


Condition: TypeAlias = tuple[Colour, ...]
"""A win condition's dots, in the order of `Colour`."""


class Card(Struct, frozen=True, array_like=True):
    text: str
    colour: Colour
    from_pack: bool = False
    aliases: tuple[str, ...] = ()

    def is_guessed_by(self, text: str, language: str) -> bool:
        return answers(text, self.text, language, self.aliases)

    def is_named_in(self, text: str, language: str) -> bool:
        return holds_answer(self.text, text, aliases=self.aliases, language=language)

    def duplicates(self, other: "Card", language: str) -> bool:
        """Whether one guess would answer both, as with cat and Cats."""
        return (
            word_key(self.text, language) == word_key(other.text, language)
            or self.is_guessed_by(other.text, language)
            or other.is_guessed_by(self.text, language)
        )


def answers(guess: str, word: str, language: str, aliases: Iterable[str] = ()) -> bool:
    return judge(word, guess, aliases=aliases, language=language) is Verdict.CORRECT


def in_order(colours: Iterable[Colour]) -> tuple[Colour, ...]:
    return tuple(sorted(colours, key=list(Colour).index))


def missing(condition: Condition, cards: Iterable[Card]) -> tuple[Colour, ...]:
    """The dots for which there is no card yet."""
    return tuple((Counter(condition) - Counter(card.colour for card in cards)).elements())


def without(cards: Iterable[Card], taken: Iterable[Card]) -> tuple[Card, ...]:
    """Take one copy of each away, since two cards can be alike."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def draw(deck: Sequence[Card], held: Sequence[Card], language: str) -> list[Card] | None:
    """The top cards that bring those held up to two different words, or None if there are none."""
    pair = list(held)
    for card in deck:
        if len(pair) == 2:
            break
        if not any(card.duplicates(other, language) for other in pair):
            pair.append(card)
    return pair[len(held) :] if len(pair) == 2 else None
