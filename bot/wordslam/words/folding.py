"""Plain spellings of a text, for sorting and for telling whether two texts are the same word."""

import re
import unicodedata

# Letters whose stroke or ligature Unicode does not decompose, and an apostrophe it calls a letter.
_PLAIN = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "þ": "th", "ı": "i", "ʼ": "'"}
_NOT_PLAIN = re.compile(f"[{''.join(_PLAIN)}]")
_SLICE = 64

# After a lone letter these make the word, as in C++ and F#. Elsewhere they are punctuation.
_SIGNS = {"+": "plus", "#": "sharp", "♯": "sharp"}
_SYMBOL = re.compile(r"(?<=(?<![\w'’+#])[a-z])(?:\+\+?|[#♯])(?![\w+#])|(?<!\w)[α-ω](?!\w)")

_UMLAUT = re.compile("(?<=[aou])\N{COMBINING DIAERESIS}")
# Marks that writers may leave off. Any other mark, such as a Thai tone, makes a different word.
_ACCENT = re.compile(r"[\u0300-\u036f](?<![иу]\u0306)(?<!і\u0308)")  # й, ў and ї are letters
_DECORATION = re.compile(
    r"""
      [\u0591-\u05bd\u05c1\u05c2\u064b-\u0652\u0670]    # Hebrew and Arabic vowel points
    | [\ufe00-\ufe0f\u20e3]                             # what turns a sign into an emoji
    | (?<=i)\u0307                                      # what lower-casing leaves of Turkish İ
    """,
    re.VERBOSE,
)


def decompose(text: str, *, strokes: bool = False) -> str:
    """Lower-case a text and part its letters from their accents. With `strokes`, ł is no l."""
    # Sorting a run of accents takes quadratic time, so no run may be long.
    slices = (text[start : start + _SLICE] for start in range(0, len(text), _SLICE))
    decomposed = "".join(unicodedata.normalize("NFKD", piece) for piece in slices).casefold()
    return decomposed if strokes else _NOT_PLAIN.sub(lambda letter: _PLAIN[letter[0]], decomposed)


def fold(text: str) -> str:
    """Drop case, every mark, punctuation and spacing: "Crème-Brûlée!" gives "cremebrulee"."""
    if text.isascii() and text.isalnum():
        return text.lower()
    return "".join(filter(str.isalnum, decompose(text)))


def spelling_key(text: str) -> str:
    """The key by which two entries of an English or German list are the same word.

    Like `fold`, but marks that make a different word stay: café is cafe, and Bär is not Bar.
    """
    if text.isascii() and text.isalnum():
        return text.lower()
    letters = without_optional_marks(spell_out_umlauts(spell_out_symbols(decompose(text))))
    return "".join(sign for sign in letters if sign.isalnum() or is_mark(sign))


def spell_out_umlauts(decomposed: str) -> str:
    return _UMLAUT.sub("e", decomposed)


def spell_out_symbols(decomposed: str) -> str:
    """As they are read aloud: "c++" gives "cplusplus", and "sector δ" gives "sector delta"."""
    return _SYMBOL.sub(lambda found: "".join(map(_name_of, found[0])), decomposed)


def _name_of(symbol: str) -> str:
    name = _SIGNS.get(symbol) or unicodedata.name(symbol).split()[-1].lower()
    return name.replace("lamda", "lambda")  # Unicode's own spelling


def without_optional_marks(decomposed: str) -> str:
    return without_decoration(_ACCENT.sub("", decomposed))


def without_decoration(decomposed: str) -> str:
    """Drop the marks that make a different word in no language."""
    return _DECORATION.sub("", decomposed)


def is_mark(sign: str) -> bool:
    return unicodedata.category(sign).startswith("M")
