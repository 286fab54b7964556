"""Codes select lines of the locale file, so each code needs one."""

import tomllib
from collections import Counter
from importlib.resources import files
from string import Formatter

import pytest

from wordslam.games.cards import Kind, Level, Menu
from wordslam.games.lifecycle import Ending, Halt
from wordslam.games.refusal import Why
from wordslam.games.slam.events import News, Outcome
from wordslam.games.slam.formats import Format
from wordslam.games.slam.score import Score
from wordslam.games.slam.settings import Difficulty
from wordslam.screens.languages import LANGUAGES, locale
from wordslam.screens.slam.phrases import score_line
from wordslam.screens.text import plain, word


@pytest.mark.parametrize(
    ("section", "codes"),
    [
        ("refusal", Why),
        ("news", News),
        ("outcome", Outcome),
        ("outcome_icon", Outcome),
        ("halt", Halt),
        ("ending", set(Ending) - {Ending.PLAYED_OUT}),
        ("difficulty", Difficulty),
        ("difficulty_help", Difficulty),
        ("level", Level),
        ("menu", Menu),
        ("kind", Kind),
        ("title", [format for format in Format if not format.rules.is_run]),
        ("pitch", [format for format in Format if not format.rules.is_run]),
        ("run_pitch", [format for format in Format if format.rules.is_run]),
        ("run_outcome", Outcome),
    ],
)
def test_every_code_has_a_line(section, codes):
    assert set(locale("en")[section]) >= set(codes)


def blanks(line):
    return {name for _, name, _, _ in Formatter().parse(line) if name}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_line_is_translated_with_the_same_blanks(language):
    def shape(language):
        return {
            f"{section}.{name}": blanks(line)
            for section, lines in locale(language).items()
            for name, line in lines.items()
            if section != "commands"
        }

    assert shape(language) == shape("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_line_is_in_two_files(language):
    folder = files("wordslam_data") / "locales" / language
    each = (tomllib.loads(file.read_text(encoding="utf-8")) for file in folder.iterdir())
    keys = Counter((s, name) for sections in each for s in sections for name in sections[s])
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_buttons_fit_discords_limit(language):
    assert max(map(len, locale(language)["button"].values())) <= 80


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Zoë O'Neil-Bär", "Zoë O'Neil-Bär"),
        ("さくら 🌸", "さくら 🌸"),
        ("dark_knight.99", r"dark\_knight.99"),
        ("^_^ C++ 3.14", r"^\_^ C++ 3.14"),
        ("👨\u200d👩\u200d👧 👍🏽 1\ufe0f\u20e3", "👨\u200d👩\u200d👧 👍🏽 1\ufe0f\u20e3"),
        ("می\u200cخواهم หม้อ कृष्ण", "می\u200cخواهم หม้อ कृष्ण"),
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


def test_a_score_is_never_an_empty_heading_even_when_everybody_has_left():
    assert all(score_line(Score(format=format)) for format in Format)
