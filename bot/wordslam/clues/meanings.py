"""A language's lists and tables of meanings, which wordslam_data/meanings.md describes."""

import gzip
import re
import tomllib
from collections.abc import Container, Iterator
from functools import cache
from importlib.resources.abc import Traversable
from typing import Any, NamedTuple

from wordslam import languages
from wordslam.clues import translation
from wordslam.languages import ENGLISH, OTHER
from wordslam.steps import Steps, at_once
from wordslam.words.languages import get_language

_MOST_NEAR_CARDS = 7


def key(text: str, language: str) -> str:
    """A word or card as the tables spell it."""
    return "".join(get_language(language).words(text))


def folder(language: str) -> Traversable:
    """Words of a language that the bot does not know are explained with the English cards."""
    return languages.folder(ENGLISH if language == OTHER else language, "meanings")


def written(language: str, file: str) -> dict[str, Any]:
    """cards.toml or typed.toml. What it says of cards alone, a translated deck has from English."""
    lists = tomllib.loads((folder(language) / file).read_text(encoding="utf-8"))
    if not translation.is_translated(language):
        return lists

    def translated(text: str) -> str:
        return " ".join(translation.of_cards(text.split(), language))

    english, own = written(ENGLISH, file), translation.cards(language)
    for part in english.keys() & {"denials", "passed_over", "general", "loose", "well_estimated"}:
        lists[part] = translated(english[part])
    if "opposites" in english:
        pairs = map(translated, english["opposites"].split(","))
        lists["opposites"] = ",".join(pair for pair in pairs if " " in pair)
        broader = english["broader"].items()
        lists["broader"] = {own[card]: translated(more) for card, more in broader if card in own}
    return lists


def card_keys(language: str) -> dict[str, str]:
    """The key of a translated deck's card for each English one."""
    return {english: key(card, language) for english, card in translation.cards(language).items()}


def in_english(language: str, keys: Container[str] | None = None) -> Steps[dict[str, str]]:
    """The key of the English word for each of these, or for all, that has one."""
    found: dict[str, str] = {}
    for word, english in translation.words(language):
        if (own := key(word, language)) and (keys is None or own in keys):
            found.setdefault(own, key(english, ENGLISH))
        yield
    return found


class Cards(NamedTuple):
    """What `cards.toml` says of a language's cards. meanings.md explains each part."""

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
    lists = written(language, "cards.toml")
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


class NearestCards:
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
def nearest(language: str) -> NearestCards:
    if translation.is_translated(language):
        rows = _translated_nearest(language).items()
        return NearestCards("".join(["\n", *(f"{word}\t{row}\n" for word, row in rows)]).encode())
    return NearestCards(gzip.decompress((folder(language) / "nearest.tsv.gz").read_bytes()))


def _translated_nearest(language: str) -> dict[str, str]:
    """A word gets the cards that list it, then broader ones, then those of its English."""
    lists, known = written(language, "cards.toml"), cards(language)
    own = card_keys(language)
    english = at_once(in_english(language)) | {card: name for name, card in own.items()}
    listed = {card: [card] for card in own.values()}
    for part in ("synonyms", "related"):
        places = (
            (at, key(word, language), key(card, language))
            for card, text in lists[part].items()
            for at, word in enumerate(text.split())
        )
        for _, word, card in sorted(places, key=lambda place: place[0]):
            listed.setdefault(word, []).append(card)
    english_rows = at_once(read_table(ENGLISH, "nearest", set(english.values())))
    rows = dict.fromkeys(known.meaningless, "")
    for word in {**listed, **english}.keys() - (known.meaningless - set(own.values())):
        sure = listed.get(word, [])
        broader = (wider for card in sure for wider in known.broader.get(card, ()))
        theirs = map(own.get, english_rows.get(english.get(word, ""), "").split())
        kept: list[str] = []
        for near in (*sure, *broader, *theirs):
            if near and near not in kept and known.opposite.get(near) not in kept:
                kept.append(near)
        rows[word] = " ".join(kept[:_MOST_NEAR_CARDS])
    # Nothing here says which words are frequent, but short ones tend to be.
    return dict(sorted(rows.items(), key=lambda row: (len(row[0]), row[0])))


def read_table(language: str, name: str, keys: Container[str]) -> Steps[dict[str, str]]:
    """The rows of these words."""
    rows, source = {}, folder(language) / f"{name}.tsv.gz"
    with source.open("rb") as packed, gzip.open(packed, "rt", encoding="utf-8") as lines:
        for line in lines:
            word, _, row = line.partition("\t")
            if word in keys:
                rows[word] = row
            yield
    return rows
