"""`wordslam pack words FILE`."""

import csv
from pathlib import Path

import pytest

from wordslam import cli

SAMPLES = Path(__file__).parents[3] / "shared" / "packs"
with_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="../shared/packs is absent")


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
def test_the_bad_sample_is_refused(words):
    code, out, err = words(SAMPLES / "bad-level.csv")
    assert (code, out, "line 4, “spicy”" in err) == (2, "", True)
