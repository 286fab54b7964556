"""Any file as a table, told by what is in it and not by its name. A list has one column."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from wordslam.errors import Refusal
from wordslam.packs.cells import unescaped
from wordslam.packs.limits import MOST_ROWS, MOST_WORDS
from wordslam.packs.problems import FileWarning, PackProblem, Warnings
from wordslam.packs.reader import anki, columns, json_table, quiz, raw_words, rows, workbook
from wordslam.packs.reader.columns import Columns
from wordslam.packs.reader.labels import Role
from wordslam.packs.reader.rows import DELIMITERS, HEADING, Row
from wordslam.packs.reader.text import text_of
from wordslam.words import lists


class Source(NamedTuple):
    rows: Sequence[Row]
    columns: Columns
    lines: Sequence[str] = ()
    """What the rows were cut from, at `separator`."""
    separator: str = ""


def source_of(data: bytes, warnings: Warnings) -> Source:
    if workbook.is_workbook(data):
        return _from_sheets(workbook.sheets(data), warnings)
    text = text_of(data, warnings)
    lines = text.split("\n")
    if described := json_table.table(text) or anki.table(lines):
        return Source(*described)
    if column := rows.one_column(lines):
        return _from_sheets([column], warnings)
    return _from_delimited(lines) or typed_list(lines, warnings)


def typed_list(typed: Sequence[str], warnings: Warnings) -> Source:
    text = "\n".join(typed)
    lines = [unescaped(line).replace("\n", " ").strip() for line in text.splitlines()]
    check_count(max(sum(map(bool, lines)), *map(text.count, lists.SEPARATORS)))
    quiz.check_lines(lines)
    # A heading's commas separate nothing.
    headings = [row for row in rows.one_a_line(lines) if HEADING.fullmatch(row.cells[0])]
    words = lists.entries("\n".join("" if HEADING.fullmatch(line) else line for line in lines))
    # Above a numbered or bulleted list, a line with no number or bullet is its title.
    if len({word.line for word in words}) == len(words) > 3:
        unmarked = (lists.tidy(lines[word.line - 1]).startswith(word.text) for word in words)
        if next(unmarked) and not any(unmarked):
            warnings[FileWarning.HEADING].append(words.pop(0).line)
    found = headings + [Row(line, {0: word}) for line, word in words]
    return Source(sorted(found, key=lambda row: row.line), columns.LIST, lines)


def every_cell(sheet: Sequence[Row], warnings: Warnings, but: Collection[int] = ()) -> Source:
    check_count(sum(len(row.cells) for row in sheet))
    for row in sheet:
        raw_words.check_typed(row, set(row.cells).difference(but), warnings)
    words = [word for row in sheet for n in row.cells if n not in but for word in row.entries(n)]
    quiz.check_lines([word.text for word in words])
    return Source([Row(line, {0: word}) for line, word in words], columns.LIST)


def _from_sheets(sheets: list[list[Row]], warnings: Warnings) -> Source:
    """Of several, the first whose header names its words is read, or else the longest."""
    filled = {number: sheet for number, sheet in enumerate(sheets, start=1) if sheet}
    if not filled:
        raise Refusal(PackProblem.NO_WORDS)
    found = {number: columns.find(sheet) for number, sheet in filled.items()}
    headed = (n for n, layout in found.items() if layout and layout.header and layout.of(Role.WORD))
    chosen = next(headed, max(filled, key=lambda number: len(filled[number])))
    if others := [number for number in filled if number != chosen]:
        warnings[FileWarning.OTHER_SHEETS] += others
    sheet = filled[chosen]
    if layout := found[chosen]:
        return Source(sheet, layout)
    return _from_one_column(sheet) or every_cell(sheet, warnings)


def _from_one_column(sheet: list[Row]) -> Source | None:
    """A spreadsheet that expects another separator leaves each line of a CSV in one cell."""
    if any(len(row.cells) > 1 for row in sheet):
        return None
    lines = {row.line: cell.replace("\n", " ") for row in sheet for cell in row.cells.values()}
    return _from_delimited([lines.get(n, "") for n in range(1, sheet[-1].line + 1)])


def _from_delimited(lines: list[str]) -> Source | None:
    found = {}
    for separator in filter(None, [*DELIMITERS, rows.shared_separator(lines)]):
        sample: list[Row] = []
        with suppress(Refusal):
            sample.extend(islice(rows.cut(lines[:MOST_ROWS], separator), rows.SAMPLE))
        layout = Columns() if separator == " " else columns.find(sample)
        if layout and (layout.roles or not _is_running_text(lines, sample, separator)):
            # Tabs are rarely part of a cell, and a shared separator comes before any comma.
            rank = separator == "\t", separator not in DELIMITERS, columns.regularity(sample)
            found[separator] = (layout.evidence, rank), layout
    if not found:
        return None
    separator, (_, layout) = max(found.items(), key=lambda item: item[1][0])
    if separator not in DELIMITERS:
        quiz.check_lines(lines)
        layout = layout.with_words_in(None)  # It may be part of the words, so the host is asked.
    body = list(islice(rows.cut(lines, separator), MOST_ROWS + 1))
    return Source(body, layout, lines, separator.strip(" ") or separator)


def _is_running_text(lines: list[str], sample: Sequence[Row], separator: str) -> bool:
    """Words typed one after another, whose line breaks make no rows."""
    if (separator := separator.strip()) not in list(lists.SEPARATORS):
        return False
    filled = [unescaped(lines[row.line - 1]).strip() for row in sample]
    if not any(separator in line for line in filled):
        return True  # The semicolons only ended entities such as &amp;.
    is_typed = any(f"{separator} " in line for line in filled)
    runs_on = all(line.endswith(separator) for line in filled[:-1])
    return is_typed and (runs_on or len(sample) < 3 or columns.regularity(sample) <= 1 / 2)


def check_count(count: int) -> None:
    if count > MOST_ROWS:
        raise Refusal(PackProblem.TOO_MANY_WORDS, most=MOST_WORDS)
