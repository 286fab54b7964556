"""The bot's wording, and players' text made harmless."""

import re
from collections.abc import Iterable
from functools import cache

from wordslam.games.refusal import Refusal
from wordslam.screens.languages import LANGUAGES, locale, spoken
from wordslam.words.visible import visible

# Escaped, these would be harmless, but only noise.
_LINKS_AND_MENTIONS = re.compile(r"https?://\S+|<[^<>\s]*\d{15,}>")
# discord.py's escaping misses links, mentions, timestamps and lists.
_MARKS = re.compile(r"[\\*_~`|\[\]<>#:/]|^[-+]")
_NUMBERED = re.compile(r"^\d+(?=[.)] )")
_FROM_PLAYERS = ("typed", "name")


def say(key: str, /, **values: object) -> str:
    """The locale's line for `section.name`. Players' text must have been through `plain`."""
    return _line(spoken(), key).format_map(values)


@cache
def _line(language: str, key: str) -> str:
    section, name = key.split(".")
    return locale(language).get(section, {}).get(name) or locale(LANGUAGES[0])[section][name]


def plain(text: str, limit: int = 32) -> str:
    """A player's text as they wrote it, but unable to ping, link or format."""
    if text.isascii() and text.isalnum() and len(text) <= limit:
        return text
    kept = label(_LINKS_AND_MENTIONS.sub(" ", text), limit)
    # The limit counts the backslashes too, since Discord's own limits do.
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
        return text
    escaped = _NUMBERED.sub(r"\g<0>\\", _MARKS.sub(r"\\\g<0>", " ".join(text.split())))
    return escaped.replace("@", "@\N{ZERO WIDTH SPACE}")


def counted(key: str, count: int, **values: object) -> str:
    """A line with a `{count}`, which has a singular of its own under `key_one`."""
    return say(f"{key}_one" if count == 1 else key, count=count, **values)


def names(people: Iterable[str]) -> str:
    return ", ".join(map(plain, people))


def lines(*parts: object) -> str:
    """The parts that are not empty, a line each."""
    return "\n".join(str(part) for part in parts if part)


def advice(refusal: Refusal) -> str:
    details = {k: plain(str(v)) if k in _FROM_PLAYERS else v for k, v in refusal.details.items()}
    if "team" in details:
        details["team"] = say(f"team.{details['team']}")
    return say(f"refusal.{refusal.why}", **details)
