"""A file's bytes as text, as editors and spreadsheets save it."""

from typing import NamedTuple

import charset_normalizer

# With further code pages to choose from, short German lists come out garbled.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


class Decoded(NamedTuple):
    text: str
    """Without a byte order mark."""
    is_unicode: bool
    """If not, it was read as Western Windows text, and letters outside ASCII may be wrong."""


def decode(data: bytes) -> Decoded | None:
    """None if the bytes are text in none of the encodings."""
    matches = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1)
    # Not `best()`, which takes short UTF-8 with an arrow in it for Windows text.
    readings = (Decoded(str(match), match.encoding.startswith("utf")) for match in matches)
    return max(readings, key=lambda reading: reading.is_unicode, default=None)
