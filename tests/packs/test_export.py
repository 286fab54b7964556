import csv
import io

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from tests.packs.files import read, table
from wordslam.clues.cards import Level
from wordslam.errors import Refusal
from wordslam.packs import bundled, export
from wordslam.steps import at_once

AWKWARD = [*"=+-@'\",;|: #.", "a", "1", "007", ".0", "&amp;", "word", "easy", "none", "- ", "1. "]
TEXT = st.text(max_size=8) | st.lists(st.sampled_from(AWKWARD), max_size=7).map("".join)
ROWS = st.lists(
    st.tuples(
        st.tuples(TEXT, st.sampled_from("a1"), TEXT).map("".join),
        st.sampled_from(Level),
        st.lists(TEXT, max_size=3).map("|".join),
        st.sampled_from(["", "YELL pla / food!", "food /", "nonsense"]),
    ),
    min_size=1,
    max_size=4,
)


def as_file(words, separator=","):
    return at_once(export.as_file(words, separator))


@settings(deadline=None)
@given(ROWS)
@example(
    [("=1+1", "easy", "@SUM(A1)|x", ""), ("'=a", "easy", "a, b|", ""), ("a;=b", "easy", "", "")]
)
@example([("word", "easy", "none|", ""), ("-40", "easy", "'-a,+b|", ""), ("a:", "easy", "", "")])
def test_an_export_comes_back_unchanged_and_no_cell_is_a_formula(rows):
    try:
        words = read(table([["word", "level", "aliases", "clue"], *rows])).words
    except Refusal:
        assume(False)
    printed = io.StringIO()
    export.write_words(words, printed)
    for data in (as_file(words), as_file(words, ";"), printed.getvalue().encode()):
        assert read(data).words == words
        for separator in ",;":
            opened = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
            assert not [c for row in opened for c in row if c.lstrip().startswith(tuple("=+-@"))]


@pytest.mark.parametrize("name", ["classic-en", "classic-de"])
def test_a_classic_pack_comes_back_with_its_clues_and_language(name):
    pack = bundled.load(name)
    reading = read(as_file(pack.words))
    assert (reading.words, reading.language, reading.warnings) == (
        pack.words,
        pack.deck.language,
        {},
    )


def test_the_file_is_what_excel_opens_as_utf_8():
    assert as_file(read("Bär").words) == (
        b"\xef\xbb\xbfword,level,aliases,clue\r\nB\xc3\xa4r,easy,,\r\n"
    )
