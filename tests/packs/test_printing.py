"""`wordslam pack words FILE`."""

import csv
import os
from pathlib import Path

import pytest

from wordslam import cli

SAMPLES = Path(os.environ.get("WORDSLAM_SAMPLES", ""), "packs").absolute()
with_samples = pytest.mark.skipif(
    not os.environ.get("WORDSLAM_SAMPLES"), reason="WORDSLAM_SAMPLES is not set"
)


@pytest.fixture
def words(capsys):
    def run(*args):
        return cli.main(["pack", "words", *map(str, args)]), *capsys.readouterr()

    return run


def test_words_go_to_standard_output_and_warnings_to_standard_error(words):
    Path("ours.txt").write_text("kite\n=2+2\nKite\n")
    assert words("ours.txt") == (
        0,
        "word,level,aliases,clue\nkite,easy,,\n'=2+2,easy,,\n",
        "ours.txt: warning: Repeated words dropped: 1 (line 3).\n",
    )


def test_a_refusal_prints_no_word_and_names_the_line_the_value_and_the_levels(words):
    Path("ours.csv").write_text("word,level\nkite,easy\noar,so_so\n")
    code, out, err = words("ours.csv")
    assert (code, out) == (2, "")
    assert all(part in err for part in ("line 3", "so_so", "beginner, easy, experienced"))


def test_the_language_can_be_given(words):
    Path("ours.txt").write_text("kite\ngelb\n")
    assert words("ours.txt")[2] == ""
    assert "not dealt" in words("ours.txt", "--language", "de")[2]


def test_without_a_column_a_warning_names_the_option_and_the_columns(words):
    Path("ours.csv").write_text("kite,string\noar,boat\n")
    code, out, err = words("ours.csv")
    assert (code, len(out.splitlines())) == (0, 5)
    assert all(
        part in err for part in ("every cell is read", "--column N", "Column 2: e.g. string")
    )
    assert words("ours.csv", "--column", "all") == (0, out, "")
    assert words("ours.csv", "--column", 1)[1].splitlines()[1:] == ["kite,easy,,", "oar,easy,,"]
    assert words("ours.csv", "--column", "lines")[1].splitlines()[1] == '"kite,string",easy,,'


def test_a_column_that_is_not_there_is_refused(words):
    Path("ours.csv").write_text("kite,string\noar,boat\n")
    assert words("ours.csv", "--column", 3) == (
        2,
        "",
        "ours.csv: The file has nothing in column 3.\n",
    )
    assert words("classic-en", "--column", 1)[:2] == (2, "")
    with pytest.raises(SystemExit, match="2"):
        words("ours.csv", "--column", 0)


def test_a_theme_prints_only_its_words_in_the_usual_columns(words):
    everything = words("classic-en")[1].splitlines()
    code, out, err = words("classic-en", "--theme", "food")
    header, *rows = out.splitlines()
    assert (code, header, err) == (0, "word,level,aliases,clue", "")
    assert set(rows) < set(everything)
    assert {"banana", "zebra"} & {row.split(",")[0] for row in rows} == {"banana"}


def test_a_theme_is_refused_where_there_is_none(words, capsys):
    Path("ours.txt").write_text("kite\n")
    for source, hint in [("ours.txt", "bundled packs"), ("midnight-en", "classic-en")]:
        code, out, err = words(source, "--theme", "food")
        assert (code, out, hint in err) == (2, "", True)
    with pytest.raises(SystemExit, match="2"):
        words("classic-en", "--theme", "cars")
    assert "gaming" in capsys.readouterr().err


def test_a_folder_is_refused(words):
    code, _, err = words(".")
    assert (code, err.startswith("Cannot read .")) == (2, True)


@with_samples
def test_the_sample_tables_give_the_clean_one(words):
    clean = list(csv.reader((SAMPLES / "table-clean.csv").read_text("utf-8").splitlines()))
    for sample in SAMPLES.glob("table-*"):
        assert [row[:3] for row in csv.reader(words(sample)[1].splitlines())] == clean, sample


@with_samples
def test_the_sample_lists_give_the_clean_one(words):
    clean = (SAMPLES / "list-lines.txt").read_text("utf-8").splitlines()
    for sample in SAMPLES.glob("list-*"):
        assert words(sample)[1].splitlines()[1:] == [f"{word},easy,," for word in clean], sample


@with_samples
@pytest.mark.parametrize(
    ("name", "column"),
    [
        ("arabic-comma.txt", None),
        ("bare-level-headings.txt", None),
        ("chinese-numbering.txt", None),
        ("front-matter.md", None),
        ("json-nested-objects.json", None),
        ("custom-separator.txt", 1),
        ("foreign-header.csv", None),
        ("level-tags.txt", 1),
        ("plural-endings.csv", 1),
        ("space-separated.txt", "all"),
        ("word-and-meaning.md", 1),
        ("accent-pairs.txt", None),
        ("html-entities.txt", None),
        ("json-objects.json", None),
        ("json-groups.json", None),
        ("json-word-keys.json", 1),
        ("anki-export.txt", 3),
        ("flashcard-pairs.txt", 1),
        ("headerless-table.csv", 1),
        ("unknown-header.csv", 2),
    ],
)
def test_the_typed_samples_and_those_from_other_games_give_their_words(words, name, column):
    [sample] = SAMPLES.glob(f"*/{name}")
    _, out, err = words(sample)
    assert ("--column" in err) == bool(column)
    if column:
        out = words(sample, "--column", column)[1]
    expected = sample.with_suffix(".expected.csv").read_text("utf-8").splitlines()
    assert [row[:3] for row in csv.reader(out.splitlines())] == list(csv.reader(expected))


@with_samples
@pytest.mark.parametrize("name", ["trivia-qa.txt", "trivia-yaml.yaml", "quiz-workbook.xlsx"])
def test_the_sample_quizzes_are_refused(words, name):
    code, out, err = words(*SAMPLES.glob(f"*/{name}"))
    assert (code, out, "a quiz" in err) == (2, "", True)


@with_samples
def test_the_bad_sample_is_refused(words):
    code, out, err = words(SAMPLES / "bad-level.csv")
    assert (code, out, "line 4, “spicy”" in err) == (2, "", True)
