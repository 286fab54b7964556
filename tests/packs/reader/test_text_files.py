"""Plain lists, encodings and limits."""

import pytest

from tests.packs.files import flaw, read, texts
from wordslam.clues.cards import Level
from wordslam.packs.limits import LARGEST_FILE
from wordslam.packs.problems import FileWarning, PackProblem
from wordslam.packs.reader.choosing import EVERY_CELL


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "words", ["Bär", "Straße Öl Tür", "Äpfel kite", "crème brûlée", "piñata", "café kite"]
)
def test_western_text_as_editors_and_spreadsheets_save_it(words, encoding):
    reading = read(words.replace(" ", "\r\n").encode(encoding))
    assert [word.text for word in reading.words] == words.split()
    assert (FileWarning.NOT_UNICODE in reading.warnings) == (encoding == "cp1252")


@pytest.mark.parametrize(
    ("data", "letters"),
    [
        ("Straße\nBär\nKäse".encode("cp1252"), "ßä"),
        ("Straße\nBär".encode("mac_roman"), "§Š"),
        ("Bär\n".encode() + "Würfel".encode("cp1252"), "Ã¤ü"),
    ],
    ids=["read right", "from a Mac", "pasted together"],
)
def test_a_file_that_is_not_unicode_shows_the_special_letters_that_were_read(data, letters):
    assert read(data).warnings == {FileWarning.NOT_UNICODE: list(letters)}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Baker&#039;s dozen\nFish &amp; chips", ["Baker's dozen", "Fish & chips"]),
        ("Gie&szlig;kanne, caf&#xE9;, a &amp;amp; b", ["Gießkanne", "café", "a & b"]),
        ("word,level\nThe &quot;Rock&quot;,easy\nUp&#44; Up,easy", ['The "Rock"', "Up, Up"]),
        ("<b>kite</b>&nbsp;\nlong<br/>oar\n<blink>", ["kite", "long oar", "<blink>"]),
        ("R&B;cut&copy paste;AT&T", ["R&B", "cut&copy paste", "AT&T"]),
    ],
)
def test_html_entities_are_decoded_and_its_formatting_dropped(text, words):
    assert texts(text) == words


def test_an_entity_does_not_separate_aliases():
    assert read("word,aliases\nsupper,fish &amp; chips").words[0].aliases == ("fish & chips",)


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
        "['kite', 'oar', 'moon']",
        "•\tkite\n•\toar\n•\tmoon",
        "a)\tkite\nb)\toar\nc)\tmoon",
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
        "kite, oar, moon\nharp, answer\nsea level, last word, tuba, tent",
        "famous last words\nkite\nmoon",
    ],
)
def test_a_list_that_resembles_a_table_loses_nothing(text):
    assert texts(text) == text.replace("\n", ", ").split(", ")


@pytest.mark.parametrize(
    "text",
    [
        "kite, oar, moon\nharp, answer, tent\nsea level, last word, tuba",
        "kite, oar\ncolour, moon\nharp, tent",
        "red, green\nkite, oar\nharp, tent",
    ],
)
def test_a_list_in_even_rows_is_asked_about_and_loses_nothing_as_every_cell(text):
    assert read(text).fallback == EVERY_CELL
    assert texts(text, column=EVERY_CELL) == text.replace("\n", ", ").split(", ")


def test_a_list_whose_lines_run_on_is_no_table():
    assert texts("kite, oar,\nmoon, harp,\ntent, tuba") == [
        "kite",
        "oar",
        "moon",
        "harp",
        "tent",
        "tuba",
    ]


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
        ("kite\noar".encode("utf-16-le"), PackProblem.NOT_A_WORD_FILE),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_what_is_no_pack_is_refused(content, why):
    assert flaw(content)[0] is why
