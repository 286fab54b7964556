from hypothesis import given, settings
from hypothesis import strategies as st

from wordslam.clues import notation
from wordslam.errors import Refusal
from wordslam.packs import bundled, clues

DECK = bundled.classic_deck("en")
PIECES = ["food", "YELL", "plan", "hot", "cold", "circle", "f", "quokka", *"//!!,\n?"]


@settings(deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join))
def test_a_clue_is_read_as_a_leaders_typing_is(clue):
    try:
        expected = notation.write(notation.read(clue, DECK)).rstrip("/ ")
    except Refusal:
        expected = ""
    assert clues.spelled_out(clue, "en") == expected


def test_a_clue_has_at_most_twelve_cards():
    words = [card.words[0] for card in DECK.cards]
    assert clues.spelled_out(" ".join(words[:12]), "en").split() == words[:12]
    assert clues.spelled_out(" ".join(words[:13]), "en") == ""
