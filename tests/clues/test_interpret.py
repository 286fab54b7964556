"""What a leader's typed words come to."""

import pytest

from wordslam.clues import notation, own_words
from wordslam.clues.cards import Level, Word
from wordslam.clues.nearest import CardFinder
from wordslam.clues.own_words import Reason
from wordslam.errors import Refusal
from wordslam.games.refusal import Why
from wordslam.packs import bundled
from wordslam.packs.mixing import united_deck

ENGLISH, GERMAN = bundled.classic_deck("en"), bundled.classic_deck("de")


def word(text, *aliases):
    return Word(text, Level.EASY, aliases)


def meant(text, deck=ENGLISH, *, onto="", secret=None):
    return own_words.interpret(text, deck, notation.read(onto, deck), secret=secret)


def written(result, deck=ENGLISH):
    return notation.write(result.board(deck))


def board(text, deck=ENGLISH, **options):
    return written(meant(text, deck, **options), deck)


def offered(text, deck=ENGLISH, **options):
    return meant(text, deck, **options).choices(0, deck)


@pytest.mark.parametrize(
    ("deck", "typed", "laid"),
    [
        (ENGLISH, "hands, men / flying! 2", "hand man / fly! two"),
        (ENGLISH, "an old man", "old man"),
        (ENGLISH, "the bigger people broke", "big person break"),
        (ENGLISH, "YEL Circ vehic", "yellow circle vehicle"),
        (ENGLISH, "", ""),
        (GERMAN, "ein großer Hund fliegt", "groß Hund fliegen"),
        (GERMAN, "die Hände, 3 Maenner im Haus", "Hand drei Mann in Haus"),
        (GERMAN, "konig fahrz suss", "König Fahrzeug süß"),
    ],
)
def test_forms_and_beginnings_of_cards_need_no_asking(deck, typed, laid):
    assert (board(typed, deck), meant(typed, deck).substitutions) == (laid, [])


@pytest.mark.parametrize(
    ("deck", "typed", "card"),
    [
        (ENGLISH, "ocean", "sea"),
        (ENGLISH, "tiny", "small"),
        (ENGLISH, "movies", "film"),
        (ENGLISH, "tree", "plant"),
        (ENGLISH, "yell", "speak"),
        (ENGLISH, "walrus", "animal"),
        (ENGLISH, "yelow", "yellow"),
        (ENGLISH, "ocaen", "sea"),
        (ENGLISH, "foo", "food"),
        (GERMAN, "Ozean", "Meer"),
        (GERMAN, "Fliege", "Insekt"),
        (GERMAN, "Stahl", "Metall"),
        (GERMAN, "Wein", "Getränk"),
        (GERMAN, "Bäume", "Pflanze"),
        (GERMAN, "Münzen", "Geld"),
        (GERMAN, "Pistazienschrank", "Möbel"),
        (GERMAN, "Fahrzueg", "Fahrzeug"),
    ],
)
def test_a_word_that_is_no_card_gets_the_nearest(deck, typed, card):
    result = meant(typed, deck)
    assert written(result, deck) == card
    assert [(s.typed, s.chosen, s.alternatives[0]) for s in result.substitutions] == [
        (typed, card, card)
    ]


@pytest.mark.parametrize(
    ("deck", "typed", "opposite"),
    [
        (ENGLISH, "tall", "small"),
        (ENGLISH, "tiny", "big"),
        (ENGLISH, "chilly", "hot"),
        (ENGLISH, "unkind", "good"),
        (ENGLISH, "dark", "light"),
        (ENGLISH, "slow", "fast"),
        (ENGLISH, "slow", "not"),
        (ENGLISH, "alive", "dead"),
        (ENGLISH, "dirtier", "clean"),
        (GERMAN, "langsame", "schnell"),
        (GERMAN, "wach", "schlafen"),
        (GERMAN, "schließen", "öffnen"),
        (GERMAN, "winzig", "groß"),
        (GERMAN, "warm", "kalt"),
        (GERMAN, "unfreundlich", "gut"),
    ],
)
def test_a_word_never_gets_its_opposite(deck, typed, opposite):
    assert opposite not in offered(typed, deck)


@pytest.mark.parametrize("typed", ["of", "is", "xqzzy", "🍌", "x" * 4000])
def test_a_far_word_is_left_out_with_its_pointer(typed):
    result = meant(f"food {typed}! hot")
    assert written(result) == "food hot"
    assert result.substitutions == [own_words.Substitution(typed)]


