"""Cutting chat into plain, lower-case words."""

import re
from typing import TypeAlias

from wordslam.words.folding import is_mark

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
_LINK = re.compile(r"(?:https?://|www\.)\S+")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff]")
_JOINERS = re.compile(
    r"""
      (?<=[^\W_])['‘’`](?=[^\W_])                       # it's, Rubik’s
    | (?<=(?<!\S)[a-z])-(?=[a-z])                       # the A of "A-Team" is no article
    | (?<=\d)[.,](?=\d{3}(?!\d))                        # 1,000
    """,
    re.VERBOSE,
)
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
# `\w` leaves out marks, such as Thai tones and Hindi vowels. These blocks hold nearly all.
_MARKS = "".join(filter(is_mark, map(chr, (*range(0x300, 0x1E00), *range(0x3099, 0x309B)))))
_WORD = re.compile(rf"\d+(?:\.\d+|(?:st|nd|rd|th)(?![a-z]))?|(?:[^\W\d_]+[{_MARKS}]*)+")


def strip_markup(message: str) -> str:
    """Remove the markup that has letters or digits in it; the rest is punctuation anyway."""
    message = message[:LONGEST_MESSAGE]
    return message if message.isalpha() else _MARKUP.sub(" ", message)


def strip_links(message: str) -> str:
    return _LINK.sub(" ", message)


def mask_markup(message: str) -> str:
    """The message at its length, with no punctuation left in its markup and links."""
    for pattern in (_MARKUP, _LINK):
        message = pattern.sub(lambda found: "_" * len(found[0]), message)
    return message


def words_of(spelt: str) -> Words:
    """The words and numbers of a text that `Language.spell` has put into lower case."""
    text = _JOINERS.sub("", _INVISIBLE.sub("", spelt))
    return tuple(_WORD.findall(_DECIMAL_COMMA.sub(".", text)))
