"""The sheets of an xlsx file, read within bounds."""

import io
import re
import subprocess
import sys
import zlib
from functools import reduce
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec

from wordslam.games.refusal import Refusal
from wordslam.packs.findings import Flaw
from wordslam.packs.limits import LARGEST_UNPACKED, MEGABYTE
from wordslam.packs.rows import Row

_ZIP = b"PK\x03\x04"
_XLS_OR_LOCKED = b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>/]{0,200}>\s*<[vif]')
_LARGEST_AREA = 2_000_000
_SECONDS = 30


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS_OR_LOCKED))


def sheets(data: bytes) -> list[list[Row]]:
    """Each sheet's filled rows. A hidden sheet has none."""
    _check_parts(data)
    # Where calamine runs out of memory it aborts its process, which must not be the bot's.
    command = [sys.executable, "-P", "-m", "wordslam.packs.workbook_worker"]
    try:
        worker = subprocess.run(
            command, input=data, capture_output=True, timeout=_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise Refusal(Flaw.BAD_WORKBOOK) from None
    return msgspec.json.decode(worker.stdout, type=list[list[Row]])


def _check_parts(data: bytes) -> None:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
            if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
                raise Refusal(Flaw.UNPACKS_TOO_LARGE, most=LARGEST_UNPACKED // MEGABYTE)
            for part in parts:
                if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise Refusal(Flaw.BAD_WORKBOOK)
                # A part that understates its size is cut there, and fails its checksum.
                with archive.open(part) as file:
                    _check_area(file.read(part.file_size + 1))
    except (BadZipFile, EOFError, OverflowError, RuntimeError, ValueError, zlib.error):
        raise Refusal(Flaw.BAD_WORKBOOK) from None


def _check_area(xml: bytes) -> None:
    """Calamine keeps a place for every cell up to the farthest, filled or not."""
    height = width = 0
    for cell in _FILLED_CELL.finditer(xml):
        width = max(width, reduce(lambda n, letter: 26 * n + letter - ord("@"), cell[1], 0))
        height = max(height, int(cell[2]))
        if width * height > _LARGEST_AREA:
            raise Refusal(Flaw.FAR_CELL, cell=(cell[1] + cell[2]).decode())
