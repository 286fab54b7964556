"""Lists as people type them: with meanings, tags, headings, and the signs of other scripts."""

import subprocess
import sys

import pytest

from tests.packs.files import flaw, read, table, texts, workbook
from wordslam.clues.cards import Level, Word
from wordslam.packs.problems import FileWarning, PackProblem
from wordslam.packs.reader import labels
from wordslam.packs.reader.choosing import EVERY_CELL, WHOLE_LINES, Choice

MEANINGS = {"yo-yo": "a toy, on a string", "Mr. Bean": "a clown - silent", "witch's hat": "a cone"}
WORDS = ["kite", "oar", "harp"]


def levels(text, **options):
    return {word.text: word.level for word in read(text, **options).words}


@pytest.mark.parametrize("shape", ["{w}{s}{m}", "- {w}{s}{m}", "{n}. **{w}**{s}{m}"])
@pytest.mark.parametrize(
    "separator", [" - ", " – ", "—", ": ", "=", " => ", " / ", "~~", " → ", "：", " (", " ¦ "]
)
def test_any_separator_that_most_lines_share_makes_columns(separator, shape):
    lines = [
        shape.format(n=n, w=word, s=separator, m=meaning)
        for n, (word, meaning) in enumerate(MEANINGS.items(), start=1)
    ]
    text = "\n".join(["## Ours", *lines, "4. tuba" if "{n}" in shape else "tuba"])
    assert read(text).fallback == 1
    assert texts(text, column=1) == [*MEANINGS, "tuba"]


def test_a_script_whose_vowels_are_marks_has_no_separators_in_its_words():
    assert texts("किताब\nकिला\nकिसान") == ["किताब", "किला", "किसान"]
    assert texts("किताब = book\nकिला = fort", column=1) == ["किताब", "किला"]


@pytest.mark.parametrize(
    "text",
    [
        "yo-yo\nT-Rex\nping-pong",
        "hot dog\nice cream\nrain coat\nsea lion",
        "salt & pepper\nfish & chips",
        "kite\nAC/DC\nAlien: Romulus\noar",
        "break a leg\nspill the beans\nunder the weather today\ncold turkey",
    ],
)
def test_signs_that_belong_to_the_words_raise_no_question(text):
    assert texts(text) == text.splitlines()


@pytest.mark.parametrize(
    "lines",
    [
        ["Alien: Romulus", "Tron: Legacy", "Jaws"],
        ["Paris, Texas", "Athens, Ohio", "Rome, Georgia"],
        ["the last word", "spill the beans", "take it easy"],
    ],
)
def test_the_host_may_keep_the_lines_whole(lines):
    for data in "\n".join(lines), workbook([[line] for line in lines]):
        assert read(data).has_lines
        assert texts(data, column=WHOLE_LINES) == lines


def test_every_cell_of_any_separator():
    for separator in " ", " / ", "، ":
        rows = [WORDS, ["tuba", "moon", "tent"], ["sofa", "drum", "comb"]]
        text = "\n".join(map(separator.join, rows))
        assert texts(text, column=EVERY_CELL) == [word for row in rows for word in row]


def test_a_column_may_hold_a_list_on_each_line():
    assert texts("Toys: kite, oar\nMusic: harp", column=2) == WORDS
    assert levels("Hard: kite, oar\nEasy: harp", column=2)["oar"] is Level.EXPERT


def test_counts_after_a_space_are_a_column():
    assert texts("kite 512\noar 77\nharp 9", column=1) == WORDS


def test_tags_may_be_levels_but_a_glossarys_letters_are_not():
    assert list(levels("kite@h\noar@E\nharp@m", column=1).values()) == [
        Level.EXPERT,
        Level.EASY,
        Level.EXPERIENCED,
    ]
    assert levels("H:\nharp\n# M\nmoon") == {"harp": Level.EASY, "moon": Level.EASY}


@pytest.mark.parametrize("quoted", [True, False])
def test_plural_endings_are_a_column(quoted):
    lines = ["Begriff", "die Harfe, -n", "das Ruder, -", "der Mond, -e", "die Milch"]
    text = table([[line] for line in lines]) if quoted else "\n".join(lines)
    assert read(text).fallback == 1
    assert texts(text, column=1) == ["die Harfe", "das Ruder", "der Mond", "die Milch"]


