"""Telling the kinds of file apart, by what is in them and not by their names."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from wordslam.errors import Refusal
from wordslam.packs.cells import unescaped
from wordslam.packs.limits import MOST_ROWS, MOST_WORDS
from wordslam.packs.problems import FileWarning, PackProblem, Warnings
from wordslam.packs.reader import anki, columns, json_table, rows, workbook
from wordslam.packs.reader.columns import Columns
from wordslam.packs.reader.labels import Role
from wordslam.packs.reader.rows import Row
from wordslam.packs.reader.text import text_of


class Table(NamedTuple):
    rows: Sequence[Row]
    columns: Columns
    text: str = ""
    """What the rows were cut from, if it may be a typed list after all."""


Source = Table | list[Row] | str
"""A table, a sheet with a word in every cell, or a typed list."""


def source_of(data: bytes, warnings: Warnings) -> Source:
    if workbook.is_workbook(data):
        return _from_sheets(workbook.sheets(data), warnings)
    text = text_of(data, warnings)
    lines = text.split("\n")
    if described := json_table.table(text) or anki.table(lines):
        check_count(len(described[0]))
        return Table(*described)
    if table := _from_delimited(lines):
        return table
    check_count(sum(1 for line in text.splitlines() if line.strip()))
    if column := rows.one_column(lines):
        return _from_sheets([column], warnings)
    check_count(max(map(text.count, ",;\t，、")))
    return text


def _from_sheets(sheets: list[list[Row]], warnings: Warnings) -> Source:
    """Of several, the first whose header names its words is read, or else the longest."""
    filled = {number: sheet for number, sheet in enumerate(sheets, start=1) if sheet}
    if not filled:
        raise Refusal(PackProblem.NO_WORDS)
    found = {number: columns.find(sheet) for number, sheet in filled.items()}
    headed = (n for n, table in found.items() if table and table.header and table.of(Role.WORD))
    chosen = next(headed, max(filled, key=lambda number: len(filled[number])))
    if others := [number for number in filled if number != chosen]:
        warnings[FileWarning.OTHER_SHEETS] += others
    sheet = filled[chosen]
    check_count(len(sheet))
    if table := found[chosen]:
        return Table(sheet, table)
    check_count(sum(len(row.cells) for row in sheet))
    return _from_one_column(sheet) or sheet


def _from_delimited(lines: list[str]) -> Table | None:
    if lines[0].lower().startswith(("sep=", '"sep=')):
        lines = ["", *lines[1:]]
    # A last empty line lets a quote that is opened on the line before it show as unclosed.
    lines = [*lines, ""]
    text = "\n".join(lines)
    found = {}
    for separator in rows.SEPARATORS:
        sample = _sample(lines, separator)
        table = columns.find(sample)
        if table and (table.roles or not _is_running_text(lines, sample, separator)):
            # Tabs are rarely part of a cell, however regular the commas between them are.
            found[separator] = table, separator == "\t", columns.regularity(sample)
    if not found:
        return None
    separator = max(found, key=lambda s: (found[s][0].evidence, *found[s][1:]))
    body = list(islice(rows.delimited(lines, separator), MOST_ROWS + 1))
    check_count(len(body))
    return Table(body, found[separator][0], "" if separator == "|" else text)


def _is_running_text(lines: list[str], sample: Sequence[Row], separator: str) -> bool:
    """Words typed one after another, whose line breaks make no rows."""
    if separator not in ",;":
        return False
    filled = [unescaped(lines[row.line - 1]).strip() for row in sample]
    if not any(separator in line for line in filled):
        return True  # The semicolons only ended entities such as &amp;.
    is_typed = any(f"{separator} " in line for line in filled)
    runs_on = all(line.endswith(separator) for line in filled[:-1])
    return is_typed and (runs_on or len(sample) < 3 or columns.regularity(sample) <= 1 / 2)


def _from_one_column(sheet: list[Row]) -> Table | None:
    """A spreadsheet that expects another separator leaves each line of a CSV in one cell."""
    if any(len(row.cells) > 1 for row in sheet):
        return None
    lines = {row.line: cell.replace("\n", " ") for row in sheet for cell in row.cells.values()}
    table = _from_delimited([lines.get(n, "") for n in range(1, sheet[-1].line + 1)])
    # Cells such as "Paris, Texas" are words, unless something shows that they are rows.
    return table if table and table.columns != Columns() else None


def _sample(lines: list[str], separator: str) -> list[Row]:
    """The first rows, as far as they can be read with this separator."""
    sample: list[Row] = []
    with suppress(Refusal):
        sample.extend(islice(rows.delimited(lines[:MOST_ROWS], separator), columns.SAMPLE))
    return sample


def check_count(count: int) -> None:
    if count > MOST_ROWS:
        raise Refusal(PackProblem.TOO_MANY_WORDS, most=MOST_WORDS)
