"""A bot player's guesses at a board. docs/meaning.md says how they are ranked.

Nothing here is given the secret word, and the order of a pack's words makes no difference.
"""

import heapq
import math
import zlib
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple, Protocol

from wordslam.words import meanings
from wordslam.words.card_profiles import (
    Estimates,
    Profile,
    Said,
    read_clue,
    read_rows,
    with_clue,
)
from wordslam.words.language import forms_of
from wordslam.words.languages import get_language


class PackWord(Protocol):
    @property
    def text(self) -> str: ...
    @property
    def level(self) -> str: ...
    @property
    def aliases(self) -> tuple[str, ...]: ...
    @property
    def clue(self) -> str: ...


class Board(Protocol):
    @property
    def rows(self) -> Sequence[Sequence[str]]: ...
    @property
    def pointer(self) -> str | None: ...


class Skill(StrEnum):
    """How quickly a bot plays, and how much it knows."""

    GENTLE = auto()
    NORMAL = auto()
    SHARP = auto()


class _Traits(NamedTuple):
    per_level: float
    """How much less readily it thinks of a word that is one level harder."""
    hazy_share: float
    """The share of a pack's words that come to it late, beginner words apart."""
    outside_pack: float
    """How much less readily it thinks of a word that is not in the pack."""
    seconds_after_card: float
    seconds_between_guesses: float


# Scores and handicaps are natural logarithms of odds.
_TRAITS = {
    Skill.GENTLE: _Traits(0.7, 0.5, 0.5, 8, 9),
    Skill.NORMAL: _Traits(0.45, 0.25, 1.0, 5, 6),
    Skill.SHARP: _Traits(0.2, 0.0, 1.5, 3, 4),
}
_HAZY = 3.0
_LEVELS = {"beginner": 0, "easy": 1, "experienced": 2, "expert": 3}

# How much likelier a card is to be laid for a reason than by a slip, or a thought unlike ours.
_REASON_TO_CHANCE = 3.0
# Added to a profile's total, or a word with few cards would claim each of them too strongly.
_UNFORESEEN = 2.0
_POINTER = 1.5
# NOT says less than the card that it denies, and "not hot" is less sure than COLD.
_DENIAL_CARD = 0.5
_OPPOSITE = 0.7
_DENIED_IN_CLUE = 3.0
_STEPS = 32  # of a stored score, in one unit
_MOST_CARDS = 12
_KNOWN_SHARE = 0.8


class Guesser:
    """What a bot knows of one pack. `prepare` shares it between games."""

    def __init__(self, language: str, words: Iterable[PackWord]) -> None:
        self._language = language
        pack = sorted(words, key=lambda word: word.text)
        self._names = {
            meanings.key(name, language): index
            for names in (lambda word: word.aliases, lambda word: (word.text,))
            for index, word in enumerate(pack)
            for name in names(word)
        }
        vocabulary = _vocabulary(language)
        others = [key for key in vocabulary.rows if key not in self._names]
        self._names.update((key, index) for index, key in enumerate(others, len(pack)))
        self._texts = [word.text for word in pack] + [vocabulary.texts[key] for key in others]

        self._denied_by: dict[str, list[int]] = defaultdict(list)
        self._scores = bytearray()
        """A row for each word, with a byte for each card."""
        estimates = Estimates((word.text for word in pack), language)
        for index, word in enumerate(pack):
            clue = read_clue(word.clue, language)
            self._scores += vocabulary.row(with_clue(estimates.of(word.text), clue, language))
            for said in clue:
                if said.is_denied:
                    self._denied_by[said.card].append(index)
        self._scores += b"".join(vocabulary.rows[key] for key in others)

        self._readiness = {
            skill: array("h", [_readiness(word, traits) for word in pack])
            + array("h", [round(-_STEPS * traits.outside_pack)]) * len(others)
            for skill, traits in _TRAITS.items()
        }

    def guesses(
        self, board: Board, heard: Iterable[str] = (), skill: Skill = Skill.SHARP, count: int = 10
    ) -> list[str]:
        """The best guesses that nobody has made yet. A board that says nothing gets none."""
        cards = list(read_rows(board.rows, board.pointer, self._language))
        # Of a very long board it heeds the pointer and the latest cards, as a person would.
        cards = sorted(cards, key=lambda said: said.is_pointed_at)[-_MOST_CARDS:]
        evidence = [self._evidence(said) for said in cards]
        support = list(map(sum, zip(*evidence, strict=True)))
        readiness = self._readiness[skill]
        made = set(self._indexes(heard))
        fitting = (index for index, fit in enumerate(support) if fit > 0 and index not in made)
        best = heapq.nlargest(count, fitting, key=lambda index: support[index] + readiness[index])
        return [self._texts[index] for index in best]

    def _evidence(self, said: Said) -> Sequence[float]:
        """How much the card speaks for each word."""
        scores: Sequence[float] = self._column(said.card)
        cards = meanings.cards(self._language)
        if said.card in cards.denials:
            scores = [_DENIAL_CARD * score for score in scores]
        elif said.is_denied:
            pairs = zip(self._column(cards.opposite.get(said.card, "")), scores, strict=True)
            contrast = [_OPPOSITE * for_ - against for for_, against in pairs]
            for index in self._denied_by.get(said.card, ()):
                contrast[index] = _STEPS * _DENIED_IN_CLUE
            scores = contrast
        return [_POINTER * score for score in scores] if said.is_pointed_at else scores

    def _column(self, card: str) -> Sequence[int]:
        columns = _vocabulary(self._language).columns
        if card not in columns:
            return bytes(len(self._texts))
        return self._scores[columns[card] :: len(columns)]

    def _indexes(self, heard: Iterable[str]) -> Iterator[int]:
        for guess in heard:
            keys = _heard_as(guess, self._language)
            yield from (self._names[key] for key in keys if key in self._names)