@pytest.mark.parametrize(
    "text",
    [
        "1、kite\n2、oar\n3、harp",
        "1、kite 2、oar 3、harp",
        "１．kite\n２．oar\n３．harp",
        "（1）kite\n（2）oar\n（3）harp",
        "١. kite\n٢. oar\n٣. harp",
        "① kite\n②oar\n❸ harp",
        "一、kite\n二、oar\n三、harp",
        "kite、oar、harp",
        "kite، oar،\nharp",
        "---\r\nname: Ours\r\ntags:\r\n  - toys\r\n---\r\n- kite\r\n- oar\r\n- harp",
        "<ul>\n<li>kite</li>\n<li>oar</li>\n<li>harp</li>\n</ul>",
        "---\nkite\noar\n---\nharp",
    ],
)
def test_numbers_commas_and_frames_of_any_kind_are_dropped(text):
    assert texts(text) == WORDS


def test_front_matter_still_counts_as_lines():
    assert flaw("---\nname: Ours\n---\nkite\n???") == (PackProblem.NO_LETTERS, 5)


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("BEGINNER\nkite\nExpert\noar\nharp", None),
        ("Our words\n\n**Anfänger**\n\n- kite\n\n**Schwer**\n\n- oar\n- harp", None),
        ("Beginner\n\nkite - toy\nHard\noar - paddle\nharp - strings", 1),
        ("Beginner:\nkite\ttoy\n# Hard\noar\tpaddle\nharp\tstrings", 1),
    ],
)
def test_a_bare_level_heads_the_words_below(text, column):
    expected = {"kite": Level.BEGINNER, "oar": Level.EXPERT, "harp": Level.EXPERT}
    assert levels(text, column=column) == expected


@pytest.mark.parametrize(
    "text",
    ["easy\nhard\nsoft", "soft\neasy\nloud\nhard\nwet", "expert\nkite", "red\nkite\ngreen\noar"],
)
def test_a_levels_name_among_words_is_a_word(text):
    assert levels(text) == dict.fromkeys(text.splitlines(), Level.EASY)


@pytest.mark.parametrize("beside", [["Gioco", "Gioco", "Gioco"], ["512", "77", "9"]])
def test_a_header_in_an_unknown_language_shows_by_the_column_below(beside):
    text = table([["Parola", "Altro"], *zip(WORDS, beside, strict=True)])
    assert read(text).choices[0] == Choice(1, "Parola", "kite")
    assert texts(text, column=1) == WORDS
    assert read(text, column=1).warnings == {FileWarning.HEADING: [1]}


def test_a_quiz_template_with_unused_rows_is_a_quiz():
    rows = [[1, "Which toy needs wind?", "kite", "top"], [2, "What moves a boat?", "oar", "cup"]]
    assert flaw(workbook([*rows, *([n] for n in range(3, 30))]))[0] is PackProblem.QUIZ


def test_a_comma_that_separated_nothing_is_pointed_out():
    reading = read(workbook([["sofa,couch"], ["kite"], ["Monsters, Inc."], ["oar"], ["harp"]]))
    assert reading.words[0] == Word("sofa,couch", Level.EASY)
    assert reading.warnings == {FileWarning.KEPT_WHOLE: [1]}


def test_a_word_that_is_dropped_for_its_accents_is_told_from_a_repeat():
    assert read("café\nCafé!\ncafe").warnings == {FileWarning.REPEAT: [2], FileWarning.ACCENTS: [3]}
    assert texts("côte\ncôté\nCôte", language="other") == ["côte", "côté"]


def test_a_language_adds_its_headers_and_levels_as_data(tmp_path, monkeypatch, request):
    def forget():
        labels._names.cache_clear()
        labels.level.cache_clear()

    (tmp_path / "imports.toml").write_text('columns.word = "vorto"\nlevels.expert = "malfacila"')
    monkeypatch.setattr(labels, "folder", lambda language, part: tmp_path)
    forget()
    request.addfinalizer(forget)
    assert read("Vorto,Nivelo\nkajto,malfacila").words == (Word("kajto", Level.EXPERT),)


def test_reading_a_file_opens_no_large_table():
    script = """
import sys
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
from wordslam.packs.reader.reading import read
read(b"Wort,Stufe,Hinweis\\nBanane,leicht,gelb")
"""
    opened = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    data = {path.rpartition("/")[2] for path in opened if "wordslam_data" in path}
    assert "imports.toml" in data
    assert not [name for name in data if name.endswith((".gz", "words.csv"))]