def test_every_word_is_dealt_with_at_once():
    result = meant("tiny ocean! / cold movie", onto="old")
    assert written(result) == "old small sea! / cold film"
    assert [s.typed for s in result.substitutions] == ["tiny", "ocean", "movie"]


def test_cards_in_use_are_not_offered():
    assert board("ocean sea") == "water sea"
    assert board("ocean", onto="sea") == "sea water"
    assert "small" not in offered("tiny big")  # It is the other side of BIG.


def test_another_alternative_can_be_picked_and_picked_back():
    first = meant("ocean! big")
    second = first.pick(0, "water", ENGLISH)
    assert written(second) == "water! big"
    assert second.pick(0, "sea", ENGLISH) == first
    assert written(first.pick(0, None, ENGLISH)) == "big"
    assert first.pick(0, None, ENGLISH).pick(0, "sea", ENGLISH) == first
    for index, card in [(0, "big"), (1, "water"), (-1, "water")]:
        with pytest.raises(Refusal, match=Why.STALE):
            first.pick(index, card, ENGLISH)


def test_no_pick_lays_a_card_twice():
    result = meant("ocean rain salmon beef apple")
    for index in range(5):
        for card in result.choices(index, ENGLISH):
            laid = result.pick(index, card, ENGLISH).board(ENGLISH).words
            assert len({ENGLISH.card(face) for face in laid}) == 5


def test_a_card_named_twice_is_laid_once():
    result = meant("hands feet / food food")
    assert written(result) == "hand body / food"
    assert [s.reason for s in result.substitutions] == [Reason.OTHER_SIDE, Reason.REPEATED]


def test_the_text_comes_back_as_typed_but_without_the_secret():
    result = meant("the tiny! banana\nhands", onto="old /", secret=word("banana"))
    assert result.as_typed() == "old / tiny! / hand"


@pytest.mark.parametrize(
    ("deck", "secret", "typed"),
    [
        (ENGLISH, word("banana"), "Bananas"),
        (ENGLISH, word("banana"), "bananna"),
        (ENGLISH, word("rabbit", "bunny"), "bunny"),
        (ENGLISH, word("rainbow"), "rain"),
        (ENGLISH, word("ice cream"), "cream"),
        (ENGLISH, word("glasses"), "glasses"),
        (ENGLISH, word("football", "association soccer"), "association soccer"),
        (GERMAN, word("Sonnenblume"), "Blumen"),
    ],
)
def test_the_secret_its_aliases_and_its_parts_get_nothing(deck, secret, typed):
    result = meant(typed, deck, secret=secret)
    assert written(result, deck) == ""
    assert result.substitutions == [
        own_words.Substitution("", Reason.SECRET) for _ in typed.split()
    ]
    assert own_words.complete(typed, deck, secret) == []


def test_a_card_stays_a_card_when_it_is_part_of_the_secret():
    assert board("fire men", secret=word("fireman")) == "fire man"


@pytest.mark.parametrize("name", bundled.names())
def test_every_card_of_every_deck_is_in_the_tables(name):
    deck = bundled.load(name).deck
    finder = CardFinder(deck.words, deck.language)
    assert [card for card in deck.words if finder.nearest(card)[:1] != [card]] == []


def test_only_cards_of_the_deck_in_play_are_offered():
    midnight = bundled.load("midnight-en")
    assert board("beer horse", midnight.deck) == "alcohol animal"
    assert board("beer") == "drink"
    assert (
        board("beer pony", united_deck([bundled.load("classic-en"), midnight])) == "alcohol horse"
    )


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("big ocean", "big sea"),
        ("big ocea", "big sea"),
        ("a tiny tree / fo", "small plant / food"),
        ("yell", "speak"),
        ("yel", "yellow"),
        ("hands", "hand"),
        ("tiny ", "small"),
    ],
)
def test_completion_goes_by_meaning_and_holds_cards_only(typed, first):
    suggestions = own_words.complete(typed, ENGLISH, word("banana"))
    assert suggestions[0] == first
    assert all(set(line.split()) <= {"/", *ENGLISH.words} for line in suggestions)


def test_the_beginning_of_the_secret_is_not_completed_by_its_meaning():
    assert own_words.complete("banan", ENGLISH, word("kiwi"))[0] == "fruit"
    assert own_words.complete("banan", ENGLISH, word("banana")) == []
