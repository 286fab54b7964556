"""What people call the columns and the levels, in English and German."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import TypeVar

from wordslam.games.cards import Level
from wordslam.words.folding import fold

T = TypeVar("T")
_LONGEST_LABEL = 60


class Role(Enum):
    """In order of precedence: "Alternative words" are aliases."""

    ALIASES = auto()
    CLUE = auto()
    LEVEL = auto()
    WORD = auto()


def _spellings(names: Mapping[T, str]) -> dict[str, T]:
    """Umlauts may be written out."""
    return {
        fold(spelling) or spelling: meaning
        for meaning, listed in names.items()
        for name in listed.split()
        for spelling in (name, name.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue"))
    }


_ROLES = _spellings(
    {
        Role.ALIASES: """alias aliases aliase aliasse aka also-accept also-accepted accept accepted
            also-known-as alt alternate alternates alternative alternatives alternativen synonym
            synonyms synonyme variants varianten other-answers other-names other-spellings
            auch-richtig auch-gültig auch-erlaubt auch-akzeptiert auch-akzeptieren""",
        Role.CLUE: "clue clues hint hints hinweis hinweise tipp tipps erklärung erklärkarten",
        Role.LEVEL: """level levels lvl difficulty diff tier colour color stufe stufen niveau
            schwierigkeit schwierigkeitsgrad schwierigkeitsstufe farbe""",
        Role.WORD: """word words word-list answer answers term terms phrase phrases solution wort
            wörter worte wortliste begriff begriffe antwort antworten lösung lösungswort ratewort
            ratebegriff suchbegriff suchwort""",
    }
)
_LEVELS = _spellings(
    {
        Level.BEGINNER: """beginner beginners intro novice very-easy green anfänger einsteiger
            einstieg sehr-leicht grün 1 🟢 🟩""",
        Level.EASY: "easy yellow leicht einfach gelb 2 🟡 🟨",
        Level.EXPERIENCED: """experienced medium intermediate advanced red erfahren erfahrene
            fortgeschritten fortgeschrittene geübt mittel rot 3 🔴 🟥""",
        Level.EXPERT: """expert experts hard difficult black experte experten profi schwer schwierig
            schwarz 4 ⚫ ⬛""",
    }
)


def role(cell: str) -> Role | None:
    return _ROLES.get(fold(cell)) if len(cell) <= _LONGEST_LABEL else None


def role_within(cell: str) -> Role | None:
    """Also for a header with more to it, such as "Word (required)" or "alias_2"."""
    found = {role(part) for part in (cell, *re.findall(r"[^\W\d_]+", cell[:_LONGEST_LABEL]))}
    return next((role for role in Role if role in found), None)


@lru_cache(maxsize=256)
def level(cell: str) -> Level | None:
    """By name, colour or number, or by several that agree, as in "2 - Easy (yellow)"."""
    if len(cell) > _LONGEST_LABEL:
        return None
    cell = re.sub(r"[.,]0+$|\ufe0f", "", cell)
    if whole := _LEVELS.get(fold(cell) or cell):
        return whole
    parts = (part for part in re.findall(r"\w+", cell) if role(part) is not Role.LEVEL)
    found = {_LEVELS.get(fold(part)) for part in parts}
    return found.pop() if len(found) == 1 else None
