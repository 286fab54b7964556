"""Anki's "Notes in Plain Text": a table below lines such as `#separator:tab` that describe it."""

import re
from itertools import islice, takewhile

from wordslam.packs.cells import clean
from wordslam.packs.limits import MOST_ROWS
from wordslam.packs.reader import columns, rows
from wordslam.packs.reader.columns import Columns
from wordslam.packs.reader.rows import SEPARATORS, Row

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column):(.*)"
)
_SEPARATORS = {"comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_SOUND = re.compile(r"\[sound:[^][]*\]")


def table(lines: list[str]) -> tuple[list[Row], Columns] | None:
    """None if the lines are no such export."""
    found = [m for m in takewhile(bool, map(_SETTING.fullmatch, lines)) if m]
    if not found:
        return None
    settings = {m[1]: m[2].strip(" ") for m in found}
    named = settings.get("separator", "").lower()
    separator = named if named in list(SEPARATORS) else _SEPARATORS.get(named, "\t")
    notes = rows.delimited([""] * len(found) + lines[len(found) :], separator)
    body = [row for row in map(_without_markup, islice(notes, MOST_ROWS + 1)) if row.cells]
    ankis_own = frozenset(
        int(number[:4]) - 1
        for name, number in settings.items()
        if name.endswith(" column") and number.strip().isdecimal()
    )
    names = settings["columns"].split(separator) if "columns" in settings else []
    header = Row(0, dict(enumerate(names)), max((row.width for row in body), default=0))
    return body, columns.under_header(header, body, ankis_own)


def _without_markup(row: Row) -> Row:
    cells = {n: clean(_SOUND.sub("", cell)) for n, cell in row.cells.items()}
    return row._replace(cells={n: cell for n, cell in cells.items() if cell})
