"""The rows of a table, from a sheet or from delimited text."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from wordslam.errors import Refusal
from wordslam.packs.problems import PackProblem
from wordslam.words.lists import Entry

SEPARATORS = ",;\t|"
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')
_BARE = re.compile(rf'[\s"{SEPARATORS}]*')


class Row(NamedTuple):
    line: int
    cells: dict[int, str]
    """The filled ones, by column from 0."""
    width: int
    dates: frozenset[int] = frozenset()
    numbers: frozenset[int] = frozenset()
    """Columns with a number that may have been typed otherwise, as 007 or 50% are."""
    lists: Mapping[int, Sequence[Entry]] = {}
    """The items of cells that can hold several, as JSON's do. `cells` has them joined by bars."""

    def entries(self, column: int) -> Sequence[Entry]:
        return self.lists.get(column) or [Entry(self.line, self.cells[column])]


def delimited(lines: list[str], separator: str) -> Iterator[Row]:
    """The rows that hold anything, each with the line on which it starts."""
    table = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for cells in table:
            record = lines[start : table.line_num]
            if len(record) > 1:
                # A stray quote swallows the rows after it; only a strict reading shows that.
                list(csv.reader(record, delimiter=separator, skipinitialspace=True, strict=True))
            if any(map(str.strip, cells)) and not all(map(_BARE.fullmatch, record)):
                filled = {n: cell.strip() for n, cell in enumerate(cells) if cell.strip()}
                yield Row(start + 1, filled, len(cells))
            start = table.line_num
    except csv.Error:
        raise Refusal(PackProblem.OPEN_QUOTE, line=start + 1) from None


def one_column(lines: list[str]) -> list[Row] | None:
    """The rows of a CSV file that has one column, where its quoting shows that."""
    quoted = [_QUOTED.fullmatch(line) for line in lines]
    bare = (line for line, cell in zip(lines, quoted, strict=True) if not cell)
    if not any(quoted) or any(mark in line for line in bare for mark in SEPARATORS):
        return None
    cells = (c[1].replace('""', '"') if c else line for line, c in zip(lines, quoted, strict=True))
    return [Row(n, {0: cell.strip()}, 1) for n, cell in enumerate(cells, start=1) if cell.strip()]


def letters(column: int) -> str:
    """A column's name in a spreadsheet."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
