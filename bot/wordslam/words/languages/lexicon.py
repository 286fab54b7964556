"""Which strings are real words. It is what tells "house" for "horse" from "hrose"."""

import gzip
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from itertools import groupby, product
from typing import Self

from rapidfuzz import process
from rapidfuzz.distance import OSA

from wordslam.languages import folder
from wordslam.steps import Steps

_BATCH = 8000  # characters, which take well under a millisecond
_GROUPED_BY = 3  # letters


class Usage(StrEnum):
    """Why a word is in `words.tsv.gz`."""

    FREQUENT = "frequent"  # so common that it turns up in any talk
    COMMON = "common"  # other everyday words and well-known names
    RARE = "rare"  # in a dictionary, though not in simplemma's
    SEEN = "seen"  # a lesser name or brand, or a popular misspelling


class Lexicon:
    """A language's tables, spelt as `Language.words` does. `read` fills them."""

    def __init__(self, look_up: Callable[[str], Iterable[str]] | None = None) -> None:
        self._look_up = look_up
        self._forms: dict[str, str] = {}
        self._classes: dict[str, str] = {}
        # One string for each group of rows takes a tenth of the memory that a set or dict would.
        self._words: defaultdict[tuple[str, int], str] = defaultdict(lambda: " ")
        self._lemmas: defaultdict[str, str] = defaultdict(lambda: "\n")

    def read(self, language: str) -> Steps[Self]:
        for name, table in (("forms", self._forms), ("classes", self._classes)):
            for rows in row_batches(language, name):
                table.update(rows)
                yield
        for rows in row_batches(language, "words"):
            groups = defaultdict(list)
            for word, usage in rows:
                groups[usage, len(word)].append(word)
            for group, words in groups.items():
                self._words[group] += f"{' '.join(words)} "
            yield
        for rows in row_batches(language, "lemmas"):
            for start, alike in groupby(rows, key=lambda row: row[0][:_GROUPED_BY]):
                self._lemmas[start] += "".join(f"{word}\t{lemmas}\n" for word, lemmas in alike)
            yield
        return self

    @property
    def is_empty(self) -> bool:
        return not self._words

    def is_common(self, word: str) -> bool:
        return self.is_frequent(word) or self._holds(Usage.COMMON, word)

    def is_frequent(self, word: str) -> bool:
        return self._holds(Usage.FREQUENT, word)

    def is_seen(self, word: str) -> bool:
        return self._holds(Usage.SEEN, word)

    def knows(self, word: str) -> bool:
        """Whether this is a word or name in its own right. Without tables, anything may be."""
        if self.is_empty or self.is_common(word) or self._holds(Usage.RARE, word):
            return True
        # simplemma's dictionary has popular misspellings too, such as "tatoo".
        return self.lemma(word) is not None and not self.is_seen(word)

    def lemma(self, word: str) -> str | None:
        return next(self.lemmas(word), None)

    def lemmas(self, word: str) -> Iterator[str]:
        """The dictionary forms of the word, likeliest first."""
        if self._look_up:
            return iter(self._look_up(word))
        _, found, rest = self._lemmas.get(word[:_GROUPED_BY], "").partition(f"\n{word}\t")
        return iter(rest[: rest.index("\n")].split() if found else ())

    def listed_forms(self, word: str) -> list[str] | None:
        """The word's row in `forms.tsv.gz`: its other number and its other spellings."""
        row = self._forms.get(word)
        return None if row is None else row.split()

    def listed_class(self, word: str) -> str | None:
        """The word's row in `classes.tsv.gz`."""
        return self._classes.get(word)

    def is_term(self, first: str, second: str) -> bool:
        """Whether `classes.tsv.gz` has the two words as one noun, such as "well water"."""
        return f"{first} {second}" in self._classes

    def common_neighbours(self, word: str) -> Iterator[str]:
        """The common words one edit away."""
        lengths = range(len(word) - 1, len(word) + 2)
        for group in product((Usage.FREQUENT, Usage.COMMON), lengths):
            words = self._words.get(group, "").split()
            found = process.extract(word, words, scorer=OSA.distance, score_cutoff=1, limit=None)
            yield from (neighbour for neighbour, _, _ in found)

    def _holds(self, usage: Usage, word: str) -> bool:
        return f" {word} " in self._words.get((usage, len(word)), "")


def row_batches(language: str, table: str) -> Iterator[list[tuple[str, str]]]:
    """A table's rows, a few hundred at a time. A language may do without any table."""
    source = folder(language, "lexicon") / f"{table}.tsv.gz"
    if not source.is_file():
        return
    with source.open("rb") as packed, gzip.open(packed, "rt", encoding="utf-8") as lines:
        next(lines)  # the licence
        while batch := lines.readlines(_BATCH):
            yield [line.rstrip("\n").partition("\t")[::2] for line in batch]


def rows_of(language: str, table: str) -> Iterator[tuple[str, str]]:
    return (row for batch in row_batches(language, table) for row in batch)
