"""Plain spellings of a text, for sorting and for telling whether two texts are the same word."""

import re
import unicodedata

# Letters whose stroke or ligature Unicode does not decompose, and an apostrophe it calls a letter.
_PLAIN = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "þ": "th", "ı": "i", "ʼ": "'"}
_NOT_PLAIN = re.compile(f"[{''.join(_PLAIN)}]")
_SLICE = 64

_UMLAUT = re.compile("(?<=[aou])\N{COMBINING DIAERESIS}")
# Marks that writers may leave off. Any other mark, such as a Thai tone, makes a different word.
_OPTIONAL_MARK = re.compile(
    r"""
      [\u0300-\u036f] (?<![иу]\u0306) (?<!і\u0308)      # accents, but й, ў and ї are letters
    | [\u0591-\u05bd\u05c1\u05c2\u064b-\u0652\u0670]    # Hebrew and Arabic vowel points
    | [\ufe00-\ufe0f\u20e3]                             # what turns a sign into an emoji
    """,
    re.VERBOSE,
)


def decompose(text: str) -> str:
    """Lower-case a text and part its letters from their accents."""
    # Sorting a run of accents takes quadratic time, so no run may be long.
    slices = (text[start : start + _SLICE] for start in range(0, len(text), _SLICE))
    decomposed = "".join(unicodedata.normalize("NFKD", piece) for piece in slices)
    return _NOT_PLAIN.sub(lambda letter: _PLAIN[letter[0]], decomposed.casefold())


def fold(text: str) -> str:
    """Drop case, every mark, punctuation and spacing: "Crème-Brûlée!" gives "cremebrulee"."""
    if text.isascii() and text.isalnum():
        return text.lower()
    return "".join(filter(str.isalnum, decompose(text)))


def spelling_key(text: str) -> str:
    """The key by which two entries of a list are the same word.

    Like `fold`, but marks that make a different word stay: café is cafe, and Bär is not Bar.
    """
    if text.isascii():
        return fold(text)
    letters = without_optional_marks(spell_out_umlauts(decompose(text)))
    return "".join(sign for sign in letters if sign.isalnum() or is_mark(sign))


def spell_out_umlauts(decomposed: str) -> str:
    return _UMLAUT.sub("e", decomposed)


def without_optional_marks(decomposed: str) -> str:
    return _OPTIONAL_MARK.sub("", decomposed)


def is_mark(sign: str) -> bool:
    return unicodedata.category(sign).startswith("M")
