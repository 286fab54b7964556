"""CSV and TSV files."""

import csv
import unicodedata
from itertools import permutations

import pytest

from tests.packs.files import BODY, HEADER, WORDS, flaw, read, table, texts
from wordslam.clues.cards import Level, Word
from wordslam.packs.problems import FileWarning, PackProblem

CLEAN = table([HEADER, *BODY])


@pytest.mark.parametrize("header", [[HEADER], []], ids=["header", "none"])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_any_separator_and_line_end(separator, end, quoting, header):
    text = table([*header, *BODY], delimiter=separator, lineterminator=end, quoting=quoting)
    assert read(text).words == WORDS


@pytest.mark.parametrize("header", [[HEADER], []], ids=["header", "none"])
@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_any_column_order(order, header):
    assert read(table([[row[n] for n in order] for row in [*header, *BODY]])).words == WORDS


@pytest.mark.parametrize(
    "header",
    [
        "Wort,Stufe,Synonyme",
        "BEGRIFF , Schwierigkeitsgrad,Auch gültig",
        "Loesung,Farbe,Alternativen",
        "Secret word,Difficulty level,Alternative words",
        "Word (required),Level (1-4),also_accept",
        "Thing,Level,Aliases",
        "Word,How tough?,Aliases",
        ",level,aliases",
    ],
)
def test_headers_as_people_write_them(header):
    assert read(f"{header}\n{table(BODY)}").words == WORDS


@pytest.mark.parametrize(
    "text",
    [
        f"sep=,\n{CLEAN}",
        f"Our words,,\nBy Ana; for Friday,,\n,,\n{CLEAN}",
        f"Our words\n\n{table(BODY)}",
        f"# Exported, by hand\n{CLEAN}\n,,\n  \n",
        f"```csv\n{CLEAN}```\n",
        table([HEADER, *BODY[:2], [], ["", "", ""], HEADER, *BODY[2:]]),
        table([["", *row, ""] for row in [HEADER, *BODY]]),
        table([[n or "No.", *row] for n, row in enumerate([HEADER, *BODY])]),
        table([[n, *row] for n, row in enumerate(BODY, start=1)]),
        table([[f" {cell}\xa0" for cell in row] for row in [HEADER, *BODY]]),
        table([[line] for line in CLEAN.splitlines()]),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("2001", "2001.0"),
        CLEAN.replace("2001", '"=""2001"""'),
        CLEAN.replace("2001", "'2001"),
        CLEAN.replace("milk coffee|latte", '"milk coffee, latte"'),
        CLEAN.replace("milk coffee|latte", "milk coffee | latte |"),
        CLEAN.replace("beginner,", "beginner,N/A"),
        CLEAN.replace("café crème", '"café\ncrème"'),
        CLEAN.replace("Käsekuchen", "\x1b[32mKäsekuchen\x1b[0m"),
    ],
)
def test_what_spreadsheets_and_people_add_changes_nothing(text):
    assert read(text).words == WORDS


@pytest.mark.parametrize(
    "levels",
    [
        "Green;YELLOW;red;Black.",
        "grün;gelb;rot;schwarz",
        "Anfaenger;leicht;Fortgeschritten;Experte",
        "1;2.0;3,00;4",
        "Level 1;2 - Easy;Experienced (red);hard",
        "🟢;🟡;🔴;⚫️",
    ],
)
def test_levels_by_name_colour_or_number(levels):
    rows = [[f"word {n}", level] for n, level in enumerate(levels.split(";"))]
    assert [word.level for word in read(table([HEADER[:2], *rows])).words] == list(Level)


def test_a_word_may_be_named_like_a_header_or_a_level():
    expected = ["answer", "expert", "word", "level"]
    assert texts(table([[text, "easy"] for text in expected])) == expected
    assert texts(table([HEADER[:2], *([text, "easy"] for text in expected)])) == expected


def test_aliases_may_fill_several_columns():
    [word] = read("word,alias 1,alias 2\nsofa,couch,settee").words
    assert word == Word("sofa", Level.EASY, ("couch", "settee"))


def test_whatever_is_left_out_or_guessed_is_noted_by_its_place():
    reading = read("Ours\nword,level,by\nkite,,Ana\nKITE!,red,Ben\nfood,easy,\n")
    assert reading.words == (Word("kite", Level.EASY), Word("food", Level.EASY))
    assert reading.dealt == 1
    assert reading.warnings == {
        FileWarning.HEADING: [1],
        FileWarning.UNUSED_COLUMN: ["C"],
        FileWarning.NO_LEVEL: [3],
        FileWarning.REPEAT: [4],
        FileWarning.IS_A_CARD: [5],
    }
    assert read(CLEAN).warnings == {}


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("kite,spicy,", PackProblem.BAD_LEVEL),
        ("kite,not easy,", PackProblem.BAD_LEVEL),
        ("kite,green or red,", PackProblem.BAD_LEVEL),
        (",easy,", PackProblem.WORD_MISSING),
        ("kite,easy,a,b", PackProblem.EXTRA_CELLS),
        ('"kite,easy,', PackProblem.OPEN_QUOTE),
        ('kite,easy,"glider', PackProblem.OPEN_QUOTE),
        ("k" * 61 + ",easy,", PackProblem.OVERLONG),
        ("kite,easy," + "k" * 61, PackProblem.OVERLONG),
        ("kite,easy," + "|".join("abcdefghijk"), PackProblem.TOO_MANY_ALIASES),
        ("???,easy,", PackProblem.NO_LETTERS),
        ("#NAME?,easy,", PackProblem.FORMULA_ERROR),
        ("cr\ufffdme,easy,", PackProblem.LOST_LETTERS),
        ("ki\0te,easy,", PackProblem.LOST_LETTERS),
    ],
)
@pytest.mark.parametrize("after", ["", '\nmoon,easy,\n"Up, Up",easy,\n'])
def test_a_bad_row_refuses_the_file_with_its_line(row, why, after):
    assert flaw(f'word,level,aliases\n\n"two\nlines",easy,\n{row}{after}') == (why, 5)


def test_a_bad_level_is_refused_with_no_header_too():
    assert flaw("kite,easy\nmoon,spicy\noar,expert") == (PackProblem.BAD_LEVEL, 2)


def test_a_table_needs_words():
    assert flaw("level,aliases\neasy,\nexpert,couch") == (PackProblem.NO_WORD_COLUMN, None)
    assert flaw("word,level,aliases\n") == (PackProblem.NO_WORDS, None)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("YELL plan / Food!", "yellow plant / food!"),
        ('"yellow, plant"', "yellow plant"),
        ("a long yellow fruit", ""),
        ("food food", ""),
        ("f", ""),
    ],
)
def test_a_clue_is_spelled_out_or_else_dropped_with_a_note(typed, kept):
    reading = read(f"word,clue\nbanana,{typed}")
    assert reading.words == (Word("banana", Level.EASY, (), kept),)
    assert reading.warnings == ({} if kept else {FileWarning.BAD_CLUE: [2]})


def test_the_language_is_the_one_given_or_that_of_the_clues_or_the_usual_one():
    german = "wort,hinweis\nBanane,gelb"
    assert read(german).language == "de"
    assert read(german, "en").warnings == {FileWarning.BAD_CLUE: [2]}
    assert [read("Banane", usual=usual).language for usual in ("en", "de")] == ["en", "de"]
