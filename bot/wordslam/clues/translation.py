"""The English for the cards and words of a language whose classic deck translates classic-en's.

Such a language needs no tables of meanings, as it reaches the English ones through these.
"""

import csv
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache

from wordslam.languages import ENGLISH, folder


@cache
def is_translated(language: str) -> bool:
    about = folder(language, "packs") / "classic" / "pack.toml"
    return about.is_file() and tomllib.loads(about.read_text("utf-8")).get("translated") is True


@cache
def cards(language: str) -> dict[str, str]:
    """The language's card for each English one. They are in the same order."""
    return {
        english[side]: own[side]
        for english, own in zip(_rows(ENGLISH, "cards"), _rows(language, "cards"), strict=True)
        for side in ("word", "other_word")
        if english[side]
    }


def of_cards(english: Iterable[str], language: str) -> list[str]:
    """Without those that only another English deck has."""
    return list(filter(None, map(cards(language).get, english)))


def english_of(row: dict[str, str]) -> str:
    """For a row of words.csv. One with neither `english` nor a clue is spelt as in English."""
    return row["english"] or ("" if row["clue"] else row["word"])


def words(language: str) -> Iterator[tuple[str, str]]:
    """Each word that has an English one, with that. Of two spelt alike, the first holds."""
    if not is_translated(language):
        return
    shared = [row for row in _rows(language, "words") if english_of(row)]
    yield from ((row["word"], english_of(row)) for row in shared)
    yield from everyday_words(language)
    for row in shared:
        yield from ((alias, english_of(row)) for alias in row["aliases"].split("|") if alias)


def everyday_words(language: str) -> Iterator[tuple[str, str]]:
    """Each word of english.txt with its English. A line is `perro, chucho = dog`."""
    source = folder(language, "meanings") / "english.txt"
    for line in source.read_text(encoding="utf-8").splitlines() if source.is_file() else ():
        own, is_pair, english = line.partition("=")
        if is_pair and not line.startswith("#"):
            yield from ((word.strip(), english.strip()) for word in own.split(","))


def _rows(language: str, table: str) -> Iterator[dict[str, str]]:
    source = folder(language, "packs") / "classic" / f"{table}.csv"
    return csv.DictReader(source.read_text(encoding="utf-8").splitlines(), restval="")
