import pytest
from discord import ui

from wordslam.clues.cards import Level, Word
from wordslam.languages import LANGUAGES
from wordslam.packs import bundled
from wordslam.packs.problems import FileWarning, PackProblem
from wordslam.packs.reader import labels
from wordslam.packs.reader.choosing import Choice, ColumnQuestion
from wordslam.packs.reader.reading import Reading
from wordslam.screens import importing as screens
from wordslam.screens.languages import locale, speaking
from wordslam.screens.packs import listing
from wordslam.store.packs import PackSummary

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def test_every_finding_has_a_line(language):
    assert set(locale(language)["refusal"]) >= set(PackProblem)
    assert set(locale(language)["pack_note"]) == set(FileWarning)


def test_a_file_may_call_the_levels_what_the_bot_calls_them(language):
    assert [labels.level(locale(language)["level"][level]) for level in Level] == list(Level)


def test_the_widest_table_fits_its_question(language):
    question = ColumnQuestion(
        tuple(Choice(n, "h" * 120, "e" * 120) for n in range(1, 101)), 1, True
    )
    draft = screens.ImportDraft(
        2**63, "x" * 32, columns=question, earlier=PackSummary("x", "en", 9)
    )
    with speaking(language):
        view = screens.ask(draft, "p" * 300)
    [menu] = (item for item in view.walk_children() if isinstance(item, ui.Select))
    assert view.content_length() <= 4000
    assert len(menu.options) == 25
    assert all(len(o.label) <= 100 and len(o.description) <= 100 for o in menu.options)


def test_nothing_can_be_stored_until_a_column_is_picked(language):
    question = ColumnQuestion((Choice(1, "", "kite"), Choice(2, "", "oar")), 1)
    draft = screens.ImportDraft(1, "ours", columns=question, earlier=PackSummary("ours", "en", 9))
    with speaking(language):
        buttons = [b for b in screens.ask(draft).walk_children() if isinstance(b, ui.Button)]
    assert [button.disabled for button in buttons] == [True, True, False]


def test_the_longest_report_and_list_fit_their_messages(language):
    words = tuple(Word("kite", level, ("glider",), "toy") for level in Level) * 5000
    warnings = {note: list(range(10_000, 30_000)) for note in FileWarning}
    label = PackSummary("x" * 32, "en", 20_000)
    with speaking(language):
        assert len(screens.imported(label.name, Reading(words, "en", warnings), label)) <= 4000
        preview = screens.preview(Reading((Word("*" * 60, Level.EASY),) * 5, "en", warnings))
        draft = screens.ImportDraft(1, label.name, earlier=label, preview=preview)
        assert screens.ask(draft, "p" * 300).content_length() <= 4000
        own = {PackSummary(f"{n:x>32}", "other", 20_000): 20_000 for n in range(50)}
        text = listing(own, bundled.summaries(adult=True), [pack.name for pack in own])
        assert len(text) <= 4000
