"""The plainest spelling of a text, for telling whether two texts are the same word."""

import unicodedata

# Letters whose stroke or ligature Unicode does not decompose, and an apostrophe it calls a letter.
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ʼ": "'"}
)
_SLICE = 64


def decompose(text: str) -> str:
    """Lower-case a text and part its letters from their accents."""
    # Sorting a run of accents takes quadratic time, so no run may be long.
    slices = (text[start : start + _SLICE] for start in range(0, len(text), _SLICE))
    decomposed = "".join(unicodedata.normalize("NFKD", piece) for piece in slices)
    return decomposed.casefold().translate(_PLAIN_LETTERS)


def fold(text: str) -> str:
    """Drop case, accents, punctuation and spacing: "Crème-Brûlée!" gives "cremebrulee"."""
    return "".join(filter(str.isalnum, decompose(text)))
