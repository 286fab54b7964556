"""The bot's wording, and players' text made harmless."""

import re
import unicodedata
from collections.abc import Iterable

from wordslam.games.refusal import Refusal
from wordslam.screens.languages import LANGUAGES, locale, spoken

# An allow-list, because discord.py's escaping misses links, mentions, timestamps and lists.
_SAFE_CATEGORIES = ("L", "N", "M", "So")
_SAFE_PUNCTUATION = "'’,-&!?"
# Harmless once their punctuation is gone, but then they are only noise.
_LINKS_AND_MENTIONS = re.compile(r"https?://\S+|<[^<>\s]*\d{15,}>")
_MARKS = re.compile(r"[\\*_~`|\[\]<>#:/]|^[-+]")
_FROM_PLAYERS = ("typed", "name")


def say(key: str, /, **values: object) -> str:
    """The locale's line for `section.name`. Players' text must have been through `plain`."""
    section, name = key.split(".")
    line = locale(spoken()).get(section, {}).get(name) or locale(LANGUAGES[0])[section][name]
    return line.format(**values)


def plain(text: str, limit: int = 32) -> str:
    """A player's text with nothing left that could ping, link or format."""
    if text.isascii() and text.isalnum() and len(text) <= limit:
        return text
    kept = "".join(
        c if c in _SAFE_PUNCTUATION or unicodedata.category(c).startswith(_SAFE_CATEGORIES) else " "
        for c in unicodedata.normalize("NFC", _LINKS_AND_MENTIONS.sub(" ", text))
    )
    # A hyphen at the start of a line would make a list.
    kept = " ".join(kept.split()).lstrip("- ")
    return kept[: limit - 1] + "…" if len(kept) > limit else kept or "…"


def word(text: str) -> str:
    """A word to be guessed, as text. Unlike `plain` it keeps every character: AC/DC, *NSYNC."""
    escaped = _MARKS.sub(r"\\\g<0>", " ".join(text.split()))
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
