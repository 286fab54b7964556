import pytest

from wordslam.clues.cards import Level, Word
from wordslam.languages import LANGUAGES
from wordslam.packs.problems import FileWarning, PackProblem
from wordslam.packs.reader import labels
from wordslam.packs.reader.question import Choice, ColumnQuestion
from wordslam.packs.reader.reading import Reading
from wordslam.screens import packs as screens
from wordslam.screens.languages import locale, speaking
from wordslam.store.packs import PackSummary

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def test_every_finding_has_a_line(language):
    assert set(locale(language)["refusal"]) >= set(PackProblem)
    assert set(locale(language)["pack_note"]) == set(FileWarning)


def test_a_file_may_call_the_levels_what_the_bot_calls_them(language):
    assert [labels.level(locale(language)["level"][level]) for level in Level] == list(Level)


def test_the_widest_table_fits_its_question(language):
    question = ColumnQuestion(tuple(Choice(n, "h" * 120, "e" * 120) for n in range(1, 101)), 1)
    with speaking(language):
        view = screens.ask("x" * 32, question, 2**63, "p" * 300)
    *_, menu = view.walk_children()
    assert view.content_length() <= 4000
    assert len(menu.options) == 25
    assert all(len(o.label) <= 100 and len(o.description) <= 100 for o in menu.options)


def test_the_longest_report_and_list_fit_their_messages(language):
    words = tuple(Word("kite", level, ("glider",), "toy") for level in Level) * 5000
    warnings = {note: list(range(10_000, 30_000)) for note in FileWarning}
    label = PackSummary("x" * 32, "en", 20_000)
    with speaking(language):
        assert len(screens.imported(label.name, Reading(words, "en", warnings), label)) <= 2000
        assert len(screens.listing([label] * 50, [label] * 3)) <= 4000
