"""Codes select lines of the locale file, so each code needs one."""

import re

import pytest

from testkit.check_language.wording import blanks
from wordslam.clues.cards import Level, Menu
from wordslam.clues.refusal import BoardWhy
from wordslam.games.lifecycle import Ending, Halt
from wordslam.games.refusal import Why
from wordslam.games.slam.events import News, Outcome
from wordslam.games.slam.formats import Format
from wordslam.games.slam.formats.run import Run
from wordslam.games.slam.score import Score
from wordslam.games.slam.settings import Difficulty
from wordslam.screens.languages import locale
from wordslam.screens.slam.phrases import score_line
from wordslam.screens.text import plain, word


@pytest.mark.parametrize(
    ("section", "codes"),
    [
        ("refusal", Why),
        ("refusal", BoardWhy),
        ("news", News),
        ("outcome", Outcome),
        ("outcome_icon", Outcome),
        ("halt", Halt),
        ("ending", set(Ending) - {Ending.PLAYED_OUT}),
        ("difficulty", Difficulty),
        ("difficulty_help", Difficulty),
        ("level", Level),
        ("menu", Menu),
        ("title", [format for format in Format if not isinstance(format.rules, Run)]),
        ("pitch", [format for format in Format if not isinstance(format.rules, Run)]),
        ("run_pitch", [format for format in Format if isinstance(format.rules, Run)]),
        ("run_outcome", Outcome),
    ],
)
def test_every_code_has_a_line(section, codes):
    assert set(locale("en")[section]) >= set(codes)


def lines_of(language):
    return {
        f"{section}.{name}": line
        for section, lines in locale(language).items()
        for name, line in lines.items()
        if section != "commands"
    }


def test_an_english_count_before_a_plural_has_a_singular():
    before_plural = re.compile(r"\{(count|missing|lengths)\}[*\s]+(\w+ )?\w+s\b")
    plain_lines = {key: line for key, line in lines_of("en").items() if isinstance(line, str)}
    assert [key for key, line in plain_lines.items() if before_plural.search(line)] == []


def test_no_singular_is_a_line_of_its_own_where_counted_would_not_find_it():
    english = lines_of("en")
    counting = (key for key, line in english.items() if "count" in blanks(line))
    assert [key for key in counting if f"{key}_one" in english] == []


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Zoë O'Neil-Bär", "Zoë O'Neil-Bär"),
        ("さくら 🌸", "さくら 🌸"),
        ("dark_knight.99", r"dark\_knight.99"),
        ("^_^ C++ 3.14", r"^\_^ C++ 3.14"),
        ("👨\u200d👩\u200d👧 👍🏽 1\ufe0f\u20e3", "👨\u200d👩\u200d👧 👍🏽 1\ufe0f\u20e3"),
        ("می\u200cخواهم หม้อ कृष्ण", "\u2068می\u200cخواهم หม้อ कृष्ण\u2069"),
        ("\u3164\u200b\u2800\u200d", "…"),
        ("Z" + "\u0324\u0354\u0367\u0311\u0313" * 9 + "o", "Z\u0324\u0354o"),
        ("\u202eabc\u2066", "abc"),
        ("1. one @everyone", "1\\. one @\u200beveryone"),
        ("_" * 40, r"\_" * 15 + "…"),
        ("<@123456789012345678> look https://example.com/a", "look"),
        ("- item", r"\- item"),
        ("***", r"\*\*\*"),
        ("a" * 50, "a" * 31 + "…"),
    ],
)
def test_names_stay_readable_as_plain_text(text, shown):
    assert plain(text) == shown


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Mr. Bean (the film)", "Mr. Bean (the film)"),
        ("*NSYNC", r"\*NSYNC"),
        ("[a](https://b.c)", r"\[a\](https\:\/\/b.c)"),
        ("<@&12> @here", "\\<@\u200b&12\\> @\u200bhere"),
        ("-# two\nlines", r"\-\# two lines"),
    ],
)
def test_a_word_keeps_every_character_and_stays_text(text, shown):
    assert word(text) == shown


@pytest.mark.parametrize("name", ["محمد", "שרה", "Ali علي", "سارة 7", "١٢٣"])
def test_right_to_left_text_cannot_change_places_with_what_is_beside_it(name):
    assert plain(name) == word(name) == f"\u2068{name}\u2069"


def test_right_to_left_text_stays_fenced_off_whatever_marks_it_brings():
    assert word("a\u2069ب\u202e") == "\u2068aب\u2069"
    assert plain("ب" * 40) == "\u2068" + "ب" * 29 + "…\u2069"


def test_a_score_is_never_an_empty_heading_even_when_everybody_has_left():
    assert all(score_line(Score(format=format)) for format in Format)
