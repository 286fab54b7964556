"""A language's spelling and word forms, from its `grammar.toml`. The Spanish one explains each."""

import re
from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from typing import Any, Self, TypeAlias

from msgspec import Struct

Endings: TypeAlias = Mapping[str, tuple[str, ...]]
"""What each ending of a word may become. The longest ending that fits is the one that holds."""

_SHORTEST_SINGULAR = 3


class MarksCount(StrEnum):
    """When an accent or other mark makes a different word."""

    NEVER = auto()
    BY_DICTIONARY = auto()
    ALWAYS = auto()


class Grammar(Struct, frozen=True):
    marks_count: MarksCount
    vowels: str
    elision: re.Pattern[str]
    elided_articles: frozenset[str]
    ordinal_sign: re.Pattern[str]
    numbers: Mapping[str, int]
    plurals: Endings
    diminutives: Endings
    adverb_endings: tuple[str, ...]
    laughter: re.Pattern[str]
    asking_denial: re.Pattern[str]
    alike_consonants: Mapping[int, str | None]  # for `str.translate`
    sounds: tuple[tuple[re.Pattern[str], str], ...]
    neighbouring_keys: frozenset[tuple[str, str]]

    @classmethod
    def read(cls, table: Mapping[str, Any]) -> Self:
        """Whatever is left out is not guessed at."""

        def listed(key: str) -> list[str]:
            return str(table.get(key, "")).replace(",", " ").split()

        def endings(key: str) -> Endings:
            rules = sorted(table.get(key, {}).items(), key=lambda rule: -len(rule[0]))
            return {ending: tuple(changed.replace(",", " ").split()) for ending, changed in rules}

        alike = {ord(letter): group[0] for group in listed("alike_consonants") for letter in group}
        vowels = table.get("vowels", "aeiouy")
        unheard = dict.fromkeys(map(ord, vowels + table.get("weak_consonants", "")))
        return cls(
            marks_count=MarksCount(table.get("marks_count", MarksCount.ALWAYS)),
            vowels=vowels,
            elision=re.compile(rf"\b({any_of(listed('elisions'))})['‘’`](?=\w)"),
            elided_articles=frozenset(listed("elided_articles")),
            ordinal_sign=re.compile(rf"(?<=\d)(?:{table.get('ordinal_sign', any_of([]))})"),
            numbers=table.get("numbers", {}),
            plurals=endings("plurals"),
            diminutives=endings("diminutives"),
            adverb_endings=tuple(listed("adverb_endings")),
            laughter=re.compile(table.get("laughter", any_of([]))),
            asking_denial=re.compile(
                rf"\b(?:{any_of(listed('asking_denials'))})\b(?=[^,.;!?\n]{{0,80}}\?)",
                re.IGNORECASE,
            ),
            alike_consonants={**alike, **unheard},
            sounds=tuple((re.compile(spelt), said) for spelt, said in table.get("sounds", ())),
            neighbouring_keys=frozenset(_neighbouring_keys(table.get("keyboard", ()))),
        )


def any_of(patterns: list[str]) -> str:
    """A pattern for any of these, which matches nothing if there are none."""
    return "|".join(patterns) or "(?!)"


def with_endings(word: str, unmarked: str, endings: Endings) -> Iterator[str]:
    """The word with its ending changed. `unmarked` is the same word without its marks."""
    if (ending := next(filter(unmarked.endswith, endings), None)) is None:
        return
    for changed in endings[ending]:
        if changed.startswith(ending):  # a mark in the ending stays: "papás"
            yield word + changed.removeprefix(ending)
        else:
            yield word[: len(word) - len(ending)] + changed


def without_endings(word: str, endings: Endings) -> Iterator[str]:
    """What the word might have been before its ending changed."""
    for ending, changes in endings.items():
        for changed in filter(word.endswith, changes):
            if len(before := word.removesuffix(changed) + ending) >= _SHORTEST_SINGULAR:
                yield before


def _neighbouring_keys(rows: list[str]) -> Iterator[tuple[str, str]]:
    """Each row is set half a key to the right of the one above."""
    places = {(row, at): key for row, keys in enumerate(rows) for at, key in enumerate(keys)}
    for (row, at), key in places.items():
        for beside in filter(
            None, map(places.get, ((row, at + 1), (row + 1, at - 1), (row + 1, at)))
        ):
            yield from ((key, beside), (beside, key))
