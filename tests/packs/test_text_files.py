"""Plain lists, encodings and limits."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.packs.files import flaw, read, texts
from wordslam.games.cards import Level
from wordslam.games.refusal import Refusal
from wordslam.packs.limits import LARGEST_FILE
from wordslam.packs.problems import FileWarning, PackProblem

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize(
    "words", ["Bär", "Straße Öl Tür", "Äpfel kite", "crème brûlée", "piñata", "café kite"]
)
def test_western_text_in_any_encoding(words, encoding):
    assert texts(words.replace(" ", "\r\n").encode(encoding)) == words.split()


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("собака молоко дерево солнце машина работа учитель окно город книга", "cp1251"),
        ("りんご 図書館 ひこうき 新幹線 たまごやき 学校 さくら でんしゃ", "shift_jis"),
    ],
)
def test_another_script_is_guessed_and_the_guess_is_noted(words, encoding):
    reading = read(words.replace(" ", "\n").encode(encoding))
    assert [word.text for word in reading.words] == words.split()
    assert FileWarning.GUESSED_ENCODING in reading.warnings


def test_lists_in_two_encodings_may_be_pasted_together():
    assert texts("Bär\n".encode() + "Rubik’s Würfel".encode("cp1252")) == ["Bär", "Rubik’s Würfel"]


@pytest.mark.parametrize(
    "text",
    [
        "word\nkite\noar\nmoon",
        "Begriff;\nkite;\noar;\nmoon;",
        "Friday night words\n\n1. kite\n2. oar\n3. moon",
        "For Friday\n• kite\n• oar\n• moon",
        "For Friday\n\nWort\nkite\noar\nmoon",
        "# Things, mostly\n- kite\n- oar\n\nIn the sky:\n- moon",
        "1,kite\n2,oar\n3,moon",
        "No.;Word\n1;kite\n2;oar\n3;moon",
        "| Word | Level |\n|---|:-:|\n| kite | easy |\n| oar | easy |\n| moon | easy |",
        '["kite", "oar", "moon"]',
    ],
)
def test_a_list_loses_its_titles_and_its_frame(text):
    assert [(word.text, word.level) for word in read(text).words] == [
        (word, Level.EASY) for word in ("kite", "oar", "moon")
    ]


@pytest.mark.parametrize(
    "text",
    [
        "kite\nword\nanswer\nlevel",
        "kite, red",
        "easy",
        "kite, easy, moon, oar, harp, tent",
        "word, kite, moon",
        "kite, oar, moon\nharp, answer, tent\nsea level, last word, tuba",
        "kite, oar\ncolour, moon\nharp, tent",
        "red, green\nkite, oar\nharp, tent",
        "famous last words\nkite\nmoon",
    ],
)
def test_a_list_that_resembles_a_table_loses_nothing(text):
    assert texts(text) == text.replace("\n", ", ").split(", ")


def test_a_csv_of_one_column_is_unquoted():
    assert texts('word\n"The ""Rock"""\n"Up, Up"') == ['The "Rock"', "Up, Up"]


def test_a_heading_may_name_the_level_of_the_words_below():
    words = read("kite\nExpert:\nirony\n\n# Green\nmoon").words
    assert [word.level for word in words] == [Level.EASY, Level.EXPERT, Level.BEGINNER]


def test_the_limits_themselves_are_allowed():
    words = [f"{n:x<60}" for n in range(20_000)]
    assert texts("\n".join([*words, words[0]]).ljust(LARGEST_FILE)) == words


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ("kite".ljust(LARGEST_FILE + 1), PackProblem.FILE_TOO_LARGE),
        ("\n".join(f"w{n}" for n in range(20_001)), PackProblem.TOO_MANY_WORDS),
        ("a," * 1_000_000, PackProblem.TOO_MANY_WORDS),
        ("a\n" * 1_000_000, PackProblem.TOO_MANY_WORDS),
        ("a" + "\u0301\u0323" * 400_000, PackProblem.OVERLONG),
        ("", PackProblem.NO_WORDS),
        ("\ufeff \n,,\n", PackProblem.NO_WORDS),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), PackProblem.NOT_A_WORD_FILE),
        ("%PDF-1.7\n1 0 obj", PackProblem.NOT_A_WORD_FILE),
        ("{\\rtf1\\ansi kite}", PackProblem.NOT_A_WORD_FILE),
        ("<!DOCTYPE html>\n<p>Sign in</p>", PackProblem.NOT_A_WORD_FILE),
        ('[{"word": "kite"}]', PackProblem.NOT_A_WORD_FILE),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_what_is_no_pack_is_refused(content, why):
    assert flaw(content)[0] is why


PIECES = ["word", "level", "clue", "easy", "kite", "1", "2", "food", *',;\t|\n\n"# :-']


@settings(deadline=None)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
@example("0\n,0|")
def test_any_file_gives_words_or_a_refusal(content):
    try:
        words = read(content).words
    except Refusal:
        return
    assert words
    assert all(0 < len(word.text) <= 60 for word in words)
