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
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, Self

from wordslam.clues import meanings, translation
from wordslam.clues.board import Board
from wordslam.clues.card_profiles import Estimates, Profile, Said, read_clue, read_rows
from wordslam.clues.cards import Word
from wordslam.languages import ENGLISH, OTHER
from wordslam.steps import Steps, collect
from wordslam.words.languages import get_language
from wordslam.words.languages.language import forms_of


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
    enough_cards: int
    """With half as many on the board, all of these hold it back twice as much."""
    seconds_after_card: float
    seconds_between_guesses: float


# Scores and handicaps are natural logarithms of odds.
_TRAITS = {
    Skill.GENTLE: _Traits(1.4, 0.65, 0.5, 5, 8, 9),
    Skill.NORMAL: _Traits(1.0, 0.4, 0.75, 4, 5, 6),
    Skill.SHARP: _Traits(0.4, 0.0, 1.0, 1, 3, 4),
}
_HAZY = 3.0

# How much likelier a card is to be laid for a reason than by a slip, or a thought unlike ours.
_REASON_TO_CHANCE = 4.0
# Added to a profile's total, or a word with few cards would claim each of them too strongly.
_UNFORESEEN = 30.0
_POINTER = 1.5
# NOT says less than the card that it denies, and "not hot" is less sure than COLD.
_DENIAL_CARD = 0.5
_OPPOSITE = 0.7
_DENIED_IN_CLUE = 3.0
_STEPS = 32  # of a stored score, in one unit
_MOST_CARDS = 20
_KNOWN_SHARE = 0.8
_GUESSERS_KEPT = 4


class Guesser:
    """What a bot knows of one pack. `prepare` shares it between games."""

    def __init__(self, language: str) -> None:
        """It knows nothing yet; `learn` makes one that does."""
        self._language = language
        self._columns = _columns(language)
        self._names: dict[str, int] = {}
        self._texts: list[str] = []
        self._denied_by: dict[str, list[int]] = defaultdict(list)
        self._scores = bytearray()
        """A row for each word, with a byte for each card."""
        self._readiness = {skill: array("h") for skill in Skill}

    @classmethod
    def learn(cls, language: str, words: Iterable[Word]) -> Steps[Self]:
        guesser, pack = cls(language), tuple(sorted(words, key=lambda word: word.text))
        vocabulary = yield from _vocabulary(language)
        estimates = yield from Estimates.read((word.text for word in pack), language)
        for index, word in enumerate(pack):
            guesser._names.update((meanings.key(name, language), index) for name in word.aliases)
            yield
        for word in pack:
            clues = [read_clue(clue, language) for clue in word.clues]
            for said in chain.from_iterable(clues):
                if said.is_denied:
                    guesser._denied_by[said.card].append(len(guesser._texts))
            row = vocabulary.row(estimates.of_pack_word(word.text, clues))
            guesser._add(meanings.key(word.text, language), word.text, row, word)
            yield
        for key, row in vocabulary.rows.items():
            if key not in guesser._names:
                guesser._add(key, vocabulary.texts[key], row, None)
            yield
        return guesser

    def _add(self, key: str, text: str, row: bytes, in_pack: Word | None) -> None:
        self._names[key] = len(self._texts)
        self._texts.append(text)
        self._scores += row
        for skill, traits in _TRAITS.items():
            self._readiness[skill].append(_readiness(in_pack, traits))

    def guesses(
        self,
        board: Board,
        heard: Iterable[str] = (),
        skill: Skill = Skill.SHARP,
        count: int = 10,
        never: Iterable[str] = (),
    ) -> list[str]:
        """The best guesses that nobody has made yet. A board that says nothing gets none."""
        passed_over = meanings.cards(self._language).passed_over
        laid = read_rows(board.rows, board.pointer, self._language)
        cards = [said for said in laid if said.card not in passed_over]
        # Of a very long board it heeds the pointer and the latest cards, as a person would.
        cards = sorted(cards, key=lambda said: said.is_pointed_at)[-_MOST_CARDS:]
        if not cards:
            return []
        evidence = [self._evidence(said) for said in cards]
        support = list(map(sum, zip(*evidence, strict=True)))
        # Only a sharp bot leaps from two cards to a hard word.
        doubt = max(_TRAITS[skill].enough_cards / len(cards), 1)
        readiness = self._readiness[skill]
        made = {*self._indexes(heard), *self._exactly(never)}
        fitting = (index for index, fit in enumerate(support) if fit > 0 and index not in made)
        best = heapq.nlargest(count, fitting, key=lambda at: support[at] + doubt * readiness[at])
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
        columns = self._columns
        if card not in columns:
            return bytes(len(self._texts))
        return self._scores[columns[card] :: len(columns)]

    def _exactly(self, words: Iterable[str]) -> Iterator[int]:
        """Without the words of which these are forms or aliases, which may be in play."""
        key = get_language(self._language).key
        for word in words:
            index = self._names.get(meanings.key(word, self._language))
            if index is not None and key(self._texts[index]) == key(word):
                yield index

    def _indexes(self, heard: Iterable[str]) -> Iterator[int]:
        for guess in heard:
            keys = _heard_as(guess, self._language)
            yield from (self._names[key] for key in keys if key in self._names)


