"""Finding what is left of deleted rows in the database's file.

With `secure_delete`, SQLite overwrites a row that it deletes. But when it moves rows between pages
it now and then leaves a copy in a page's unallocated region, which only VACUUM clears.
"""

import struct
from collections.abc import Collection
from typing import BinaryIO

# By a page's first byte. Other pages are no part of a b-tree, and have no such region.
_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}
_PAGES_AT_ONCE = 256


def forms_of(discord_id: int) -> list[bytes]:
    """An id as it is stored in a column, and in JSON."""
    return [discord_id.to_bytes(8).lstrip(b"\0"), str(discord_id).encode()]


def are_left(file: BinaryIO, page_size: int, traces: Collection[bytes]) -> bool:
    file.seek(0)
    while pages := file.read(page_size * _PAGES_AT_ONCE):
        unallocated = b"".join(_unallocated(pages, at) for at in range(0, len(pages), page_size))
        if any(trace in unallocated for trace in traces):
            return True
    return False


def _unallocated(pages: bytes, at: int) -> bytes:
    if (header := _HEADER_BYTES.get(pages[at])) is None:
        return b""
    cells, content = struct.unpack_from(">HH", pages, at + 3)
    return pages[at + header + 2 * cells : at + (content or 65536)]
