"""Run by `workbook`: a workbook on standard input, its rows as JSON on standard output."""

import datetime
import io
import sys
from collections.abc import Iterator
from itertools import islice

import msgspec
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from wordslam.packs.limits import LARGEST_UNPACKED, MEGABYTE, MOST_ROWS
from wordslam.packs.rows import Row

_MEMORY = 400 * MEGABYTE


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = [
        list(islice(_rows(book.get_sheet_by_name(sheet.name)), MOST_ROWS + 1))
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        else []
        for sheet in book.sheets_metadata
    ]
    answer = msgspec.json.encode(sheets)
    # Any number of cells can share one long text.
    if len(answer) > LARGEST_UNPACKED:
        sys.exit("The sheets hold too much text.")
    sys.stdout.buffer.write(answer)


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


if __name__ == "__main__":
    main()
