"""The cards that describe each bundled word."""

from collections import Counter

import pytest

from wordslam.clues import descriptions, meanings
from wordslam.languages import PLAYABLE
from wordslam.packs import bundled
from wordslam.steps import at_once


def read(texts, language):
    return at_once(descriptions.read({meanings.key(text, language) for text in texts}, language))


@pytest.mark.parametrize("name", bundled.names())
def test_every_bundled_word_is_described(name):
    pack = bundled.load(name)
    texts, language = [word.text for word in pack.words], pack.deck.language
    described = read(texts, language)
    missing = [text for text in texts if not described.get(meanings.key(text, language))]
    assert not missing, f"Add a line for each to meanings/{language}/descriptions.txt"


@pytest.mark.parametrize("language", PLAYABLE)
def test_a_word_is_described_once_and_only_by_cards(language):
    texts = [word for word, _, _ in descriptions.lines(language)]
    counts = Counter(meanings.key(text, language) for text in texts)
    assert [key for key, count in counts.items() if count > 1] == []
    written = set(" ".join(read(texts, language).values()).split())
    assert {meanings.key(card, language) for card in written} <= set(meanings.cards(language).keys)


def test_another_language_reuses_an_english_description_in_its_own_cards():
    assert read(["banana"], "en")["banana"].startswith("fruit yellow food")
    assert read(["Banane"], "de")["banane"].startswith("Frucht gelb Essen")


def test_a_line_that_cannot_be_read_is_named(tmp_path, monkeypatch):
    (tmp_path / "descriptions.txt").write_text("pear: fruit\n\nplum fruit\n")
    monkeypatch.setattr(meanings, "folder", lambda _: tmp_path)
    with pytest.raises(ValueError, match="plum fruit"):
        read(["pear"], "en")
