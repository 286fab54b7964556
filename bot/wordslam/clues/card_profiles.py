"""How likely a leader is to lay each card for a word, from its clue and from a shipped table."""

import gzip
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Self, TypeAlias

from wordslam.clues import meanings
from wordslam.clues.notation import reference
from wordslam.steps import Steps
from wordslam.words.languages import get_language

Profile: TypeAlias = dict[str, float]
"""A weight for each card, under the card's key."""

_IN_CLUE = 1.0
_POINTED_AT = 1.4
_NEAR_CLUE_CARD = 0.1
_OPPOSITE_OF_DENIED = 0.4
_NEAR_CARDS = 3


class Said(NamedTuple):
    """A card on a board, with what the board says of it."""

    card: str
    is_denied: bool
    is_pointed_at: bool


@lru_cache(maxsize=1024)
def card_key(card: str, language: str) -> str:
    return meanings.key(card, language)


def read_rows(rows: Iterable[Sequence[str]], pointer: str | None, language: str) -> Iterator[Said]:
    """NOT denies the card after it, or at the end of a row the card before it."""
    denials = meanings.cards(language).denials
    for row in rows:
        keys = [card_key(card, language) for card in row]
        last = len(keys) - 1
        denied = {at + 1 if at < last else at - 1 for at, key in enumerate(keys) if key in denials}
        for at, key in enumerate(keys):
            yield Said(key, at in denied and key not in denials, row[at] == pointer)


def read_clue(clue: str, language: str) -> list[Said]:
    board = reference(clue)
    return list(read_rows(board.rows, board.pointer, language))


def with_clue(estimate: Profile, clue: Iterable[Said], language: str) -> Profile:
    """Another leader may lay the clue's own cards, or ones like them."""
    profile = defaultdict(float, estimate)
    for said in clue:
        if said.is_denied:
            profile.pop(said.card, None)
            if opposite := meanings.cards(language).opposite.get(said.card):
                profile[opposite] += _OPPOSITE_OF_DENIED
        else:
            profile[said.card] += _POINTED_AT if said.is_pointed_at else _IN_CLUE
            for card in _near_cards(said.card, language):
                profile[card] += _NEAR_CLUE_CARD
    return profile


class Estimates:
    """The table's profiles of some words. It is large, so it is read through and not kept."""

    def __init__(self, language: str) -> None:
        self._language = get_language(language)
        self._rows: dict[str, str] = {}

    @classmethod
    def read(cls, texts: Iterable[str], language: str) -> Steps[Self]:
        # Unlike a set, a dict of plain values costs the garbage collector nothing.
        estimates, wanted = cls(language), dict[str, None]()
        for text in texts:
            wanted.update(dict.fromkeys(estimates._keys(text)))
            yield
        source = meanings.folder(language) / "profiles.tsv.gz"
        with source.open("rb") as packed, gzip.open(packed, "rt", encoding="utf-8") as lines:
            for line in lines:
                key, _, row = line.partition("\t")
                if key in wanted:
                    estimates._rows[key] = row
                yield
        return estimates

    def knows(self, text: str) -> bool:
        return bool(self._rows_of(text))

    def of(self, text: str) -> Profile:
        rows = self._rows_of(text)
        profile: Profile = defaultdict(float)
        for row in rows:
            for cell in row.split():
                # A card, then a digit: the square root of its likelihood, in ninths.
                profile[cell[:-1]] += (int(cell[-1]) / 9) ** 2 / len(rows)
        return profile

    def _keys(self, text: str) -> Iterator[str]:
        words = self._language.words(text)
        for word in ("".join(words), *words):
            yield from self._forms(word)

    def _rows_of(self, text: str) -> list[str]:
        """The row of the whole text, or else those of its words if most of them have one."""
        words = self._language.words(text)
        if whole := self._row("".join(words)):
            return [whole]
        parts = [word for word in words if word not in self._language.clue_rules.function_words]
        rows = list(filter(None, map(self._row, parts)))
        return rows if 2 * len(rows) > len(parts) else []

    def _row(self, word: str) -> str | None:
        return next(filter(None, map(self._rows.get, self._forms(word))), None)

    def _forms(self, word: str) -> tuple[str, ...]:
        """The word, then what its singular may be. A dictionary would take seconds for a pack."""
        endings = meanings.cards(self._language.code).plural_endings
        return word, *(word.removesuffix(ending) for ending in endings)


@lru_cache(maxsize=1024)
def _near_cards(card: str, language: str) -> list[str]:
    row = meanings.nearest(language).get(card) or ""
    return row.split()[1 : 1 + _NEAR_CARDS]
