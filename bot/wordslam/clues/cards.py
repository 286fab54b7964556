"""Guess cards, explanation cards and the packs that they come in."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from functools import cached_property
from random import Random

from msgspec import Struct


class Level(StrEnum):
    """How hard a word is to explain: the rulebook's green, yellow, red and black."""

    BEGINNER = auto()
    EASY = auto()
    EXPERIENCED = auto()
    EXPERT = auto()

    @property
    def rank(self) -> int:
        return list(Level).index(self)


# Hidden from the garbage collector, which would stop the bot to visit each of a large pack's words.
class Word(Struct, frozen=True, array_like=True, gc=False):
    text: str
    level: Level
    aliases: tuple[str, ...] = ()
    clue: str = ""
    other_clues: tuple[str, ...] = ()
    """Where a server has kept clues, `clue` is the one to lay next, and these follow in order."""

    @property
    def clues(self) -> tuple[str, ...]:
        return (self.clue, *self.other_clues) if self.clue else ()


class GuessCard(Struct, frozen=True):
    words: tuple[Word, ...]
    die: int
    """The face on its back, which selects a word of the card drawn before it."""


class Kind(StrEnum):
    SUBJECT = auto()
    VERB = auto()
    ADJECTIVE = auto()
    MISC = auto()


class Menu(StrEnum):
    """Where a leader finds a card. Subjects fill three menus, since one holds only 25 words."""

    BEINGS = auto()
    THINGS = auto()
    PLACES = auto()
    VERBS = auto()
    ADJECTIVES = auto()
    SMALL = auto()

    @property
    def kind(self) -> Kind:
        return _KINDS.get(self, Kind.SUBJECT)


_KINDS = {Menu.VERBS: Kind.VERB, Menu.ADJECTIVES: Kind.ADJECTIVE, Menu.SMALL: Kind.MISC}


class ExplanationCard(Struct, frozen=True, array_like=True):
    menu: Menu
    words: tuple[str, ...]
    """One word, or two of which it shows one at a time."""


class Deck(Struct, frozen=True, cache_hash=True, dict=True):
    """The explanation cards, of which each team has a set."""

    language: str
    cards: tuple[ExplanationCard, ...]

    @property
    def words(self) -> list[str]:
        return [word for card in self.cards for word in card.words]

    def card(self, word: str) -> ExplanationCard:
        return self._by_word[word]

    def has(self, word: str) -> bool:
        return word in self._by_word

    @cached_property
    def _by_word(self) -> dict[str, ExplanationCard]:
        return {word: card for card in reversed(self.cards) for word in card.words}


class Pack(Struct, frozen=True):
    words: tuple[Word, ...]
    deck: Deck
    adult: bool = False


def freshest(words: Sequence[Word], last_played: Mapping[str, float], rng: Random) -> list[Word]:
    """The words in order, from the one that has gone longest without being played."""
    return sorted(rng.sample(words, len(words)), key=lambda word: last_played.get(word.text, 0))
