"""The tables in wordslam_data/meanings, which scripts/build_meanings.py makes."""

import gzip
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources.abc import Traversable
from typing import NamedTuple

from wordslam import languages
from wordslam.words.languages import get_language


def key(text: str, language: str) -> str:
    """A word or card as the tables spell it."""
    return "".join(get_language(language).words(text))


def folder(language: str) -> Traversable:
    return languages.folder(language, "meanings")


class Cards(NamedTuple):
    """What `cards.toml` says of a language's cards. The README.md above it explains each part."""

    keys: tuple[str, ...]
    denials: frozenset[str]
    passed_over: frozenset[str]
    broader: dict[str, tuple[str, ...]]
    opposite: dict[str, str]
    forms: dict[str, str]
    not_forms: frozenset[str]
    meaningless: frozenset[str]
    plural_endings: tuple[str, ...]


@cache
def cards(language: str) -> Cards:
    words = get_language(language).words
    lists = tomllib.loads((folder(language) / "cards.toml").read_text(encoding="utf-8"))
    opposite: dict[str, str] = {}
    for one, other in map(words, lists["opposites"].split(",")):
        opposite.setdefault(one, other)
        opposite.setdefault(other, one)
    return Cards(
        keys=tuple(key(card, language) for card in lists["synonyms"]),
        denials=frozenset(words(lists["denials"])),
        passed_over=frozenset(words(lists["passed_over"])),
        broader={key(card, language): words(more) for card, more in lists["broader"].items()},
        opposite=opposite,
        forms={
            form: key(card, language)
            for card, forms in lists["forms"].items()
            for form in words(forms)
        },
        not_forms=frozenset(words(lists["not_forms"])),
        meaningless=frozenset(words(lists["meaningless"])),
        plural_endings=tuple(lists["plural_endings"].split()),
    )


class Table:
    """Rows of a key, a tab and a value, with the most frequent words first."""

    def __init__(self, text: bytes) -> None:
        # Searching one string takes a tenth of the memory that a dict would.
        self._text = text

    def get(self, key: str) -> str | None:
        needle = f"\n{key}\t".encode()
        if (found := self._text.find(needle)) < 0:
            return None
        start = found + len(needle)
        return self._text[start : self._text.index(b"\n", start)].decode()

    def keys_starting_with(self, prefix: str) -> Iterator[str]:
        pattern = b"\n(" + re.escape(prefix.encode()) + b"[^\t]*)"
        return (found[1].decode() for found in re.finditer(pattern, self._text))


@cache
def nearest(language: str) -> Table:
    return Table(gzip.decompress((folder(language) / "nearest.tsv.gz").read_bytes()))
