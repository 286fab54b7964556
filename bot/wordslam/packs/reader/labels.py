"""What people call the columns and the levels, by each language's imports.toml."""

import re
import tomllib
import unicodedata
from enum import StrEnum, auto
from functools import cache, lru_cache
from itertools import pairwise
from typing import Literal

from wordslam.clues.cards import Level
from wordslam.languages import JUDGED, folder
from wordslam.words.folding import fold

_LONGEST_LABEL = 60
_SIGNS = dict(zip("1234🟢🟡🔴⚫🟩🟨🟥⬛", 3 * list(Level), strict=True))


class Role(StrEnum):
    """In order of precedence: "Alternative words" are aliases."""

    ALIASES = auto()
    CLUE = auto()
    LEVEL = auto()
    WORD = auto()


@cache
def _names(section: str) -> dict[str, str]:
    """What each name means, in whichever language. Where two differ, the first language wins."""
    files = (folder(code, "lexicon") / "imports.toml" for code in reversed(JUDGED))
    return {
        fold(spelling): meaning
        for file in files
        if file.is_file()
        for meaning, names in tomllib.loads(file.read_text("utf-8")).get(section, {}).items()
        for name in unicodedata.normalize("NFD", names).split()
        for spelling in (name, name.replace("\N{COMBINING DIAERESIS}", "e"))
    }


def role(cell: str) -> Role | None:
    name = len(cell) <= _LONGEST_LABEL and _names("columns").get(fold(cell))
    return Role(name) if name else None


def role_within(cell: str) -> Role | None:
    """Also for a header with more to it, such as "Word (required)" or "alias_2"."""
    found = {role(part) for part in (cell, *_parts(cell))}
    return next((role for role in Role if role in found), None)


def is_heading(cell: str) -> bool:
    """Whether it is made of what tables call their columns, ours or not: "Banned word 1"."""
    parts = _parts(cell)
    return bool(parts) and all(role(part) or part in _names("headings") for part in parts)


def mentions(cell: str, kind: Literal["question", "answer", "colour", "title"]) -> bool:
    parts = _parts(cell)
    return kind in map(_names("headings").get, [*parts, *map("".join, pairwise(parts))])


def is_level_name(cell: str) -> bool:
    return not _names("levels").keys().isdisjoint(_parts(cell))


def is_colour(cell: str) -> bool:
    return fold(cell) in _names("colours")


@lru_cache(maxsize=256)
def level(cell: str) -> Level | None:
    """By name, colour or number, or by several that agree, as in "2 - Easy (yellow)"."""
    if len(cell) > _LONGEST_LABEL:
        return None
    cell = re.sub(r"[.,]0+$|\ufe0f", "", cell)
    found = {_level(part) for part in re.findall(r"\w+", cell) if role(part) is not Role.LEVEL}
    name = _level(cell) or _names("initials").get(cell.lower()) or (len(found) == 1 and found.pop())
    return Level(name) if name else None


def _level(text: str) -> str | None:
    key = fold(text) or text
    return _SIGNS.get(key) or _names("levels").get(key) or _names("colours").get(key)


def _parts(cell: str) -> list[str]:
    return [fold(part) for part in re.findall(r"[^\W\d_]+", cell[:_LONGEST_LABEL])]
