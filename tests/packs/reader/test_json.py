import json

import pytest

from tests.packs.files import flaw, read, texts
from wordslam.clues.cards import Level, Word
from wordslam.packs.problems import FileWarning, PackProblem
from wordslam.packs.reader.choosing import Choice

WORDS = ["Gießkanne", "Up, Up", "1984"]
OBJECTS = [{"id": 7 * n, "word": word, "avoid": ["a", "b"]} for n, word in enumerate(WORDS)]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "value",
    [
        WORDS,
        [*WORDS[:2], None, "", 1984],
        OBJECTS,
        {"Party": WORDS},
        {"Indoors": {"new": OBJECTS[:1], "old": OBJECTS[1:2]}, "Outdoors": {"new": OBJECTS[2:]}},
        [{"topic": "Garden", "cards": OBJECTS[:1]}, {"topic": "Films", "cards": OBJECTS[1:]}],
        {"title": "Party", "version": 2, "data": {"cards": OBJECTS}},
        {"title": "Party", "tags": ["new"], "words": WORDS},
        {"Garden": OBJECTS[:1], "Films": OBJECTS[1:]},
        {f"card{n}": card for n, card in enumerate(OBJECTS)},
        [{"name": "Garden", "words": WORDS[:1]}, {"name": "Films", "words": WORDS[1:]}],
    ],
)
def test_json_that_says_where_its_words_are_needs_no_question(value, indent):
    assert texts(json.dumps(value, indent=indent)) == WORDS


def test_comment_lines_are_passed_over():
    assert texts(f"// Ours\n{json.dumps(OBJECTS)}\n  # The end") == WORDS


def test_json_lines():
    assert texts("\n".join(map(json.dumps, OBJECTS))) == WORDS


@pytest.mark.parametrize(
    ("value", "column"),
    [
        ({word: ["a", "b"] for word in WORDS}, 1),
        (dict.fromkeys(WORDS, "a meaning"), 1),
        ({word: {"avoid": ["a", "b"]} for word in WORDS}, 1),
        ({"Garden": WORDS[:1], "Films": WORDS[1:]}, 2),
        ({"description": "Ours", "Garden": WORDS[:1], "Films": WORDS[1:]}, 2),
        (dict(zip(WORDS, ["a", ["b", "c"], "d"], strict=True)), 1),
        ([{"topic": "any", "motif": word} for word in WORDS], 2),
        ({"Home": {"Garden": WORDS[:1]}, "Out": {"Films": WORDS[1:]}}, 3),
        ([[word, "a", "b"] for word in WORDS], 1),
    ],
)
def test_other_json_is_asked_about(value, column):
    text = json.dumps(value)
    assert read(text).choices[column - 1].example == WORDS[0]
    assert texts(text, column=column) == WORDS


def test_the_names_of_fields_are_the_headings():
    assert read('[{"de": "Ruder", "en": "oar"}]').choices == (
        Choice(1, "de", "Ruder"),
        Choice(2, "en", "oar"),
    )


def test_levels_and_aliases_are_read_and_other_fields_are_named():
    reading = read('[{"word": "sofa", "level": 4, "aliases": ["couch", "settee"], "by": "Ana"}]')
    assert reading.words == (Word("sofa", Level.EXPERT, ("couch", "settee")),)
    assert reading.warnings == {FileWarning.UNUSED_COLUMN: ["by"]}


def test_groups_may_be_levels():
    words = read('{"easy": ["kite", "oar"], "hard": ["irony"]}').words
    assert [word.level for word in words] == [Level.EASY, Level.EASY, Level.EXPERT]


@pytest.mark.parametrize(
    ("text", "why", "line"),
    [
        ('{"Party": [\n"kite",\n"???"\n]}', PackProblem.NO_LETTERS, 3),
        ('[\n"kite",\n"o\\ud800ar"]', PackProblem.LOST_LETTERS, 3),
        ('[{"word": "kite"},\n{"word" "oar"}]', PackProblem.BAD_JSON, 2),
        ("[" * 5000, PackProblem.BAD_JSON, 1),
        ("{}", PackProblem.NO_WORDS, None),
    ],
    ids=["no letters", "half a character", "broken", "too deep", "empty"],
)
def test_a_refusal_names_the_line(text, why, line):
    assert flaw(text) == (why, line)