_prepared: dict[tuple[str, tuple[Word, ...]], Guesser] = {}
"""From the least recently asked for."""


def prepare(language: str, words: tuple[Word, ...]) -> Steps[Guesser]:
    guesser = _prepared.pop((language, words), None) or (yield from Guesser.learn(language, words))
    _prepared[language, words] = guesser
    if len(_prepared) > _GUESSERS_KEPT:
        del _prepared[next(iter(_prepared))]
    return guesser


def can_know(language: str, words: Sequence[Word]) -> Steps[bool]:
    """Whether a bot stands a chance with most words: they have a clue, or it knows their sense."""
    without_clue = [word.text for word in words if not word.clues]
    if not without_clue:
        return True
    estimates = yield from Estimates.read(without_clue, language)
    known = yield from collect(map(estimates.knows, without_clue))
    return len(words) - known.count(False) >= _KNOWN_SHARE * len(words)


def seconds_to_think(skill: Skill, guesses_since_card: int) -> float:
    """The pause before a bot's next guess. It slows down while no new card comes."""
    traits = _TRAITS[skill]
    if guesses_since_card == 0:
        return traits.seconds_after_card
    return traits.seconds_between_guesses * min(1 + (guesses_since_card - 1) / 4, 2)


class _Vocabulary:
    """A language's everyday words, which every pack's guesser also knows."""

    def __init__(self, language: str, use: Counter[str]) -> None:
        self.texts: dict[str, str] = {}
        self.rows: dict[str, bytes] = {}
        self.columns = _columns(language)
        # A card laid for no good reason is as likely to be any card as a much used one.
        total = use.total() or 1
        self._chance = {c: (use[c] / total + 1 / len(self.columns)) / 2 for c in self.columns}

    def row(self, profile: Profile) -> bytes:
        """How much more each card is to be expected with this word than without."""
        row = bytearray(len(self.columns))
        scale = _REASON_TO_CHANCE / (sum(profile.values()) + _UNFORESEEN)
        for card, weight in profile.items():
            if card in self.columns:
                odds = 1 + scale * weight / self._chance[card]
                row[self.columns[card]] = round(_STEPS * math.log(odds))
        return bytes(row)


_vocabularies: dict[str, _Vocabulary] = {}


def _vocabulary(language: str) -> Steps[_Vocabulary]:
    if language not in _vocabularies:
        texts = vocabulary_of(language)
        estimates = yield from Estimates.read(texts, language)
        use: Counter[str] = Counter()
        for text in texts:
            use.update(estimates.of(text))
            yield
        vocabulary = _Vocabulary(language, use)
        for text in texts:
            key = meanings.key(text, language)
            vocabulary.texts[key], vocabulary.rows[key] = text, vocabulary.row(estimates.of(text))
            yield
        _vocabularies[language] = vocabulary
    return _vocabularies[language]


def vocabulary_of(language: str) -> list[str]:
    """The words that a bot may guess besides those of the pack in play."""
    if language == OTHER:
        return []
    if not translation.is_translated(language):
        return (meanings.folder(language) / "vocabulary.txt").read_text("utf-8").split()
    # The English list is family-friendly, and english.txt need not be.
    allowed = set(vocabulary_of(ENGLISH))
    return [word for word, english in translation.everyday_words(language) if english in allowed]


def _columns(language: str) -> dict[str, int]:
    return {card: at for at, card in enumerate(meanings.cards(language).keys)}


def _readiness(word: Word | None, traits: _Traits) -> int:
    if word is None:
        return round(-_STEPS * traits.outside_pack)
    level = word.level.rank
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
