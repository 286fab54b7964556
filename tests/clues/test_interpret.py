"""What a leader's typed words come to."""

import pytest

from wordslam.clues import leader_words, meanings, notation, typed_text
from wordslam.clues.cards import Deck, ExplanationCard, Level, Menu, Word
from wordslam.clues.interpretation import Reason, Substitution
from wordslam.clues.nearest import CardFinder
from wordslam.errors import Refusal
from wordslam.games.refusal import Why
from wordslam.languages import PLAYABLE
from wordslam.packs import bundled
from wordslam.packs.mixing import united_deck

ENGLISH, GERMAN = bundled.classic_deck("en"), bundled.classic_deck("de")


def word(text, *aliases):
    return Word(text, Level.EASY, aliases)


def meant(text, deck=ENGLISH, *, onto="", secret=None):
    return typed_text.interpret(text, deck, notation.read(onto, deck), secret=secret)


def written(result, deck=ENGLISH):
    return notation.write(result.board(deck))


def board(text, deck=ENGLISH, **options):
    return written(meant(text, deck, **options), deck)


def offered(text, deck=ENGLISH, **options):
    [offers] = meant(text, deck, **options).offers(deck)
    return [" ".join(cards) for cards in offers]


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
        (ENGLISH, "sun", "sky light"),
        (ENGLISH, "yell", "speak"),
        (ENGLISH, "kids", "child"),
        (ENGLISH, "walrus", "animal"),
        (ENGLISH, "no", "not"),
        (ENGLISH, "leaves", "plant"),
        (ENGLISH, "ice-cream", "cold sweet"),
        (ENGLISH, "yelow", "yellow"),
        (GERMAN, "Ozean", "Meer"),
        (GERMAN, "Fliege", "Insekt"),
        (GERMAN, "Stahl", "Metall"),
        (GERMAN, "Wein", "Getränk"),
        (GERMAN, "Bäume", "groß Pflanze"),
        (GERMAN, "Münzen", "Geld"),
        (GERMAN, "Pistazienschrank", "Möbel"),
        (GERMAN, "Fahrzueg", "Fahrzeug"),
    ],
)
def test_a_word_whose_card_is_beyond_doubt_is_laid_at_once(deck, typed, card):
    result = meant(typed, deck)
    assert written(result, deck) == card
    assert [(s.typed, s.chosen) for s in result.substitutions] == [(typed, tuple(card.split()))]


@pytest.mark.parametrize(("typed", "card"), [("bark", "dog"), ("ocaen", "sea"), ("foo", "food")])
def test_a_doubtful_word_is_left_out_and_offered_and_holds_up_no_other(typed, card):
    assert board(f"big {typed} red") == "big red"
    assert card in offered(f"big {typed} red")


@pytest.mark.parametrize(
    ("deck", "typed", "laid"),
    [
        (ENGLISH, "it has fire and can be used to cut", "fire cut"),
        (ENGLISH, "a kind of bird made of paper", "bird paper"),
        (ENGLISH, "something to sit on", "sit on"),
        (ENGLISH, "goes to space", "go to space"),
        (GERMAN, "es hat Haare und kann fliegen", "Haar fliegen"),
    ],
)
def test_filler_gets_no_card(deck, typed, laid):
    assert (board(typed, deck), meant(typed, deck).substitutions) == (laid, [])


def test_a_card_that_is_also_filler_stays_typeable():
    deck = Deck("en", (*ENGLISH.cards, ExplanationCard(Menu.SMALL, ("a",))))
    assert board("a dog", deck) == "a dog"


@pytest.mark.parametrize(
    ("deck", "typed", "onto", "laid"),
    [
        (ENGLISH, "doesn't have legs", "", "not foot"),
        (ENGLISH, "in the house not out", "", "in house"),
        (ENGLISH, "not out", "in house", "in house"),
        (ENGLISH, "in the house, not in water", "", "in house"),
        (ENGLISH, "not red, not green", "", "not red"),
        (ENGLISH, "no xqzzy, red", "", "red"),
        (ENGLISH, "not a car, red", "", "red"),
        (ENGLISH, "slow", "", "not fast"),
        (ENGLISH, "slow", "not red", "not red"),
        (ENGLISH, "not slow", "", "fast"),
        (ENGLISH, "wingless", "", ""),
        (ENGLISH, "not", "red", "red not"),
        (GERMAN, "fliegt nicht, rot", "", "nicht fliegen rot"),
        (GERMAN, "rot, fliegt nicht", "", "rot fliegen nicht"),
        (GERMAN, "rot, xqzzy nicht", "", "rot"),
    ],
)
def test_a_denial_is_laid_with_its_word_or_not_at_all(deck, typed, onto, laid):
    assert board(typed, deck, onto=onto) == laid


