"""The cards that describe each bundled word."""

import pytest

from wordslam.clues import descriptions, meanings
from wordslam.steps import at_once


def read(texts, language):
    return at_once(descriptions.read({meanings.key(text, language) for text in texts}, language))


def test_another_language_reuses_an_english_description_in_its_own_cards():
    assert read(["banana"], "en")["banana"].startswith("fruit yellow food")
    assert read(["Banane"], "de")["banane"].startswith("Frucht gelb Essen")


def test_a_line_that_cannot_be_read_is_named(tmp_path, monkeypatch):
    (tmp_path / "descriptions.txt").write_text("# Ours\npear: fruit\n\nplum fruit\n")
    monkeypatch.setattr(meanings, "folder", lambda _: tmp_path)
    with pytest.raises(ValueError, match="plum fruit"):
        read(["pear"], "en")
