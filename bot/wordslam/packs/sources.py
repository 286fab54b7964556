"""Telling a workbook, a table and a list apart, by what is in the file and not by its name."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from wordslam.games.refusal import Refusal
from wordslam.packs import columns, decoding, raw_words, rows, workbook
from wordslam.packs.columns import Columns
from wordslam.packs.limits import MOST_ROWS, MOST_WORDS
from wordslam.packs.problems import FileWarning, PackProblem, Warnings
from wordslam.packs.raw_words import RawWord
from wordslam.packs.rows import Row


def drafts_in(data: bytes, warnings: Warnings) -> Iterator[RawWord]:
    if workbook.is_workbook(data):
        return _from_sheets(workbook.sheets(data), warnings)
    text = decoding.decode(data, warnings)
    lines = text.split("\n")
    if table := _from_delimited(lines, warnings):
        return table
    _check_count(sum(1 for line in text.splitlines() if line.strip()))
    if column := rows.one_column(lines):
        return _from_sheets([column], warnings)
    _check_count(max(map(text.count, ",;\t，、")))
    return raw_words.from_text(text, warnings)


def _from_sheets(sheets: list[list[Row]], warnings: Warnings) -> Iterator[RawWord]:
    """Of several, the first with a header is read, or else the longest."""
    filled = {number: sheet for number, sheet in enumerate(sheets, start=1) if sheet}
    if not filled:
        raise Refusal(PackProblem.NO_WORDS)
    found = {number: columns.find(sheet) for number, sheet in filled.items()}
    headed = (number for number, table in found.items() if table and table.header)
    chosen = next(headed, max(filled, key=lambda number: len(filled[number])))
    if others := [number for number in filled if number != chosen]:
        warnings[FileWarning.OTHER_SHEETS] += others
    sheet = filled[chosen]
    _check_count(len(sheet))
    if table := found[chosen]:
        return raw_words.from_table(sheet, table, warnings)
    _check_count(sum(len(row.cells) for row in sheet))
    return _from_one_column(sheet, warnings) or raw_words.from_cells(sheet, warnings)


def _from_delimited(lines: list[str], warnings: Warnings) -> Iterator[RawWord] | None:
    if lines[0].lower().startswith(("sep=", '"sep=')):
        lines = ["", *lines[1:]]
    # A last empty line lets a quote that is opened on the line before it show as unclosed.
    lines = [*lines, ""]
    tables: list[tuple[Columns, str]] = []
    for separator in rows.SEPARATORS:
        if table := columns.find(_sample(lines, separator)):
            tables.append((table, separator))
    if not tables:
        return None
    table, separator = max(tables, key=lambda found: found[0].evidence)
    body = list(islice(rows.delimited(lines, separator), MOST_ROWS + 1))
    _check_count(len(body))
    return raw_words.from_table(body, table, warnings)


def _from_one_column(sheet: list[Row], warnings: Warnings) -> Iterator[RawWord] | None:
    """A spreadsheet that expects another separator leaves each line of a CSV in one cell."""
    if any(len(row.cells) > 1 for row in sheet):
        return None
    lines = {row.line: cell.replace("\n", " ") for row in sheet for cell in row.cells.values()}
    return _from_delimited([lines.get(n, "") for n in range(1, sheet[-1].line + 1)], warnings)


def _sample(lines: list[str], separator: str) -> list[Row]:
    """The first rows, as far as they can be read with this separator."""
    sample: list[Row] = []
    with suppress(Refusal):
        sample.extend(islice(rows.delimited(lines[:MOST_ROWS], separator), columns.SAMPLE))
    return sample


def _check_count(count: int) -> None:
    if count > MOST_ROWS:
        raise Refusal(PackProblem.TOO_MANY_WORDS, most=MOST_WORDS)
