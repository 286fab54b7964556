"""Which strings are real words. It is what tells "house" for "horse" from "hrose"."""

import gzip
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from itertools import product

from rapidfuzz import process
from rapidfuzz.distance import OSA
from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

from wordslam.languages import folder


class Usage(StrEnum):
    """Why a word is in `words.tsv.gz`."""

    FREQUENT = "frequent"  # so common that it turns up in any talk
    COMMON = "common"  # other everyday words and well-known names
    RARE = "rare"  # in a dictionary, though not in simplemma's
    SEEN = "seen"  # a lesser name or brand, or a popular misspelling


class Lexicon:
    """simplemma's dictionary and the language's own tables, spelt as `Language.words` does."""

    def __init__(self, language: str, dictionary_spellings: Callable[[str], Iterable[str]]) -> None:
        self._dictionary_spellings = dictionary_spellings
        self._lemmas = LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language)
        self._forms = dict(_rows(language, "forms"))
        self._classes = dict(_rows(language, "classes"))
        # One string for each usage and length takes a tenth of the memory that a set would.
        groups: defaultdict[tuple[Usage, int], list[str]] = defaultdict(list)
        for word, usage in _rows(language, "words"):
            groups[Usage(usage), len(word)].append(word)
        self._words = {key: f" {' '.join(words)} " for key, words in groups.items()}

    def is_common(self, word: str) -> bool:
        return self.is_frequent(word) or self._holds(Usage.COMMON, word)

    def is_frequent(self, word: str) -> bool:
        return self._holds(Usage.FREQUENT, word)

    def is_seen(self, word: str) -> bool:
        return self._holds(Usage.SEEN, word)

    def knows(self, word: str) -> bool:
        """Whether this is a word or name in its own right."""
        if self.is_common(word) or self._holds(Usage.RARE, word):
            return True
        # simplemma's dictionary has popular misspellings too, such as "tatoo".
        return self.lemma(word) is not None and not self.is_seen(word)

    def lemma(self, word: str) -> str | None:
        return next(self.lemmas(word), None)

    def lemmas(self, word: str) -> Iterator[str]:
        """The dictionary forms of the word, read in lower case and with a capital."""
        for spelling in self._dictionary_spellings(word):
            yield from filter(None, map(self._lemmas.get, (spelling, spelling.capitalize())))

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


def _rows(language: str, table: str) -> Iterator[tuple[str, str]]:
    source = folder(language, "lexicon") / f"{table}.tsv.gz"
    if table == "classes" and not source.is_file():  # a language's grammar may do without
        return
    with source.open("rb") as packed, gzip.open(packed, "rt", encoding="utf-8") as lines:
        next(lines)  # the licence
        for line in lines:
            word, _, value = line.rstrip("\n").partition("\t")
            yield word, value
