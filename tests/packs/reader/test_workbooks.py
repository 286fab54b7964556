import datetime
import struct
import sys

import pytest

from tests.packs.files import (
    BODY,
    HEADER,
    WORDS,
    cell,
    flaw,
    read,
    sheet,
    table,
    texts,
    workbook,
    zipped,
)
from wordslam.packs.problems import FileWarning, PackProblem

TABLE = [HEADER, *BODY]
DATE = datetime.date(2025, 9, 11)


@pytest.mark.parametrize(
    "rows",
    [
        TABLE,
        BODY,
        [["Ours"], [], *(["", "", *row] for row in TABLE)],
        [[*row, DATE if n else "Added"] for n, row in enumerate(TABLE)],
        [[line] for line in table(TABLE).splitlines()],
    ],
    ids=["clean", "no header", "offset", "dates aside", "a CSV in one column"],
)
def test_a_sheet_reads_as_a_table(rows):
    assert read(workbook(rows)).words == WORDS


def test_with_no_columns_every_cell_is_a_word():
    assert texts(workbook([["Word"], ["Paris, Texas"], ["kite"]])) == ["Paris, Texas", "kite"]
    assert texts(workbook([["kite", "oar"], ["moon"]])) == ["kite", "oar", "moon"]


def test_the_sheet_with_a_header_is_read_and_the_others_are_noted():
    old = [HEADER, ["kite", "easy"]]
    reading = read(workbook(old, [["Read me"]] * 20, [], TABLE, hidden=[1]))
    assert (reading.words, reading.warnings) == (WORDS, {FileWarning.OTHER_SHEETS: [2]})


def test_numbers_are_words_and_those_that_may_have_lost_a_sign_are_noted():
    reading = read(workbook([HEADER, [1984.0, 4], [0.5, 2.0], [True, "easy"]]))
    assert [(w.text, w.level) for w in reading.words] == [
        ("1984", "expert"),
        ("0.5", "easy"),
        ("TRUE", "easy"),
    ]
    assert reading.warnings[FileWarning.NUMBER_CELL] == [3, 4]


@pytest.mark.parametrize(
    ("row", "why"),
    [([DATE, "easy"], PackProblem.DATE_CELL), (["kite", "spicy"], PackProblem.BAD_LEVEL)],
)
def test_a_bad_row_is_named_as_the_spreadsheet_numbers_it(row, why):
    assert flaw(workbook([[], [], HEADER, BODY[0], row])) == (why, 5)


def test_a_far_cell_is_refused_but_far_formatting_is_not():
    def with_last(xml):
        return workbook(f'{sheet(TABLE)}<row r="1048576">{xml}</row>')

    assert flaw(with_last(cell("XFD1048576", "x"))) == (PackProblem.FAR_CELL, None)
    assert read(with_last('<c r="XFD1048576" s="1"/>')).words == WORDS


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits the worker's memory")
def test_a_workbook_that_exhausts_the_worker_is_refused():
    far = f"{sheet(TABLE)}<row r='1048576'><c r='Z1048576'><v>1</v></c></row>"
    assert flaw(workbook(far)) == (PackProblem.TOO_DEMANDING, None)
    repeated = '<row><c t="s"><v>0</v></c></row>' * 1000
    assert flaw(workbook(repeated, shared="x" * 5_000_000)) == (PackProblem.TOO_DEMANDING, None)


def test_the_unpacked_size_is_limited_even_if_the_file_understates_it():
    large = zipped({"xl/workbook.xml": " " * (20 * 2**20 + 1)})
    assert flaw(large) == (PackProblem.UNPACKS_TOO_LARGE, None)
    lying = large.replace(struct.pack("<I", 20 * 2**20 + 1), struct.pack("<I", 100))
    assert flaw(lying) == (PackProblem.BAD_WORKBOOK, None)


def test_a_pack_whose_export_could_not_come_back_is_refused():
    aliases = "|".join(letter * 60 for letter in "abcdefghij")
    rows = [HEADER, *([f"w{n}", "easy", aliases] for n in range(4000))]
    assert flaw(workbook(rows)) == (PackProblem.TOO_MUCH_TEXT, None)


@pytest.mark.parametrize(
    "data",
    [workbook(TABLE)[:-40], zipped({"word/document.xml": "<p/>"}), b"\xd0\xcf\x11\xe0" + bytes(99)],
    ids=["cut short", "a document", "locked"],
)
def test_what_is_no_workbook_is_refused(data):
    assert flaw(data) == (PackProblem.BAD_WORKBOOK, None)


def test_an_empty_workbook_has_no_words():
    assert flaw(workbook([])) == (PackProblem.NO_WORDS, None)
