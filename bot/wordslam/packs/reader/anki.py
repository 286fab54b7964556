"""Anki's "Notes in Plain Text": a table below lines such as `#separator:tab` that describe it."""

import re
from itertools import islice, takewhile

from wordslam.packs.limits import MOST_ROWS
from wordslam.packs.reader import columns, rows
from wordslam.packs.reader.columns import Columns
from wordslam.packs.reader.rows import DELIMITERS, Row

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column):(.*)"
)
_SEPARATORS = {"comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_MEDIA = re.compile(r"\[sound:[^][]*\]|<img [^<>]*>")


def table(lines: list[str]) -> tuple[list[Row], Columns] | None:
    """None if the lines are no such export."""
    found = [m for m in takewhile(bool, map(_SETTING.fullmatch, lines)) if m]
    if not found:
        return None
    settings = {m[1]: m[2].strip(" ") for m in found}
    named = settings.get("separator", "").lower()
    separator = named if named in DELIMITERS else _SEPARATORS.get(named, "\t")
    notes = [""] * len(found) + [_MEDIA.sub("", line) for line in lines[len(found) :]]
    body = list(islice(rows.delimited(notes, separator), MOST_ROWS + 1))
    ankis_own = frozenset(
        int(number[:4]) - 1
        for name, number in settings.items()
        if name.endswith(" column") and number.strip().isdecimal()
    )
    names = settings["columns"].split(separator) if "columns" in settings else []
    header = Row(0, dict(enumerate(names)), max((row.width for row in body), default=0))
    return body, columns.under_header(header, body, ankis_own)
