"""The bot's wording, and players' text made harmless."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from functools import cache, reduce
from typing import Any

from babel.dates import format_date
from babel.numbers import format_decimal

from wordslam.errors import Refusal
from wordslam.languages import ENGLISH, OTHER, cldr, own_name
from wordslam.screens.languages import Line, locale, spoken
from wordslam.words.visible import visible

# Escaped, these would be harmless, but only noise.
_LINKS_AND_MENTIONS = re.compile(r"https?://\S+|<[^<>\s]*\d{15,}>")
# discord.py's escaping misses links, mentions, timestamps and lists.
_MARKS = re.compile(r"[\\*_~`|\[\]<>#:/]|^[-+]")
_NUMBERED = re.compile(r"^\d+(?=[.)] )")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_FROM_PLAYERS = ("typed", "name")
# Other blanks hold ids, timestamps and line numbers, whose digits must not be grouped.
_QUANTITIES = ("count", "most")


def say(key: str, /, **values: Any) -> str:
    """The locale's line for `section.name`. Players' text must have been through `plain`.

    A line with plural forms goes by `count`, or by the blank that its `by` names.
    """
    language, line = _line(spoken(), key)
    if isinstance(line, dict):
        category = cldr(language).plural_form(values[line.get("by", "count")])
        line = line.get(category) or line["other"]
    for blank in _QUANTITIES:
        if isinstance(values.get(blank), int):
            values[blank] = number(values[blank])
    return line.format_map(values)


@cache
def _line(language: str, key: str) -> tuple[str, Line]:
    """With the language that it is in, since an English stand-in has English plurals."""
    section, name = key.split(".")
    if line := locale(language).get(section, {}).get(name):
        return language, line
    return ENGLISH, locale(ENGLISH)[section][name]


def counted(key: str, count: int, **values: object) -> str:
    return say(key, count=count, **values)


def number(value: float, pattern: str | None = None) -> str:
    """With the language's signs for thousands and decimals. The pattern is CLDR's."""
    return format_decimal(value, pattern, locale=cldr(spoken()))


def language_named(language: str) -> str:
    if language == OTHER:
        return say("packs.other_language")
    name: str = cldr(spoken()).languages.get(language) or own_name(language)
    return name


def day_and_month(day: date) -> str:
    return format_date(day, say("language.day_and_month"), locale=cldr(spoken()))


def listed(items: Iterable[str]) -> str:
    """With the language's comma and no "and", as many lists are rosters or are cut short."""
    first, *rest = list(items) or [""]
    pair: str = cldr(spoken()).list_patterns["standard"]["middle"]
    return reduce(pair.format, rest, first)


def plain(text: str, limit: int = 32) -> str:
    """A player's text as they wrote it, but unable to ping, link or format."""
    if text.isascii() and text.isalnum() and len(text) <= limit:
        return text
    kept = label(_LINKS_AND_MENTIONS.sub(" ", text), limit)
    # The limit counts the backslashes and isolating marks too, since Discord's own limits do.
    while len(escaped := word(kept)) > limit:
        kept = label(kept, len(kept) - 1)
    return escaped


def label(text: str, limit: int = 32) -> str:
    """A player's text for a menu or a button, where Discord reads no Markdown."""
    kept = visible(text)
    return visible(kept[: limit - 1]) + "…" if len(kept) > limit else kept or "…"


def word(text: str) -> str:
    """A word to be guessed, as text. Unlike `plain` it is never shortened."""
    if text.isalpha():
        return isolated(text)
    text = " ".join(_DIRECTION_CONTROLS.sub("", text).split())
    escaped = _NUMBERED.sub(r"\g<0>\\", _MARKS.sub(r"\\\g<0>", text))
    return isolated(escaped.replace("@", "@\N{ZERO WIDTH SPACE}"))


def capitals(text: str) -> str:
    """A word to be guessed, as a card or a result shows it."""
    return word(text.upper())


def isolated(text: str) -> str:
    """Unless fenced off, right-to-left text changes places with the numbers and names beside it."""
    if text.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


def names(people: Iterable[str]) -> str:
    return listed(map(plain, people))


def lines(*parts: object) -> str:
    """The parts that are not empty, a line each."""
    return "\n".join(str(part) for part in parts if part)


def advice(refusal: Refusal) -> str:
    details = {k: plain(str(v)) if k in _FROM_PLAYERS else v for k, v in refusal.details.items()}
    if "pack" in details:
        details["pack"] = isolated(str(details["pack"]))
    if "team" in details:
        details["team"] = say(f"team.{details['team']}")
    return say(f"refusal.{refusal.why}", **details)
