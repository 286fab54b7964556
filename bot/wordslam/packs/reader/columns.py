"""What a table says about its columns, by its header or by contents that can be nothing else.

Where that leaves several columns that could hold the words, none is chosen: the host is asked.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, permutations
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from wordslam.packs.reader import labels
from wordslam.packs.reader.labels import Role
from wordslam.packs.reader.rows import SAMPLE, Row

_MOST_TITLE_ROWS = 20
_WIDEST = 100
_LONGEST_HEADING = 4
"""In words."""
# A bullet, or an item's number or letter, which word processors set apart with a tab.
_LIST_MARK = re.compile(r"[\W_]*|\W?(\d+|[a-zA-Z])[.):]+")
_ITEM_NUMBER = re.compile(r"(\d{1,6})[.)]*|([a-zA-Z])[.)]")
_NUMBERED_HEADING = re.compile(r"(\D+)\d{1,2}")


class Columns(Struct, frozen=True):
    roles: dict[int, Role] = field(default_factory=dict)
    header: Row | None = None
    ignored: frozenset[int] = frozenset()
    """Columns that are left out without a warning, such as one that numbers the rows."""

    def of(self, role: Role) -> list[int]:
        return [column for column in sorted(self.roles) if self.roles[column] is role]

    def heading(self, column: int) -> str:
        return self.header.cells.get(column, "") if self.header else ""

    def unexplained(self, rows: Sequence[Row]) -> list[int]:
        used = sorted({column for row in rows for column in row.cells})[:_WIDEST]
        return [n for n in used if n not in self.roles and n not in self.ignored]

    def with_words_in(self, column: int | None) -> Self:
        others = {n: role for n, role in self.roles.items() if n not in self.of(Role.WORD)}
        return replace(self, roles=others if column is None else others | {column: Role.WORD})

    @property
    def evidence(self) -> tuple[int, bool]:
        return len(self.roles) + len(self.ignored), self.header is not None


LIST = Columns({0: Role.WORD})


def find(rows: Sequence[Row]) -> Columns | None:
    """None for a plain list, in which every cell is a word."""
    # A template's unused rows hold only their numbers.
    rows = [row for row in rows[:SAMPLE] if len(row.cells) <= _WIDEST and not _is_a_number(row)]
    named = [
        under_header(rows[number], rows[number + 1 :])
        for number in range(min(len(rows), _MOST_TITLE_ROWS + 1))
        if _names_columns(rows[:number], rows[number], rows[number + 1 :])
    ]
    return max(named, key=lambda columns: columns.evidence, default=None) or _unnamed(rows)


def under_header(
    header: Row, body: Sequence[Row], ignored: frozenset[int] = frozenset()
) -> Columns:
    roles: dict[int, Role] = {}
    for read in (labels.role, labels.role_within):
        for column, cell in header.cells.items():
            if (role := read(cell)) and (role is Role.ALIASES or role not in roles.values()):
                roles.setdefault(column, role)
    body = body[:SAMPLE]
    for n in [n for n in roles if labels.mentions(header.cells[n], "colour")]:
        colours = [row.cells[n] for row in body if n in row.cells]
        if sum(bool(labels.level(colour)) for colour in colours) < 3 / 4 * len(colours):
            del roles[n]  # The colours of things, not of levels.
    return _completed(Columns(roles, header, ignored), body)


def regularity(rows: Sequence[Row]) -> float:
    """The share of the rows that have the commonest number of cells, if that is several."""
    widths = Counter(row.width for row in rows if len(row.cells) > 1)
    return max(widths.values(), default=0) / max(len(rows), 1)


def _names_columns(above: Sequence[Row], row: Row, body: Sequence[Row]) -> bool:
    """A list of words may well hold "answer" or "sea level", so the rest must look like a table."""
    cells = row.cells.values()
    if len(cells) < 2 or _has_level(row) or not any(map(labels.role_within, cells)):
        return False
    set_apart = not above or row.line > above[-1].line + 1
    named = set(map(labels.role, cells)) - {None}
    if Role.WORD in named and body and (set_apart or len(above[-1].cells) < 2):
        return True
    if len(named) > 1 and (set_apart or len(above[-1].cells) < len(cells)):
        return True
    return any(_holds_levels(body, n) for n in under_header(row, body).of(Role.LEVEL))


def _unnamed(rows: Sequence[Row]) -> Columns | None:
    """A table whose header, if it has one, is not in our terms."""
    if not (wide := [row for row in rows if len(row.cells) > 1]):
        return None
    header = wide[0] if len(wide) > 1 and _is_header(wide[0], wide[1:]) else None
    body = rows[rows.index(header) + 1 :] if header else rows
    columns = _completed(Columns(header=header), body)
    if not header:
        columns = _with_aliases_and_clue(columns, body)
    if len(rows) == 1:
        # Or else "apple, red" would be one word.
        named = any(labels.is_level_name(rows[0].cells[n]) for n in columns.of(Role.LEVEL))
        return columns if named and columns.of(Role.WORD) else None
    if columns.of(Role.WORD) and columns.evidence[0] > 1:
        return columns
    choices = [n for n in columns.unexplained(body) if not _holds_list_marks(body, n)]
    return columns if len(choices) > 1 and len(wide) > max(1, len(rows) / 2) else None


def _is_header(first: Row, rest: Sequence[Row]) -> bool:
    """Half its cells are usual headings, it numbers them (Banned 1), or it is unlike the rest."""

    def is_numbered(row: Row) -> bool:
        stems = [m[1] for m in map(_NUMBERED_HEADING.fullmatch, row.cells.values()) if m]
        return len(set(stems)) < len(stems)

    def tops_numbers_or_categories(n: int) -> bool:
        top, below = first.cells.get(n, ""), Counter(row.cells.get(n, "") for row in rest)
        if all(_number(row, n) is not None for row in rest):
            return len(rest) > 1 and _number(first, n) is None
        repeats = min(below.values()) > 1 and top not in below
        return repeats and top[:1].isalpha() and not _holds_levels(rest, n)

    cells = first.cells.values()
    if _has_level(first) or any(len(cell.split()) > _LONGEST_HEADING for cell in cells):
        return False
    return (
        2 * sum(map(labels.is_heading, cells)) >= len(cells)
        or (is_numbered(first) and not is_numbered(rest[0]))
        or any(map(tops_numbers_or_categories, rest[0].cells))
    )


def _completed(columns: Columns, body: Sequence[Row]) -> Columns:
    """Add row numbers and levels by their contents, and the words if one column is left."""
    counters = {n for n in columns.unexplained(body) if _counts_up(body, n)}
    columns = replace(columns, ignored=columns.ignored | counters)
    levels = [n for n in columns.unexplained(body) if _holds_levels(body, n)]
    if levels and not columns.of(Role.LEVEL):
        columns = replace(columns, roles=columns.roles | {levels[-1]: Role.LEVEL})
    left = columns.unexplained(body)
    if len(left) == 1 and not columns.of(Role.WORD):
        return columns.with_words_in(left[0])
    return columns


def _with_aliases_and_clue(columns: Columns, rows: Sequence[Row]) -> Columns:
    """Our own table without its header: in the export's order, or with aliases for some words."""
    left, levels = columns.unexplained(rows), columns.of(Role.LEVEL)
    cells = {n: [row.cells.get(n, "") for row in rows if len(row.cells) > 1] for n in left}
    # Three full columns beside the levels are a Taboo card's, as is one with bars in every row.
    full = [n for n in left if all(cells[n])]
    in_order = levels and left and left[0] == levels[0] - 1 and left[-1] <= levels[0] + 2
    if in_order and (left[0] in full or not full) and (len(full) < 3 or len(rows) == 1):
        order = enumerate((Role.WORD, Role.LEVEL, Role.ALIASES, Role.CLUE), start=left[0])
        return replace(columns, roles={n: role for n, role in order if n in (*left, *levels)})
    for words, aliases in permutations(left, 2) if len(left) == 2 else ():
        bars = {n: sum("|" in cell for cell in cells[n]) for n in left}
        is_optional = 0 < bars[aliases] < len(rows) or (levels and aliases not in full)
        if words in full and not bars[words] and is_optional:
            return replace(columns, roles=columns.roles | {words: Role.WORD, aliases: Role.ALIASES})
    return columns


