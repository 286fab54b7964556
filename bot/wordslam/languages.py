"""The one registry of languages: which there are, and where each keeps its data.

Importing it lists the folders and opens no file.
"""

import re
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Literal

from babel import Locale, localedata

_DATA = files("wordslam_data")
_CODE = re.compile("[a-z]{2,3}")

ENGLISH = "en"
"""It stands in for whatever another language lacks."""
OTHER = "other"
"""That of a pack in any language that the bot does not know."""


def folder(language: str, part: Literal["locales", "lexicon", "meanings"]) -> Traversable:
    return _DATA / part / language


def _found(part: str) -> tuple[str, ...]:
    names = (entry.name for entry in (_DATA / part).iterdir() if entry.is_dir())
    return tuple(sorted(filter(_CODE.fullmatch, names), key=lambda code: (code != ENGLISH, code)))


def _has_words(language: str) -> bool:
    classic = _DATA / "packs" / f"classic-{language}"
    parts = folder(language, "lexicon"), folder(language, "meanings"), classic
    return all(part.is_dir() for part in parts)


LANGUAGES = _found("locales")
"""Those with any wording, English first."""
PLAYABLE = tuple(filter(_has_words, LANGUAGES))
"""Those whose words can be dealt, judged and guessed by bots."""


def with_lexicon() -> tuple[str, ...]:
    """Those that the referee knows."""
    return _found("lexicon")


def played_in(language: str) -> str:
    """The language of the words, for a server whose own may have only wording."""
    return language if language in PLAYABLE else ENGLISH


@cache
def cldr(language: str) -> Locale:
    """What Babel knows of a language: its plurals, numbers, dates, lists and names."""
    return Locale(language if localedata.exists(language) else ENGLISH)


def language_name(language: str, *, spoken: str) -> str:
    name: str = cldr(spoken).languages.get(language, language)
    return name
