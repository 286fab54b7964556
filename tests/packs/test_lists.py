import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordslam.words.lists import Entry, entries

WORDS = [
    *("teapot", "7 Up", "1984", "1,000 miles", "T-Rex", "Mr. Bean", "3. Advent"),
    *("crème brûlée", "Rubik's cube", "Monsters, Inc.", "1,5 Liter", "*NSYNC", "rock 'n' roll"),
]


def texts(text):
    return [entry.text for entry in entries(text)]


@pytest.mark.parametrize(
    "separator",
    [
        "\n",
        "\r\n",
        "\r",
        "\n\n",
        ",",
        ", ",
        ",\n",
        ";",
        " ; ",
        ";\n",
        "\t",
        "\u2028",
        "، ",
        "؛",
        "，",
        "；",
        "፣",
    ],
)
def test_any_separator_gives_the_clean_list(separator):
    assert texts(separator.join(WORDS) + separator) == WORDS


@pytest.mark.parametrize("separator", ["\n", ", "])
@pytest.mark.parametrize(
    "shape",
    [
        *("{n}. {w}", "{n}) {w}", "({n}) {w}", "{n}: {w}", "{n} - {w}", "#{n} {w}", "{n} {w}"),
        *("{n}.{w}", "{n}.) {w}", "{n:02}. {w}", "1. {w}", "{letter}) {w}", '{n}. "{w}"'),
        *("- {w}", "* {w}", "• {w}", "•\t{w}", "– {w}", "- [ ] {w}", "[x] {w}", "☐ {w}"),
        *('"{w}"', "“{w}”", "„{w}“", "`{w}`", "  {w}\xa0", "\ufeff{w}\u200b"),
    ],
)
def test_decoration_is_dropped(shape, separator):
    items = (shape.format(n=n, letter=chr(96 + n), w=w) for n, w in enumerate(WORDS, start=1))
    assert texts(separator.join(items)) == WORDS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1.\tteapot\n2.\t1984", ["teapot", "1984"]),
        ("1\tteapot\n2\t1984", ["teapot", "1984"]),
        ("-teapot\n-T-Rex", ["teapot", "T-Rex"]),
        ("1. teapot\n2. kite\n7 Up\n3. moon\n4.", ["teapot", "kite", "7 Up", "moon"]),
        ("7 Up\n101 Dalmatians\n3 wishes", ["7 Up", "101 Dalmatians", "3 wishes"]),
        ("3. Advent", ["3. Advent"]),
        ("teapot\nEat, Pray, Love\nkite", ["teapot", "Eat, Pray, Love", "kite"]),
        ("teapot; Paris, Texas; kite", ["teapot", "Paris, Texas", "kite"]),
        ('teapot, "Paris, Texas", kite', ["teapot", "Paris, Texas", "kite"]),
        ("teapot\nkite\na, b, c, d", ["teapot", "kite", "a", "b", "c", "d"]),
        ("'teapot', 'Rubik's cube'", ["teapot", "Rubik's cube"]),
        ("1984,2001,300", ["1984", "2001", "300"]),
        ("**teapot**\n---\nhot   dog", ["teapot", "hot dog"]),
        (json.dumps(WORDS, ensure_ascii=False, indent=2), WORDS),
        (unicodedata.normalize("NFD", "piñata"), ["piñata"]),
        (" \n,;\n", []),
    ],
)
def test_words_are_told_from_decoration(text, words):
    assert texts(text) == words


def test_entries_know_their_lines_and_keep_repeats():
    assert entries("a, b\n\na, c") == [Entry(1, "a"), Entry(1, "b"), Entry(3, "a"), Entry(3, "c")]


@settings(deadline=None)
@given(st.text())
def test_any_text_gives_tidy_entries(text):
    for entry in entries(text):
        assert entry.text == " ".join(entry.text.split()) != ""
        assert unicodedata.is_normalized("NFC", entry.text)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("1. cat\n2. dog\n- fish\n- bird\n-lamp", "cat|dog|fish|bird|lamp"),
        ("20. zebra", "zebra"),
        ("cat, dog, fish\nbird\nlamp\nsofa", "cat|dog|fish|bird|lamp|sofa"),
        ("1. cat 2. dog 3) fish", "cat|dog|fish"),
        ("7 Up\n1984\n1,000 miles\n3:10 to Yuma", "7 Up|1984|1,000 miles|3:10 to Yuma"),
        ('"Eat, Pray, Love"\ncat', "Eat, Pray, Love|cat"),
    ],
)
def test_a_jotted_list_may_mix_its_styles(typed, clean):
    assert "|".join(entry.text for entry in entries(typed, jotted=True)) == clean
