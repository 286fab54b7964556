"""The sheets of an xlsx file, for `isolation`: a crafted one can abort the process."""

import datetime
import io
import re
import zlib
from collections.abc import Iterator
from functools import reduce
from itertools import islice
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from wordslam.errors import Refusal
from wordslam.packs.limits import LARGEST_UNPACKED, MEGABYTE, MOST_ROWS
from wordslam.packs.problems import PackProblem
from wordslam.packs.reader.rows import Row

_ZIP = b"PK\x03\x04"
_XLS_OR_LOCKED = b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>/]{0,200}>\s*<[vif]')
_LARGEST_AREA = 2_000_000


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS_OR_LOCKED))


def sheets(data: bytes) -> list[list[Row]]:
    """Each sheet's filled rows. A hidden sheet has none."""
    _check_parts(data)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            list(islice(_rows(book.get_sheet_by_name(sheet.name)), MOST_ROWS + 1))
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
            else []
            for sheet in book.sheets_metadata
        ]
    except (MemoryError, KeyboardInterrupt):
        raise
    except BaseException:  # Calamine's panics are no Exception, and have no importable class.
        raise Refusal(PackProblem.BAD_WORKBOOK) from None


def _check_parts(data: bytes) -> None:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
            if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
                raise Refusal(PackProblem.UNPACKS_TOO_LARGE, most=LARGEST_UNPACKED // MEGABYTE)
            for part in parts:
                if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise Refusal(PackProblem.BAD_WORKBOOK)
                # A part that understates its size is cut there, and fails its checksum.
                with archive.open(part) as file:
                    _check_area(file.read(part.file_size + 1))
    except (BadZipFile, EOFError, OverflowError, RuntimeError, ValueError, zlib.error):
        raise Refusal(PackProblem.BAD_WORKBOOK) from None


def _check_area(xml: bytes) -> None:
    """Calamine keeps a place for every cell up to the farthest, filled or not."""
    height = width = 0
    for cell in _FILLED_CELL.finditer(xml):
        width = max(width, reduce(lambda n, letter: 26 * n + letter - ord("@"), cell[1], 0))
        height = max(height, int(cell[2]))
        if width * height > _LARGEST_AREA:
            raise Refusal(PackProblem.FAR_CELL, cell=(cell[1] + cell[2]).decode())


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    for line, row in enumerate(sheet.to_python(skip_empty_area=False), start=1):
        if values := {n: value for n, value in enumerate(row) if str(value).strip()}:
            yield Row(
                line,
                {n: _text(value) for n, value in values.items()},
                len(row),
                dates=frozenset(n for n, value in values.items() if _is_date(value)),
                numbers=frozenset(n for n, value in values.items() if _is_doubtful(value)),
            )


def _text(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime.time(second=0):
            return f"{value.hour}:{value.minute:02}"
    return str(value).strip()


def _is_date(value: object) -> bool:
    return isinstance(value, datetime.date | datetime.timedelta)


def _is_doubtful(value: object) -> bool:
    return isinstance(value, int | float) and (value < 10 or value % 1 != 0)
