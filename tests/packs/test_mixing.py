import pytest

from tests.rules.table import refused
from wordslam.games.cards import Deck, ExplanationCard, Level, Menu, Pack, Word
from wordslam.games.refusal import Why
from wordslam.packs import mixing


def pack(words, cards):
    deck = Deck("en", tuple(ExplanationCard(Menu.THINGS, tuple(card.split())) for card in cards))
    return Pack(tuple(Word(word, Level.EASY) for word in words), deck)


def test_words_are_merged_cards_united_and_a_word_that_is_a_card_is_not_dealt():
    mixed = mixing.mix(
        [
            pack(["café", "bed"], ["hot cold", "food"]),
            pack(["Cafe", "gin"], ["food", "hot warm", "bed"]),
        ]
    )
    assert [word.text for word in mixed.words] == ["café", "gin"]
    assert mixed.deck.words == ["hot", "cold", "food", "warm", "bed"]


def test_classic_and_midnight_mix_without_loss():
    assert len(mixing.choose(["classic-en", "midnight-en"], adult=True).words) == 1200


@pytest.mark.parametrize(
    ("names", "why"),
    [
        ("classic-en, classic-de", Why.MIXED_LANGUAGES),
        ("classic-en, midnight-en", Why.ADULT_PACK),
        ("../packs/classic-en", Why.UNKNOWN_PACK),
    ],
)
def test_packs_that_cannot_be_played_are_refused(names, why):
    with refused(why):
        mixing.choose(mixing.parse_names(names), adult=False)


def test_names_may_be_typed_loosely():
    assert mixing.parse_names(" Classic-EN ,midnight-en,, classic-en") == (
        "classic-en",
        "midnight-en",
    )


def test_suggestions_continue_a_list_with_packs_that_mix():
    assert mixing.complete_names("classic-en, ", adult=True) == ["classic-en, midnight-en"]
    assert mixing.complete_names("", adult=False) == ["classic-de", "classic-en"]
