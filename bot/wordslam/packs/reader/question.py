"""What a host is asked where a table does not say which column holds the words."""

from collections.abc import Sequence

from msgspec import Struct

from wordslam.packs.cells import clean
from wordslam.packs.reader import labels
from wordslam.packs.reader.columns import Columns
from wordslam.packs.reader.labels import Role
from wordslam.packs.reader.rows import Row
from wordslam.words.lists import LONGEST_WORD

EVERY_CELL = 0
"""The answer that is no column. Columns count from 1."""


class Choice(Struct, frozen=True):
    column: int
    heading: str
    example: str


class ColumnQuestion(Struct, frozen=True, tag=True):
    choices: tuple[Choice, ...]
    fallback: int
    """What to show where nobody can be asked. It is never stored."""


def about(body: Sequence[Row], columns: Columns) -> ColumnQuestion:
    choices = [
        Choice(n + 1, _short(columns.heading(n)), _short(_example(body, n)))
        for n in columns.unexplained(body)
    ]
    all_fit = all(len(cell) <= LONGEST_WORD for row in body for cell in row.cells.values())
    if all_fit and columns == Columns():
        return ColumnQuestion(tuple(choices), EVERY_CELL)
    likeliest = max(
        choices, key=lambda c: (labels.role_within(c.heading) is Role.WORD, not c.example.isdigit())
    )
    return ColumnQuestion(tuple(choices), likeliest.column)


def _example(body: Sequence[Row], column: int) -> str:
    """Not from a row with one cell if there is another, since that may be a title."""
    filled = [row for row in body if column in row.cells]
    return max(filled, key=lambda row: len(row.cells) > 1).cells[column]


def _short(cell: str) -> str:
    return clean(cell[: 2 * LONGEST_WORD])
