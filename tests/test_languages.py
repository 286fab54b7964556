"""A language that is added as a folder alone."""

import subprocess
import sys
from datetime import date

import pytest

from testkit import check_language
from wordslam import languages
from wordslam.clues.laying import Hint
from wordslam.packs import bundled
from wordslam.screens import text
from wordslam.screens.board import hint_line
from wordslam.screens.languages import locale, speaking
from wordslam.screens.text import counted, day_and_month, listed, number, say

POLISH = """
[score]
points = {one = "1 punkt", few = "{count} punkty", many = "{count} punktów", other = "?"}

[refusal]
too_many_bots = {by = "most", few = "{most} boty", other = "{most} botów"}
"""


@pytest.fixture
def added(tmp_path, monkeypatch):
    """Polish and French in part, a made-up language, and what file managers leave behind."""
    locale.cache_clear()
    text._line.cache_clear()
    locale("en")
    for code, lines in {"pl": POLISH, "fr": "", "qq": POLISH}.items():
        (folder := tmp_path / code / "wording").mkdir(parents=True)
        (folder / "common.toml").write_text(lines, encoding="utf-8")
        for litter in (folder / ".DS_Store", folder / "._common.toml", folder.parent / ".DS_Store"):
            litter.write_bytes(b"\0\0\0\1Bud1\xff")
    monkeypatch.setattr(languages, "_DATA", tmp_path)
    yield
    locale.cache_clear()
    text._line.cache_clear()


@pytest.mark.parametrize("part", check_language.PARTS)
@pytest.mark.parametrize("language", languages.LANGUAGES)
def test_nothing_is_missing_or_wrong_in_a_languages_folder(language, part):
    if part != "wording" and language not in languages.PLAYABLE:
        pytest.skip("it has wording alone")
    problems = list(check_language.problems(language, part))
    assert not problems, "\n".join(problems)


def test_a_line_has_a_form_for_each_plural_category_and_may_go_by_any_blank(added):
    with speaking("pl"):
        points = [counted("score.points", count) for count in (1, 2, 5, 22, 20_000)]
        bots = [say("refusal.too_many_bots", most=most) for most in (4, 6)]
    assert points == ["1 punkt", "2 punkty", "5 punktów", "22 punkty", "20\u00a0000 punktów"]
    assert bots == ["4 boty", "6 botów"]


def test_what_a_language_lacks_is_english_with_english_plurals(added):
    with speaking("fr"):  # where 0 takes the singular
        assert counted("score.points", 0) == "0 points"
    assert bundled.classic("pl") == "classic-en"


def test_a_language_that_babel_does_not_know_counts_as_english_does(added):
    with speaking("qq"):
        assert counted("score.points", 1) == "1 punkt"
    assert text.language_named("qq") == "qq"


@pytest.mark.parametrize(
    ("language", "shown"),
    [
        ("en", ["1,234", "7.0", "3\u00a0Mar", "a, b, {c}", "German"]),
        ("de", ["1.234", "7,0", "3.\u00a0März", "a, b, {c}", "Deutsch"]),
    ],
)
def test_numbers_dates_lists_and_names_are_the_languages_own(language, shown):
    with speaking(language):
        assert shown == [
            number(1234),
            number(6.96, "0.0"),
            day_and_month(date(2026, 3, 3)),
            listed(["a", "b", "{c}"]),
            text.language_named("de"),
        ]


def test_a_hint_counts_one_letter_in_the_singular():
    assert hint_line(Hint((1,), None)) == "**1** letter"
    assert hint_line(Hint((1, 3), "x")) == "**1 + 3** letters, starting with **X**"


def test_a_bot_that_plays_only_english_keeps_nothing_of_the_other_languages():
    program = """
import asyncio, discord
from babel import localedata
from discord import app_commands
from wordslam.clues import meanings
from wordslam.languages import JUDGED
from wordslam.packs import bundled
from wordslam.packs.reader.reading import read
from wordslam.screens import languages, pack_menu, packs
from wordslam.steps import at_once
from wordslam.words.languages import get_language, recognising
from wordslam_cogs.admin import largest_screens
from wordslam_cogs.translator import Translator

place = app_commands.TranslationContextLocation.command_description
context, text = app_commands.TranslationContext(place, None), app_commands.locale_str("x")
translator = Translator()
for locale in discord.Locale:
    asyncio.run(translator.translate(text, locale, context))
summaries = bundled.summaries(adult=True)
packs.listing({}, summaries, ())
pack_menu.pack_menu([], {pack.name: pack.language for pack in summaries})
at_once(bundled.holds("classic-de", "Apfel"))
rows = ["word,clue", "kite,fly paper", *(f"zz{letter}" for letter in "abcdefghij")]
words = read("\\n".join(rows).encode())
at_once(recognising.likeliest([([word.text for word in words.words], "en")]))
largest_screens.build("en")

assert bundled.load.cache_info().currsize == 2  # classic-en and midnight-en
assert languages.locale.cache_info().currsize == 1
assert meanings.nearest.cache_info().currsize <= 1
assert set(localedata._cache) <= {"en", "root"}
assert all(vars(get_language(code)).keys() == {"code", "is_loaded"} for code in JUDGED[1:])
"""
    subprocess.run([sys.executable, "-c", program], check=True)
