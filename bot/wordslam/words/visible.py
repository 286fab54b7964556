"""Text without the characters that hide it, reverse it or pile up over the lines around it."""

import re
import unicodedata
from itertools import groupby

_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
# Letters, marks and symbols that are drawn as nothing.
_BLANK = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
# The flags of England, Scotland and Wales are spelt in invisible tags.
_FLAG_OR_CHARACTER = re.compile("🏴[\U000e0061-\U000e007a]{5}\U000e007f|.", re.DOTALL)
# Accents that go on any letter. The marks of Thai, Hindi and the like come in longer runs.
_ACCENT = re.compile("[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff]")
_MOST_ACCENTS, _MOST_MARKS = 2, 4


def visible(text: str) -> str:
    """On one line. Joined emoji, skin tones and Persian's non-joiner stay as they are."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    characters = _FLAG_OR_CHARACTER.findall(unicodedata.normalize("NFC", text))
    kept = ""
    for are_marks, run in groupby(filter(_shows, characters), key=_is_mark):
        stretch = "".join(run)
        kept += _few(stretch) if are_marks else stretch
    return " ".join(filter(None, map(_trimmed, kept.split())))


def _shows(character: str) -> bool:
    if character.isspace() or character in _JOINERS:
        return True
    return character not in _BLANK and unicodedata.category(character[0]) not in ("Cc", "Cf", "Cs")


def _is_mark(character: str) -> bool:
    return unicodedata.category(character[0]) in ("Mn", "Me")


def _few(marks: str) -> str:
    most = _MOST_ACCENTS if any(map(_ACCENT.match, marks)) else _MOST_MARKS
    return "".join(list(dict.fromkeys(marks))[:most])


def _trimmed(word: str) -> str:
    """A joiner needs a character on each side, and a mark one before it."""
    start = next(
        (n for n, c in enumerate(word) if c not in _JOINERS and not _is_mark(c)), len(word)
    )
    return word[start:].rstrip(_JOINERS)
