"""A file's bytes as text, as editors and spreadsheets save it."""

from typing import NamedTuple

from bs4.dammit import UnicodeDammit


class Decoded(NamedTuple):
    text: str
    """Without a byte order mark."""
    is_unicode: bool
    """If not, its encoding was guessed, and letters outside ASCII may be wrong."""


def decode(data: bytes) -> Decoded:
    # Statistical detectors garble short lists, even in UTF-8. This goes by the byte order mark,
    # and then takes the first encoding that fits.
    read = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"])
    return Decoded(read.unicode_markup or "", (read.original_encoding or "utf").startswith("utf"))