@pytest.mark.parametrize(
    ("deck", "typed", "opposite"),
    [
        (ENGLISH, "tall", "small"),
        (ENGLISH, "tiny", "big"),
        (ENGLISH, "chilly", "hot"),
        (ENGLISH, "unkind", "good"),
        (ENGLISH, "dark", "light"),
        (ENGLISH, "slow", "fast"),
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
    denial = "nicht" if deck is GERMAN else "not"
    assert opposite not in offered(typed, deck)
    assert opposite not in board(typed, deck).replace(f"{denial} {opposite}", "").split()


@pytest.mark.parametrize("typed", ["xqzzy", "🍌", "x" * 4000])
def test_a_far_word_is_left_out_with_its_pointer(typed):
    result = meant(f"food {typed}! hot")
    assert written(result) == "food hot"
    assert result.substitutions == [Substitution(typed)]


def test_every_word_is_dealt_with_at_once():
    result = meant("tiny ocean! / cold movie", onto="old")
    assert written(result) == "old small sea! / cold film"
    assert [s.typed for s in result.substitutions] == ["tiny", "ocean", "movie"]


def test_a_word_whose_card_is_taken_gets_no_second_best():
    assert board("ocean sea") == board("ocean", onto="sea") == "sea"
    assert board("tiny big") == "big"
    assert board("hot and cold") == "hot"
    assert board("tree", onto="plant") == "plant"
    assert board("small tree") == "small plant"
    result = meant("hands feet / food food")
    assert written(result) == "hand / food"
    assert [s.reason for s in result.substitutions] == [Reason.OTHER_SIDE, Reason.TAKEN]
    assert result.offers(ENGLISH) == [[], []]


def test_another_alternative_can_be_picked_and_picked_back():
    first = meant("ocean! big")
    second = first.pick(0, ("water",), ENGLISH)
    assert written(second) == "water! big"
    assert second.pick(0, ("sea",), ENGLISH) == first
    assert written(first.pick(0, (), ENGLISH)) == "big"
    assert first.pick(0, (), ENGLISH).pick(0, ("sea",), ENGLISH) == first
    for index, card in [(0, "big"), (1, "water"), (-1, "water")]:
        with pytest.raises(Refusal, match=Why.STALE):
            first.pick(index, (card,), ENGLISH)


def test_no_pick_lays_a_card_twice():
    result = meant("ocean liquid salmon beef stone")
    for index, offers in enumerate(result.offers(ENGLISH)):
        for cards in offers:
            assert len(result.pick(index, cards, ENGLISH).board(ENGLISH).words) == 5


@pytest.mark.parametrize(
    ("deck", "secret", "typed"),
    [
        (ENGLISH, word("banana"), "Bananas"),
        (ENGLISH, word("banana"), "bananna"),
        (ENGLISH, word("banana"), "no banana"),
        (ENGLISH, word("ice cream"), "ice cream"),
        (ENGLISH, word("glasses"), "glasses"),
        (GERMAN, word("Sonnenblume"), "Sonnenblumen"),
    ],
)
def test_the_secret_word_gets_no_card(deck, secret, typed):
    result = meant(typed, deck, secret=secret)
    assert written(result, deck) == ""
    assert result.substitutions == [Substitution("", Reason.SECRET)]
    assert typed_text.complete(typed, deck, secret) == []


@pytest.mark.parametrize(
    ("secret", "typed", "laid"),
    [
        (word("cinema", "movie theater", "movies"), "movie", "film"),
        (word("rainbow"), "rain", "sky water"),
        (word("ice cream"), "cream", "milk"),
    ],
)
def test_only_the_secret_word_itself_gets_none(secret, typed, laid):
    assert board(typed, secret=secret) == laid


@pytest.mark.parametrize("language", PLAYABLE)
def test_the_written_lists_agree_with_each_other_and_the_deck(language):
    lists, deck = leader_words.of(language), bundled.classic_deck(language)
    cards = {meanings.key(face, language): deck.card(face) for face in deck.words}
    for keys in lists.stated.values():
        assert len({cards[key] for key in keys}) == len(keys), keys
    assert meanings.cards(language).denials <= lists.loose
    assert not lists.filler & lists.doubtful
    assert not (lists.filler | lists.doubtful) & lists.stated.keys()
    assert not (lists.filler | lists.doubtful | lists.stated.keys()) & cards.keys()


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
        ("a tiny flower / fo", "small plant / food"),
        ("yell", "speak"),
        ("yel", "yellow"),
        ("hands", "hand"),
        ("tiny ", "small"),
    ],
)
def test_completion_goes_by_meaning_and_holds_cards_only(typed, first):
    suggestions = typed_text.complete(typed, ENGLISH, word("banana"))
    assert suggestions[0] == first
    assert all(set(line.split()) <= {"/", *ENGLISH.words} for line in suggestions)


def test_the_beginning_of_the_secret_is_not_completed_by_its_meaning():
    assert typed_text.complete("banan", ENGLISH, word("kiwi"))[0] == "fruit"
    assert typed_text.complete("banan", ENGLISH, word("banana")) == []
