"""Which cells hold the words: those that the file says, or those that the host is asked for."""

from collections.abc import Sequence

from msgspec import Struct

from wordslam.errors import Refusal
from wordslam.packs.cells import clean
from wordslam.packs.problems import FileWarning, PackProblem, Warnings
from wordslam.packs.reader import labels, quiz, raw_words, sources
from wordslam.packs.reader.columns import Columns
from wordslam.packs.reader.labels import Role
from wordslam.packs.reader.raw_words import RawWords
from wordslam.packs.reader.rows import Row, letters, one_a_line
from wordslam.packs.reader.sources import Source
from wordslam.words.lists import LONGEST_WORD, SEPARATORS

# The answers that are no column. Columns count from 1.
EVERY_CELL = 0
WHOLE_LINES = -1


class Choice(Struct, frozen=True):
    column: int
    heading: str
    example: str


class ColumnQuestion(Struct, frozen=True, tag=True):
    choices: tuple[Choice, ...]
    fallback: int
    """What to show where nobody can be asked. It is never stored."""
    has_lines: bool = False
    """Whether the cells were cut from lines, each of which may be one word after all."""


def words_in(source: Source, column: int | None, warnings: Warnings) -> RawWords | ColumnQuestion:
    columns = source.columns
    sources.check_count(len(source.rows))
    if column == WHOLE_LINES and source.lines:
        return words_in(sources.every_cell(one_a_line(source.lines), warnings), None, warnings)
    if column == EVERY_CELL and columns == Columns() and source.separator in list(SEPARATORS):
        return words_in(sources.typed_list(source.lines, warnings), None, warnings)
    if not (body := raw_words.body_of(source.rows, columns, warnings)):
        raise Refusal(PackProblem.NO_WORDS)
    quiz.check_table(body, columns)
    if column == EVERY_CELL:
        return words_in(sources.every_cell(body, warnings, columns.ignored), None, warnings)
    if column is not None:
        if not any(column - 1 in row.cells for row in body):
            raise Refusal(PackProblem.NO_SUCH_COLUMN, column=column)
        if not columns.of(Role.WORD) and (line := (columns.header or body[0]).line):
            warnings[FileWarning.HEADING if columns.header else FileWarning.NO_HEADER].append(line)
        return raw_words.from_table(body, columns.with_words_in(column - 1), warnings)
    if not columns.of(Role.WORD):
        return _question(source, body)
    # JSON's columns have names, or else are keys, and no letters that the host could look up.
    name_of = columns.heading if body[0].lists else letters
    for name in filter(None, map(name_of, columns.unexplained(body))):
        warnings[FileWarning.UNUSED_COLUMN].append(name)
    return raw_words.from_table(body, columns, warnings)


def _question(source: Source, body: Sequence[Row]) -> ColumnQuestion:
    columns = source.columns
    # A row with one cell may be a title, and gives an example only where no other can.
    rows = sorted(body, key=lambda row: len(row.cells) == 1)
    examples = {n: cell for row in reversed(rows) for n, cell in row.cells.items()}
    choices = tuple(
        Choice(n + 1, _short(columns.heading(n)), _short(examples[n]))
        for n in columns.unexplained(body)
    )
    if not choices:
        raise Refusal(PackProblem.NO_WORD_COLUMN)
    likeliest = max(
        choices, key=lambda c: (labels.role_within(c.heading) is Role.WORD, not c.example.isdigit())
    )
    cells = (cell for row in body for cell in row.cells.values())
    all_fit = all(len(cell) <= LONGEST_WORD and cell[0].isalnum() for cell in cells)
    is_list = all_fit and columns == Columns() and source.separator in f"{SEPARATORS}| "
    return ColumnQuestion(choices, EVERY_CELL if is_list else likeliest.column, bool(source.lines))


def _short(cell: str) -> str:
    return clean(cell[: 2 * LONGEST_WORD])
