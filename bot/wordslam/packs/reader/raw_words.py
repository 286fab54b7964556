"""A table's rows as words that are yet to be checked."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from wordslam.clues.cards import Level, Word
from wordslam.errors import Refusal
from wordslam.packs import cells
from wordslam.packs.problems import FileWarning, PackProblem, Warnings
from wordslam.packs.reader import labels
from wordslam.packs.reader.columns import LIST, Columns
from wordslam.packs.reader.labels import Role
from wordslam.packs.reader.rows import HEADING, Row, letters
from wordslam.words.lists import SEPARATORS, Entry, entries, undecorated

RawWords = Iterator[tuple[int, Word]]
"""Each with its line."""
_RULE = re.compile(r"[-:=_ ]+")
_SEPARATOR = re.compile(f"[{SEPARATORS}]")


def from_table(body: Sequence[Row], columns: Columns, warnings: Warnings) -> RawWords:
    _check_widths(body, columns)
    if not columns.header and (guessed := columns.of(Role.ALIASES)):
        warnings[FileWarning.GUESSED_ALIASES] += map(letters, guessed)
    [word], aliases = columns.of(Role.WORD), columns.of(Role.ALIASES)
    level, clue = (next(iter(columns.of(role)), -1) for role in (Role.LEVEL, Role.CLUE))
    heading = columns.heading(level)
    may_mean_colours = labels.mentions(heading, "colour") or not labels.role_within(heading)
    rows = list(_under_headings(body, columns, warnings))
    words = [Entry(n, row.cells.get(word, "")) for n, (row, _) in enumerate(rows)]
    texts = dict(words if columns.header else undecorated(words))
    for number, (row, usual) in enumerate(rows):
        check_typed(row, {word, *aliases}, warnings)
        held = {n: cells.unguarded(row.cells.get(n, "")) for n in (*columns.roles, -1)}
        if not texts.get(number):
            if any(not cells.is_blank(held[n]) for n in held if n != word):
                raise Refusal(PackProblem.WORD_MISSING, line=row.line)
            continue
        if level >= 0 and cells.is_blank(held[level]):
            warnings[FileWarning.NO_LEVEL].append(row.line)
        if may_mean_colours and labels.is_colour(held[level]):
            warnings[FileWarning.COLOURS_AS_LEVELS].append(row.line)
        if columns is LIST and _SEPARATOR.search(held[word]) and entries(held[word][:200])[1:]:
            warnings[FileWarning.KEPT_WHOLE].append(row.line)
        graded = usual if cells.is_blank(held[level]) else _level(held[level], row.line)
        others = tuple(a for n in aliases for a in cells.split_aliases(cells.unescaped(held[n])))
        hint = "" if cells.is_blank(held[clue]) else held[clue]
        for line, text in row.lists.get(word) or [Entry(row.line, texts[number])]:
            yield line, Word(cells.unguarded(text), graded, others, hint)


def _under_headings(
    rows: Sequence[Row], columns: Columns, warnings: Warnings
) -> Iterator[tuple[Row, Level]]:
    """The other rows, each with the level that the last heading such as "Expert:" named."""
    level, bare = Level.EASY, set() if columns.header else _bare_headings(rows)
    for number, row in enumerate(rows):
        text, *others = row.cells.values()
        if number not in bare and (others or not HEADING.fullmatch(text)):
            yield row, level
            continue
        level = (named := labels.level(text)) or level
        if labels.is_colour(text):
            warnings[FileWarning.COLOURS_AS_LEVELS].append(row.line)
        elif not named or not HEADING.fullmatch(text):
            warnings[FileWarning.HEADING].append(row.line)


def _bare_headings(rows: Sequence[Row]) -> set[int]:
    """The places of those that only their position shows: a title, "Word", or levels' names."""

    def opens(n: int) -> bool:
        above = alone.get(n - 1, "")
        return not n or rows[n].line > rows[n - 1].line + 1 or bool(HEADING.fullmatch(above))

    widths = Counter(row.line for row in rows for _ in row.cells)
    alone = {n: min(row.cells.values()) for n, row in enumerate(rows[:-1]) if widths[row.line] == 1}
    titles = {0} if labels.mentions(alone.get(0, ""), "title") and opens(1) else set()
    for n in takewhile(alone.__contains__, range(3)):
        if labels.role(alone[n]) is Role.WORD and (opens(n) or titles == {n - 1}):
            titles = set(range(n + 1))
            break
    levels = {n: labels.level(text) for n, text in alone.items() if labels.is_level_name(text)}
    places = {n for n in levels if levels[n]}
    # Easy and hard may be words to guess, unless the first opens a list and each has words below.
    is_sectioned = len({levels[n] for n in places}) > 1 and all(n + 1 not in places for n in places)
    return titles | places if is_sectioned and opens(min(places)) else titles


def body_of(rows: Sequence[Row], columns: Columns, warnings: Warnings) -> list[Row]:
    """Without a table's titles and rules, or its header, which joined files repeat."""
    header = columns.header
    first = next((n for n, row in enumerate(rows) if len(row.cells) > 1), 0)
    is_set_apart = first and rows[first].line > rows[first - 1].line + 1
    start = header.line if header else rows[first].line if is_set_apart else 0
    body = []
    for row in rows:
        if row.line < start and (header or not labels.level(min(row.cells.values()))):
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
    if level := labels.level(cells.clean(cell)):
        return level
    raise Refusal(PackProblem.BAD_LEVEL, line=line, typed=cell[:100])


def check_typed(row: Row, columns: set[int], warnings: Warnings) -> None:
    """A spreadsheet keeps a date or a number, and not what was typed."""
    if dates := row.dates & columns:
        raise Refusal(PackProblem.DATE_CELL, line=row.line, typed=row.cells[min(dates)])
    if row.numbers & columns:
        warnings[FileWarning.NUMBER_CELL].append(row.line)
