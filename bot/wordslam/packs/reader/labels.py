"""What people call the columns and the levels, in English and German."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import TypeVar

from wordslam.clues.cards import Level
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
_LEVEL_NAMES = _spellings(
    {
        Level.BEGINNER: """beginner beginners intro novice very-easy anfänger einsteiger einstieg
            sehr-leicht""",
        Level.EASY: "easy leicht einfach",
        Level.EXPERIENCED: """experienced medium intermediate advanced erfahren erfahrene
            fortgeschritten fortgeschrittene geübt mittel""",
        Level.EXPERT: "expert experts hard difficult experte experten profi schwer schwierig",
    }
)
_COLOURS = _spellings(
    {
        Level.BEGINNER: "green grün 🟢 🟩",
        Level.EASY: "yellow gelb 🟡 🟨",
        Level.EXPERIENCED: "red rot 🔴 🟥",
        Level.EXPERT: "black schwarz ⚫ ⬛",
    }
)
_LEVELS = _LEVEL_NAMES | _COLOURS | {str(n): level for n, level in enumerate(Level, start=1)}
_COLOUR_HEADINGS = {"colour", "color", "farbe"}
_ANSWER_HEADINGS = {"answer", "answers", "solution", "antwort", "antworten", fold("lösung")}
# What other games' tables call their columns. These only show that a row is a header.
_OTHER_HEADINGS = _spellings(
    {
        True: """id no nr number nummer name title titel card karte item thing keyword target guess
            category kategorie topic thema theme type typ tag tags definition description meaning
            bedeutung beschreibung translation übersetzung example beispiel note notes front back
            vorderseite rückseite question frage taboo tabu tabuwort tabuwörter forbidden banned
            verboten english englisch german deutsch count frequency points punkte"""
    }
)


def role(cell: str) -> Role | None:
    return _ROLES.get(fold(cell)) if len(cell) <= _LONGEST_LABEL else None


def role_within(cell: str) -> Role | None:
    """Also for a header with more to it, such as "Word (required)" or "alias_2"."""
    found = {role(part) for part in (cell, *_parts(cell))}
    return next((role for role in Role if role in found), None)


def is_heading(cell: str) -> bool:
    """Whether it is made of what tables call their columns, ours or not: "Banned word 1"."""
    parts = _parts(cell)
    return bool(parts) and all(part in _ROLES or part in _OTHER_HEADINGS for part in parts)


def is_answer(heading: str) -> bool:
    return not _ANSWER_HEADINGS.isdisjoint(_parts(heading))


def is_colour_heading(heading: str) -> bool:
    return not _COLOUR_HEADINGS.isdisjoint(_parts(heading))


def is_level_name(cell: str) -> bool:
    return not _LEVEL_NAMES.keys().isdisjoint(_parts(cell))


def is_colour(cell: str) -> bool:
    return fold(cell) in _COLOURS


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


def _parts(cell: str) -> list[str]:
    return [fold(part) for part in re.findall(r"[^\W\d_]+", cell[:_LONGEST_LABEL])]
