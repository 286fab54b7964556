"""The plainest spelling of a text, for telling whether two texts are the same word."""

import unicodedata

# Letters whose stroke or ligature Unicode does not decompose.
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ʼ": ""}
)


def fold(text: str) -> str:
    """Drop case, accents, punctuation and spacing: "Crème-Brûlée!" gives "cremebrulee"."""
    decomposed = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    return "".join(filter(str.isalnum, decomposed))
