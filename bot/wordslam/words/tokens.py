"""Cutting chat into plain, lower-case words."""

import re
from typing import TypeAlias

from wordslam.words.folding import decompose

Words: TypeAlias = tuple[str, ...]

# Discord's longest message. Decomposing can make a text eighteen times as long, hence a cap.
LONGEST_MESSAGE = 4000

_MARKUP = re.compile(
    r"""
      <(?:@[!&]?|\#|a?:\w{1,32}:|t:)\d+(?::\w)?>        # mention, custom emoji, timestamp
    | (?<=\])\(<?https?://[^\s()]*\)                    # the target of a masked link
    | (?<=\s):\w{1,32}: | (?<!\S)@\w+                   # emoji or mention that stayed text
    | (?<!\w)(?:[:;=]['-]?[DdPpOoSs3]+|</?3+|[oO][._][oO]|T_T)(?!\w)
    """,
    re.VERBOSE,
)
_UMLAUT = re.compile("(?<=[aou])\N{COMBINING DIAERESIS}")
_SILENT = re.compile("[\u00ad\u0300-\u036f\u200b-\u200d\u2060\ufeff]")
_JOINERS = re.compile(
    r"""
      (?<=[^\W_])['‘’`](?=[^\W_])                       # it's, Rubik’s
    | (?<=(?<!\S)[a-z])-(?=[a-z])                       # the A of "A-Team" is no article
    | (?<=\d)[.,](?=\d{3}(?!\d))                        # 1,000
    """,
    re.VERBOSE,
)
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
_ORDINAL_DOT = re.compile(r"(?<=\d)\.(?= ?[a-z])")
_WORD = re.compile(r"\d+(?:\.\d+|(?:st|nd|rd|th)(?![a-z]))?|[^\W\d_]+")


def strip_markup(message: str) -> str:
    """Remove the markup that has letters or digits in it; the rest is punctuation anyway."""
    return _MARKUP.sub(" ", message[:LONGEST_MESSAGE])


def words_of(text: str, *, german: bool = False) -> Words:
    """The words and numbers of a text. German spells out its umlauts and reads "3." as "3th"."""
    text = decompose(text[:LONGEST_MESSAGE].replace("´", "'"))[: 2 * LONGEST_MESSAGE]
    if german:
        text = _ORDINAL_DOT.sub("th ", _UMLAUT.sub("e", text))
    text = _JOINERS.sub("", _SILENT.sub("", text))
    return tuple(_WORD.findall(_DECIMAL_COMMA.sub(".", text)))
