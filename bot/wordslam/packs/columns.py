"""Which column of a table holds what: by its header, or else by what is in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from wordslam.games.cards import Level
from wordslam.packs import labels
from wordslam.packs.labels import Role
from wordslam.packs.rows import Row

SAMPLE = 200
"""How many rows are enough to tell."""
_MOST_TITLE_ROWS = 20
_WIDEST = 100


@dataclass(frozen=True)
class Columns:
    roles: dict[int, Role]
    header: Row | None
    counters: frozenset[int]
    """Columns that only number the rows."""

    def of(self, role: Role) -> list[int]:
        return [column for column in sorted(self.roles) if self.roles[column] is role]

    @property
    def evidence(self) -> tuple[int, bool]:
        return len(self.roles) + len(self.counters), self.header is not None


def find(rows: Sequence[Row]) -> Columns | None:
    """None for a plain list, in which every cell is a word."""
    rows = [row for row in rows[:SAMPLE] if len(row.cells) <= _WIDEST]
    headed = [
        columns
        for number in range(min(len(rows), _MOST_TITLE_ROWS + 1))
        if (columns := _under_header(rows[:number], rows[number], rows[number + 1 :]))
    ]
    return max(headed, key=lambda columns: columns.evidence, default=None) or _bare(rows)


def _under_header(above: Sequence[Row], header: Row, body: Sequence[Row]) -> Columns | None:
    cells = header.cells
    if len(cells) < 2 or any(not cell.isdigit() and labels.level(cell) for cell in cells.values()):
        return None
    roles: dict[int, Role] = {}
    for read in (labels.role, labels.role_within):
        for column, cell in cells.items():
            if (role := read(cell)) and (role is Role.ALIASES or role not in roles.values()):
                roles.setdefault(column, role)
    if not roles:
        return None
    columns = _completed(roles, header, body)
    has_levels = any(_mostly(labels.level, body, n) for n in columns.of(Role.LEVEL))
    # A list of words may well hold "answer" or "sea level", so the rest must look like a table.
    named = {labels.role(cell) for cell in cells.values()} - {None}
    on_top = not above or header.line > above[-1].line + 1 or len(above[-1].cells) < 2
    is_header = has_levels or len(named) > 1 or (Role.WORD in named and on_top and body)
    return columns if is_header else None


def _bare(rows: Sequence[Row]) -> Columns | None:
    """With no header, a column of levels, of row numbers or of aliases shows that it is a table."""
    columns = _completed({}, None, rows)
    spare = [n for n in _used(rows) if n not in columns.roles and n not in columns.counters]
    piped = any("|" in row.cells.get(n, "") for row in rows if len(row.cells) > 1 for n in spare)
    if len(rows) == 1:
        # Or else "apple, red" would be one word.
        named = [rows[0].cells[n] in list(Level) for n in columns.of(Role.LEVEL)]
        is_table = any(named) and len(spare) < 3
    else:
        is_table = bool(columns.of(Role.LEVEL) or (columns.counters and not spare) or piped)
    if not is_table or not columns.of(Role.WORD):
        return None
    guessed = dict(zip(spare, (Role.ALIASES, Role.CLUE), strict=False))
    if len(spare) == 1 and spare[0] == max(columns.roles) + 2:
        guessed = {spare[0]: Role.CLUE}  # The export's order, with no aliases.
    return Columns(columns.roles | guessed, None, columns.counters)


def _completed(roles: dict[int, Role], header: Row | None, body: Sequence[Row]) -> Columns:
    """Add the levels and the words, where no header names them."""
    roles = dict(roles)
    counters = frozenset(n for n in _used(body) if n not in roles and _counts_up(body, n))
    spare = [n for n in _used(body) if n not in roles and n not in counters]

    def count(test: Callable[[str], object], column: int) -> int:
        return sum(bool(test(row.cells.get(column, ""))) for row in body)

    if Role.LEVEL not in roles.values() and (
        levels := [n for n in spare if _mostly(labels.level, body, n)]
    ):
        column = max(reversed(levels), key=lambda n: count(labels.level, n))
        roles[column] = Role.LEVEL
        spare.remove(column)
    if Role.WORD not in roles.values() and spare:
        roles[max(spare, key=lambda n: count(bool, n))] = Role.WORD
    return Columns(roles, header, counters)


def _used(rows: Sequence[Row]) -> list[int]:
    return sorted({column for row in rows for column in row.cells})[:_WIDEST]


def _mostly(test: Callable[[str], object], rows: Sequence[Row], column: int) -> bool:
    """Titles, and words with nothing beside them, have no say."""
    cells = [row.cells.get(column, "") for row in rows if len(row.cells) > 1]
    passed = sum(bool(test(cell)) for cell in cells)
    return passed > len(cells) / 2 and passed > len(rows) / 4


def _counts_up(rows: Sequence[Row], column: int) -> bool:
    cells = [row.cells.get(column, "").rstrip(".)") for row in rows if len(row.cells) > 1]
    if len(cells) < 2 or not all(cell.isdecimal() and len(cell) < 7 for cell in cells):
        return False
    return all(int(a) + 1 == int(b) for a, b in pairwise(cells))
