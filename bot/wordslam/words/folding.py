"""The plainest spelling of a text, for telling whether two texts are the same word."""

import re
import unicodedata

# Letters whose stroke or ligature Unicode does not decompose, and an apostrophe it calls a letter.
_PLAIN = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "þ": "th", "ı": "i", "ʼ": "'"}
_NOT_PLAIN = re.compile(f"[{''.join(_PLAIN)}]")
_SLICE = 64


def decompose(text: str) -> str:
    """Lower-case a text and part its letters from their accents."""
    # Sorting a run of accents takes quadratic time, so no run may be long.
    slices = (text[start : start + _SLICE] for start in range(0, len(text), _SLICE))
    decomposed = "".join(unicodedata.normalize("NFKD", piece) for piece in slices)
    return _NOT_PLAIN.sub(lambda letter: _PLAIN[letter[0]], decomposed.casefold())


def fold(text: str) -> str:
    """Drop case, accents, punctuation and spacing: "Crème-Brûlée!" gives "cremebrulee"."""
    if text.isascii() and text.isalnum():
        return text.lower()
    return "".join(filter(str.isalnum, decompose(text)))
