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


def folder(language: str, part: Literal["wording", "lexicon", "meanings", "packs"]) -> Traversable:
    return _DATA / language / part


def _having(*parts: str) -> tuple[str, ...]:
    return tuple(code for code in _CODES if all((_DATA / code / part).is_dir() for part in parts))


_CODES = sorted(
    (entry.name for entry in _DATA.iterdir() if _CODE.fullmatch(entry.name)),
    key=lambda code: (code != ENGLISH, code),
)
LANGUAGES = _having("wording")
"""Those with any wording, English first."""
JUDGED = _having("lexicon")
"""Those that the referee knows."""
PLAYABLE = _having("wording", "lexicon", "meanings", "packs/classic")
"""Those whose words can be dealt, judged and guessed by bots."""


def played_in(language: str) -> str:
    """The language of the words, for a server whose own may have only wording."""
    return language if language in PLAYABLE else ENGLISH


@cache
def cldr(language: str) -> Locale:
    """What Babel knows of a language: its plurals, numbers, dates, lists and names."""
    return Locale(language if localedata.exists(language) else ENGLISH)


def own_name(language: str) -> str:
    """From a file, since Babel would load a megabyte for each language that is merely listed."""
    file = _DATA / language / "name.txt"
    return file.read_text(encoding="utf-8").strip() if file.is_file() else language
