from testkit.rules.slam import refused
from wordslam.clues.cards import Deck, ExplanationCard, Level, Menu, Pack, Word
from wordslam.packs import bundled, mixing
from wordslam.packs.problems import PackProblem
from wordslam.steps import at_once
from wordslam.store.packs import PackSummary


def mix(packs):
    return at_once(mixing.mix(packs))


def pack(words, cards):
    deck = Deck("en", tuple(ExplanationCard(Menu.THINGS, tuple(card.split())) for card in cards))
    return Pack(tuple(Word(word, Level.EASY) for word in words), deck)


def test_words_are_merged_cards_united_and_a_word_that_is_a_card_is_not_dealt():
    mixed = mix(
        [
            pack(["café", "bed"], ["hot cold", "food"]),
            pack(["Cafe", "gin"], ["food", "hot warm", "bed"]),
        ]
    )
    assert [word.text for word in mixed.words] == ["café", "gin"]
    assert mixed.deck.words == ["hot", "cold", "food", "warm", "bed"]


def test_words_that_differ_by_an_umlaut_are_both_dealt():
    mixed = mix([pack(["Bär", "Kür"], ["kur"]), pack(["Bar", "BAER"], ["food"])])
    assert [word.text for word in mixed.words] == ["Bär", "Kür", "Bar"]


def test_packs_with_nothing_left_to_deal_are_refused():
    with refused(PackProblem.NOTHING_TO_DEAL):
        mix([pack(["bed"], ["food"]), pack(["food"], ["bed"])])


def test_large_packs_share_the_room_that_small_ones_leave():
    summaries = [
        PackSummary(name, "en", size) for name, size in {"a": 900, "b": 10, "c": 500}.items()
    ]
    assert mixing.shares(summaries, 100) == {"a": 45, "b": 10, "c": 45}
    assert mixing.shares(summaries, 1410) == {"a": 900, "b": 10, "c": 500}


def test_names_may_be_typed_loosely():
    assert mixing.parse_names(" Classic-EN ,midnight-en,, classic-en") == (
        "classic-en",
        "midnight-en",
    )


def test_a_shortlist_has_the_longest_unplayed_words_of_each_level_with_a_clue_and_without():
    many = [Word(f"w{n}", Level.EASY) for n in range(3000)]
    rare = [Word("oar", Level.EXPERT), Word("kite", Level.EASY, clue="food")]
    last_played = {word.text: n for n, word in enumerate([*many, *rare])}
    whole = Pack((*reversed(many), *rare), pack(["bed"], ["food"]).deck)
    assert set(at_once(mixing.shortlist(whole, last_played)).words) == {*many[:800], *rare}
    one, other = (set(at_once(mixing.shortlist(whole, {})).words) for _ in range(2))
    assert one != other


def test_suggestions_continue_a_list_with_packs_that_mix():
    everything, tame = bundled.summaries(adult=True), bundled.summaries(adult=False)
    assert mixing.complete_names("classic-en, ", everything) == ["classic-en, midnight-en"]
    assert mixing.complete_names("", tame) == [
        f"classic-{code}" for code in ("de", "en", "es", "fr", "pt")
    ]


def test_games_with_the_same_cards_share_one_deck():
    first, second = (mix([pack([word], ["hot cold", "food"])]) for word in ("bed", "gin"))
    assert first.deck is second.deck
