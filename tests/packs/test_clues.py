import pytest

from wordslam.packs import bundled, clues

DECK = bundled.classic_deck("en")


@pytest.mark.parametrize(
    ("clue", "spelt"),
    [("/ YELL, circ!\nfood /", "yellow circle! / food"), ("hot cold", ""), ("f", ""), ("?", "")],
)
def test_a_clue_is_spelled_out_if_it_can_be_laid(clue, spelt):
    assert clues.spelled_out(clue, "en") == spelt


def test_a_clue_has_at_most_twelve_cards():
    words = [card.words[0] for card in DECK.cards]
    assert clues.spelled_out(" ".join(words[:12]), "en").split() == words[:12]
    assert clues.spelled_out(" ".join(words[:13]), "en") == ""
