"""Which strings are real words. It is what tells "house" for "horse" from "hrose"."""

import gzip
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA
from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

from wordslam.words.numerals import is_number
from wordslam.words.phrasebook import Language
from wordslam.words.umlauts import dictionary_spellings


class Standing(StrEnum):
    """Why a word is in `words.tsv.gz`."""

    COMMON = "common"  # everyday words and well-known names
    RARE = "rare"  # in a dictionary, though not in simplemma's
    SEEN = "seen"  # in no dictionary: a lesser name or brand, or a popular misspelling


class Lexicon:
    """simplemma's dictionary and our two tables, for words as `words_of` spells them."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._lemmas = LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language)
        self._forms = dict(_rows(language, "forms"))
        # One string for each standing and length takes a tenth of the memory that a set would.
        shelves: defaultdict[tuple[Standing, int], list[str]] = defaultdict(list)
        for word, standing in _rows(language, "words"):
            shelves[Standing(standing), len(word)].append(word)
        self._shelves = {key: f" {' '.join(words)} " for key, words in shelves.items()}

    def is_common(self, word: str) -> bool:
        return self._holds(Standing.COMMON, word)

    def is_seen(self, word: str) -> bool:
        return self._holds(Standing.SEEN, word)

    def is_real(self, word: str) -> bool:
        """Whether this is a word, name, number or initial in its own right."""
        return (
            len(word) <= 2
            or self.is_common(word)
            or self._holds(Standing.RARE, word)
            or is_number(word, self._language)
            or self.lemma(word) is not None
        )

    def lemma(self, word: str) -> str | None:
        return next(self.lemmas(word), None)

    def lemmas(self, word: str) -> Iterator[str]:
        """The dictionary forms of the word, read in lower case and with a capital."""
        spellings = dictionary_spellings(word) if self._language == "de" else (word,)
        for spelling in spellings:
            yield from filter(None, map(self._lemmas.get, (spelling, spelling.capitalize())))

    def listed_forms(self, word: str) -> list[str] | None:
        """The word's row in `forms.tsv.gz`: its other number and its other spellings."""
        row = self._forms.get(word)
        return None if row is None else row.split()

    def common_neighbours(self, word: str) -> Iterator[str]:
        """The common words one edit away."""
        for length in range(len(word) - 1, len(word) + 2):
            words = self._shelves.get((Standing.COMMON, length), "").split()
            found = process.extract(word, words, scorer=OSA.distance, score_cutoff=1, limit=None)
            yield from (neighbour for neighbour, _, _ in found)

    def _holds(self, standing: Standing, word: str) -> bool:
        return f" {word} " in self._shelves.get((standing, len(word)), "")


@cache
def lexicon(language: Language) -> Lexicon:
    return Lexicon(language)


def _rows(language: Language, table: str) -> Iterator[tuple[str, str]]:
    source = files("wordslam_data") / "lexicon" / language / f"{table}.tsv.gz"
    with source.open("rb") as packed, gzip.open(packed, "rt", encoding="utf-8") as lines:
        next(lines)  # the licence
        for line in lines:
            word, _, value = line.rstrip("\n").partition("\t")
            yield word, value
