"""A table's rows or a list's entries as words that are yet to be checked."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordslam.clues.cards import Level
from wordslam.errors import Refusal
from wordslam.packs import cells
from wordslam.packs.problems import FileWarning, PackProblem, Warnings
from wordslam.packs.reader import labels
from wordslam.packs.reader.columns import Columns
from wordslam.packs.reader.labels import Role
from wordslam.packs.reader.rows import Row, letters
from wordslam.words import lists
from wordslam.words.lists import Entry

_HEADING = re.compile(r"(?:#+ |//).*|.*:")
_LIST_TITLE = re.compile(r".*\b(?:words|word ?list|wörter|wortliste|begriffe)\b.*", re.IGNORECASE)
_RULE = re.compile(r"[-:=_ ]+")


class RawWord(NamedTuple):
    line: int
    text: str
    level: Level = Level.EASY
    aliases: Sequence[str] = ()
    clue: str = ""


def from_table(body: Sequence[Row], columns: Columns, warnings: Warnings) -> Iterator[RawWord]:
    _check_widths(body, columns)
    if not columns.header and (guessed := columns.of(Role.ALIASES)):
        warnings[FileWarning.GUESSED_ALIASES] += map(letters, guessed)
    [word], aliases = columns.of(Role.WORD), columns.of(Role.ALIASES)
    level, clue = (next(iter(columns.of(role)), -1) for role in (Role.LEVEL, Role.CLUE))
    heading = columns.heading(level)
    may_mean_colours = labels.is_colour_heading(heading) or not labels.role_within(heading)
    for row in body:
        _check_typed(row, {word, *aliases}, warnings)
        held = {n: cells.unguarded(row.cells.get(n, "")) for n in (*columns.roles, -1)}
        if not held[word]:
            if any(not cells.is_blank(held[n]) for n in held if n != word):
                raise Refusal(PackProblem.WORD_MISSING, line=row.line)
            continue
        if level >= 0 and cells.is_blank(held[level]):
            warnings[FileWarning.NO_LEVEL].append(row.line)
        if may_mean_colours and labels.is_colour(held[level]):
            warnings[FileWarning.COLOURS_AS_LEVELS].append(row.line)
        for line, text in row.entries(word):
            yield RawWord(
                line,
                cells.unguarded(text),
                _level(held[level], row.line),
                [alias for n in aliases for alias in cells.split_aliases(cells.unescaped(held[n]))],
                "" if cells.is_blank(held[clue]) else held[clue],
            )


def from_cells(rows: Sequence[Row], warnings: Warnings) -> Iterator[RawWord]:
    """A sheet with a word in every cell."""
    for row in rows:
        _check_typed(row, set(row.cells), warnings)
    items = [entry for row in rows for column in row.cells for entry in row.entries(column)]
    return _from_list(lists.undecorated(items), warnings)


def from_text(text: str, warnings: Warnings) -> Iterator[RawWord]:
    lines = [cells.unescaped(line).replace("\n", " ") for line in text.splitlines()]
    # Set aside first, since a heading's commas separate nothing.
    headings = [
        Entry(n, line.strip())
        for n, line in enumerate(lines, 1)
        if _HEADING.fullmatch(line.strip())
    ]
    for heading in headings:
        lines[heading.line - 1] = ""
    words = lists.entries("\n".join(lines))
    if _only_first_is_unmarked(words, lines):
        warnings[FileWarning.HEADING].append(words.pop(0).line)
    return _from_list(sorted([*headings, *words], key=lambda entry: entry.line), warnings)


def _only_first_is_unmarked(words: Sequence[Entry], lines: Sequence[str]) -> bool:
    """Above a numbered or bulleted list, a line with no number or bullet is its title."""
    if len(words) < 4 or len({word.line for word in words}) < len(words):
        return False
    unmarked = (lists.tidy(lines[word.line - 1]).startswith(word.text) for word in words)
    return next(unmarked) and not any(unmarked)


def _from_list(items: Sequence[Entry], warnings: Warnings) -> Iterator[RawWord]:
    """A heading that names a level, such as "Expert:", gives it to the words below."""
    level, titles = Level.EASY, _titles(items)
    for number, (line, text) in enumerate(items):
        if number < titles:
            warnings[FileWarning.HEADING].append(line)
        elif not _HEADING.fullmatch(text):
            yield RawWord(line, cells.unguarded(text), level)
        elif named := labels.level(text):
            level = named
            if labels.is_colour(text):
                warnings[FileWarning.COLOURS_AS_LEVELS].append(line)
        else:
            warnings[FileWarning.HEADING].append(line)


def _titles(items: Sequence[Entry]) -> int:
    """How many entries only introduce a list: a title, a header or both, each alone on its line."""
    count = 0
    for number, item in enumerate(items[: min(3, len(items) - 1)]):
        before, after = items[number - 1], items[number + 1]
        if item.line == after.line:
            break
        on_top = number == count or item.line > before.line + 1 or _HEADING.fullmatch(before.text)
        is_header = labels.role(item.text) is Role.WORD and on_top
        apart = number == 0 and after.line > item.line + 1
        if is_header or (apart and _LIST_TITLE.fullmatch(item.text)):
            count = number + 1
        if is_header:
            break
    return count


def body_of(rows: Sequence[Row], columns: Columns, warnings: Warnings) -> list[Row]:
    """Without titles, comments and rules, or the header, which joined files repeat."""
    header = columns.header
    if header:
        start = header.line
    else:
        first = next(n for n, row in enumerate(rows) if len(row.cells) > 1)
        start = rows[first].line if first and rows[first].line > rows[first - 1].line + 1 else 0
    body = []
    for row in rows:
        first_cell, *others = row.cells.values()
        if row.line < start or (not others and _HEADING.fullmatch(first_cell)):
            warnings[FileWarning.HEADING].append(row.line)
        elif not (header and row.cells == header.cells):
            body.append(row)
    return [row for row in body if not all(map(_RULE.fullmatch, row.cells.values()))]


def _check_widths(body: Sequence[Row], columns: Columns) -> None:
    """A cell too many is a comma in a word, unless the last heading ("Taboo") covers several."""
    if not (header := columns.header):
        return
    wider = [row for row in body if max(row.cells) >= header.width]
    is_the_rule = len(wider) > len(body) / 2 and not labels.role(columns.heading(header.width - 1))
    if wider and not is_the_rule:
        raise Refusal(PackProblem.EXTRA_CELLS, line=wider[0].line)


def _level(cell: str, line: int) -> Level:
    if level := Level.EASY if cells.is_blank(cell) else labels.level(cells.clean(cell)):
        return level
    raise Refusal(PackProblem.BAD_LEVEL, line=line, typed=cell[:100])


def _check_typed(row: Row, columns: set[int], warnings: Warnings) -> None:
    """A spreadsheet keeps a date or a number, and not what was typed."""
    if dates := row.dates & columns:
        raise Refusal(PackProblem.DATE_CELL, line=row.line, typed=row.cells[min(dates)])
    if row.numbers & columns:
        warnings[FileWarning.NUMBER_CELL].append(row.line)