def _is_a_number(row: Row) -> bool:
    return len(row.cells) == 1 < row.width and min(row.cells.values()).isdigit()


def _has_level(row: Row) -> bool:
    return any(not cell.isdigit() and labels.level(cell) for cell in row.cells.values())


def _holds_levels(rows: Sequence[Row], column: int) -> bool:
    """Titles, and words with nothing beside them, have no say."""
    cells = [row.cells.get(column, "") for row in rows if len(row.cells) > 1]
    levels = [cell for cell in cells if labels.level(cell)]
    # Beside "easy", anything else is a slip. Beside "red" or 3, it is just a colour or a number.
    no_others = len(levels) == sum(map(bool, cells)) or any(map(labels.is_level_name, levels))
    return no_others and len(levels) > max(len(cells) / 2, len(rows) / 4)


def _holds_list_marks(rows: Sequence[Row], column: int) -> bool:
    cells = (row.cells.get(column, "") for row in rows if len(row.cells) > 1)
    return all(map(_LIST_MARK.fullmatch, cells))


def _counts_up(rows: Sequence[Row], column: int) -> bool:
    numbers = [_number(row, column) for row in rows if len(row.cells) > 1]
    steps = [a is not None and a + 1 == b for a, b in pairwise(numbers)]
    return bool(steps) and all(steps)


def _number(row: Row, column: int) -> int | None:
    """Items may be lettered too: a), b)."""
    if found := _ITEM_NUMBER.fullmatch(row.cells.get(column, "")):
        return int(found[1]) if found[1] else ord(found[2])
    return None