@lru_cache(maxsize=4)
def prepare(language: str, words: tuple[PackWord, ...]) -> Guesser:
    return Guesser(language, words)


def can_know(language: str, words: Sequence[PackWord]) -> bool:
    """Whether a bot stands a chance with most words: they have a clue, or it knows their sense."""
    without_clue = [word.text for word in words if not word.clue]
    if not without_clue:
        return True
    estimates = Estimates(without_clue, language)
    unknown = sum(not estimates.knows(text) for text in without_clue)
    return len(words) - unknown >= _KNOWN_SHARE * len(words)


def seconds_to_think(skill: Skill, guesses_since_card: int) -> float:
    """The pause before a bot's next guess. It slows down while no new card comes."""
    traits = _TRAITS[skill]
    if guesses_since_card == 0:
        return traits.seconds_after_card
    return traits.seconds_between_guesses * min(1 + (guesses_since_card - 1) / 4, 2)


class _Vocabulary:
    """A language's everyday words, which every pack's guesser also knows."""

    def __init__(self, language: str) -> None:
        texts = (meanings.folder(language) / "vocabulary.txt").read_text("utf-8").split()
        self.texts = {meanings.key(text, language): text for text in texts}
        estimates = Estimates(texts, language)
        self.columns = {card: at for at, card in enumerate(meanings.cards(language).keys)}
        use: Counter[str] = Counter()
        for text in texts:
            use.update(estimates.of(text))
        # A card laid for no good reason is as likely to be any card as a much used one.
        total = use.total()
        self._chance = {c: (use[c] / total + 1 / len(self.columns)) / 2 for c in self.columns}
        self.rows = {key: self.row(estimates.of(text)) for key, text in self.texts.items()}

    def row(self, profile: Profile) -> bytes:
        """How much more each card is to be expected with this word than without."""
        row = bytearray(len(self.columns))
        scale = _REASON_TO_CHANCE / (sum(profile.values()) + _UNFORESEEN)
        for card, weight in profile.items():
            if card in self.columns:
                odds = 1 + scale * weight / self._chance[card]
                row[self.columns[card]] = round(_STEPS * math.log(odds))
        return bytes(row)


@cache
def _vocabulary(language: str) -> _Vocabulary:
    return _Vocabulary(language)


def _readiness(word: PackWord, traits: _Traits) -> int:
    level = _LEVELS[word.level]
    # A checksum picks the same words after every restart.
    is_hazy = level > 0 and zlib.crc32(word.text.encode()) / 2**32 < traits.hazy_share
    return round(-_STEPS * (traits.per_level * level + _HAZY * is_hazy))


@lru_cache(maxsize=1024)
def _heard_as(guess: str, language: str) -> frozenset[str]:
    """The keys of the words that a guess has used up: "the cats" is also cat."""
    rules = get_language(language)
    words = rules.words(guess)
    bare = "".join(word for word in words if word not in rules.phrases.articles)
    return frozenset({"".join(words), *(forms_of(bare, rules) if bare else ())})
