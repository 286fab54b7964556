"""The rows of a table, from a sheet or from delimited text."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, islice
from statistics import mode
from typing import NamedTuple

from wordslam.errors import Refusal
from wordslam.packs.cells import clean
from wordslam.packs.problems import PackProblem
from wordslam.words.lists import Entry, entries, undecorated

DELIMITERS = (",", ";", "\t", "|")
"""Those of CSV, with which a cell may be quoted."""
SAMPLE = 200
"""How many rows are enough to tell."""
HEADING = re.compile(r"(?:#+ |//).*|.*:")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')
_BARE = re.compile(r'[\s",;|]*')
_PART_OF_A_WORD = "\"'‘’‚“”„«»).!?"


class Row(NamedTuple):
    line: int
    cells: dict[int, str]
    """The filled ones, by column from 0."""
    width: int = 1
    dates: frozenset[int] = frozenset()
    numbers: frozenset[int] = frozenset()
    """Columns with a number that may have been typed otherwise, as 007 or 50% are."""
    lists: Mapping[int, Sequence[Entry]] = {}
    """The items of cells that can hold several, as JSON's do. `cells` has them joined by bars."""

    def entries(self, column: int) -> Sequence[Entry]:
        return self.lists.get(column) or [Entry(self.line, self.cells[column])]


def delimited(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """The rows that hold anything, each with the line on which it starts."""
    # A last empty line lets a quote that is opened on the line before it show as unclosed.
    lines = [*lines, ""]
    table = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for cells in table:
            record = lines[start : table.line_num]
            if len(record) > 1:
                # A stray quote swallows the rows after it; only a strict reading shows that.
                list(csv.reader(record, delimiter=separator, skipinitialspace=True, strict=True))
            if not all(map(_BARE.fullmatch, record)):
                yield from _rows([cells], start + 1)
            start = table.line_num
    except csv.Error:
        raise Refusal(PackProblem.OPEN_QUOTE, line=start + 1) from None


def cut(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """With a separator that is not CSV's, quotation marks are only text."""
    if separator in DELIMITERS:
        yield from delimited(lines, separator)
        return
    for row in _rows(_plain(line).split(separator) for line in lines):
        # What follows the separator may be a list: "Toys: kite, top".
        held = {n: entries(cell) for n, cell in row.cells.items() if n and "," in cell}
        yield row._replace(lists={n: [Entry(row.line, e.text) for e in held[n]] for n in held})


def shared_separator(lines: Sequence[str]) -> str:
    """The signs after the first words of most lines, unless they are CSV's: `kite - a toy`.

    Spaces count where nearly every line has the same number of words, and no phrase would.
    """
    filled = islice((line for line in lines if line and not HEADING.fullmatch(line)), SAMPLE)
    texts = [text for _, text in undecorated([Entry(0, _plain(line[:500])) for line in filled])]
    if texts and (first := mode(signs := list(map(_first_signs, texts)))):
        is_shared = 2 * signs.count(first) > len(texts)
        return first if is_shared and not first.strip().startswith(DELIMITERS) else ""
    widths = Counter(t.count(" ") for t in texts if re.search(r" .+ | \d+$", t))
    return " " if max(widths.values(), default=0) > max(2, 3 / 4 * len(texts)) else ""


def one_column(lines: list[str]) -> list[Row] | None:
    """The rows of a CSV file that has one column, where its quoting shows that."""
    quoted = [_QUOTED.fullmatch(line) for line in lines]
    bare = (line for line, cell in zip(lines, quoted, strict=True) if not cell)
    if not any(quoted) or any(mark in line for line in bare for mark in DELIMITERS):
        return None
    cells = [c[1].replace('""', '"') if c else line for line, c in zip(lines, quoted, strict=True)]
    return one_a_line(cells)


def one_a_line(lines: Sequence[str]) -> list[Row]:
    return list(_rows([line] for line in lines))


def letters(column: int) -> str:
    """A column's name in a spreadsheet."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _rows(lines: Iterable[Sequence[str]], start: int = 1) -> Iterator[Row]:
    for line, cells in enumerate(lines, start):
        if filled := {n: cell.strip() for n, cell in enumerate(cells) if cell.strip()}:
            yield Row(line, filled, len(cells))


def _plain(line: str) -> str:
    return clean(line).replace("**", "")


def _first_signs(text: str) -> str:
    """The first run of punctuation that stands between words and is no part of a name."""
    runs = groupby(text, lambda sign: unicodedata.category(sign)[0] in "PSZ")
    between = ["".join(run).strip(_PART_OF_A_WORD) * is_signs for is_signs, run in runs][1:-1]
    return next((run for run in between if run.strip() and run not in ("-", "_", " & ")), "")
