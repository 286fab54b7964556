"""Which cells hold the words: those that the file says, or those that the host has picked."""

from collections.abc import Iterator

from wordslam.errors import Refusal
from wordslam.packs.problems import FileWarning, PackProblem, Warnings
from wordslam.packs.reader import question, quiz, raw_words
from wordslam.packs.reader.columns import Columns
from wordslam.packs.reader.labels import Role
from wordslam.packs.reader.question import EVERY_CELL, ColumnQuestion
from wordslam.packs.reader.raw_words import RawWord
from wordslam.packs.reader.rows import Row, letters
from wordslam.packs.reader.sources import Source, Table, check_count


def words_in(
    source: Source, column: int | None, warnings: Warnings
) -> Iterator[RawWord] | ColumnQuestion:
    if isinstance(source, Table):
        return _in_table(source, column, warnings)
    if column not in (None, EVERY_CELL, 1):
        raise Refusal(PackProblem.NO_SUCH_COLUMN, column=column)
    if isinstance(source, str):
        quiz.check_lines(source.splitlines())
        return raw_words.from_text(source, warnings)
    quiz.check_lines([cell for row in source for cell in row.cells.values()])
    return raw_words.from_cells(source, warnings)


def _in_table(
    table: Table, column: int | None, warnings: Warnings
) -> Iterator[RawWord] | ColumnQuestion:
    columns = table.columns
    if column == EVERY_CELL:
        check_count(sum(len(row.cells) for row in table.rows))
    if column == EVERY_CELL and columns == Columns():
        return words_in(table.text or list(table.rows), column, warnings)
    if not (body := raw_words.body_of(table.rows, columns, warnings)):
        raise Refusal(PackProblem.NO_WORDS)
    quiz.check_table(body, columns)
    if column == EVERY_CELL:
        return raw_words.from_cells([_without(row, columns.ignored) for row in body], warnings)
    if column is not None:
        if not any(column - 1 in row.cells for row in body):
            raise Refusal(PackProblem.NO_SUCH_COLUMN, column=column)
        if not columns.header:
            warnings[FileWarning.NO_HEADER].append(body[0].line)
        return raw_words.from_table(body, columns.with_words_in(column - 1), warnings)
    unexplained = columns.unexplained(body)
    if not columns.of(Role.WORD):
        if not unexplained:
            raise Refusal(PackProblem.NO_WORD_COLUMN)
        return question.about(body, columns)
    for n in unexplained:
        # JSON's columns have names, and no letters that the host could look up.
        name = columns.heading(n) if body[0].lists else ""
        warnings[FileWarning.UNUSED_COLUMN].append(name or letters(n))
    return raw_words.from_table(body, columns, warnings)


def _without(row: Row, columns: frozenset[int]) -> Row:
    return row._replace(cells={n: cell for n, cell in row.cells.items() if n not in columns})
