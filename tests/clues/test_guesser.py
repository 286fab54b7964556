"""A bot player's guesses."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordslam.clues import guesser as guessing
from wordslam.clues import meanings, notation, translation
from wordslam.clues.board import Board
from wordslam.clues.cards import Level, Word
from wordslam.clues.guesser import Guesser, Skill, seconds_to_think, vocabulary_of
from wordslam.languages import PLAYABLE
from wordslam.packs import bundled
from wordslam.steps import at_once

CLASSIC = bundled.load("classic-en")


def learn(language, words):
    return at_once(Guesser.learn(language, words))


def prepare(language, words):
    return at_once(guessing.prepare(language, words))


def can_know(language, words):
    return at_once(guessing.can_know(language, words))


def guesses(board, pack="classic-en", **options):
    loaded = bundled.load(pack)
    guesser = prepare(loaded.deck.language, loaded.words)
    return guesser.guesses(notation.read(board, loaded.deck), **options)


def first(board, words, **options):
    return learn("en", words).guesses(notation.reference(board), **options)[0]


def invented(**clues):
    """Words that only their clues tell apart."""
    return [Word(text, Level.BEGINNER, clue=clue) for text, clue in clues.items()]


def own(texts):
    return [Word(text, Level.EASY) for text in texts.split(", ")]


def test_the_rulebooks_examples_are_found():
    assert "banana" in guesses("yellow plant food", count=3)
    assert "centaur" in guesses("man horse together", count=3)


def test_a_word_is_known_by_more_than_its_clue():
    words = [Word("zebra", Level.EASY, clue="animal"), Word("Qa", Level.EASY, clue="animal")]
    assert first("black white line", words) == "zebra"


def test_small_words_are_passed_over():
    assert guesses("to fruit with yellow in long") == guesses("fruit yellow long")
    assert guesses("Frucht mit gelb", "classic-de") == guesses("Frucht gelb", "classic-de")
    assert guesses("to in with") == []


def test_kept_clues_are_learnt_beside_the_packs_own():
    kept = ("triangle asia steal", "neck throw square", "god hair divided")
    word = Word("qa", Level.EASY, clue="ball hot magic", other_clues=kept)
    guesser = learn("en", (word, *CLASSIC.words[:200]))
    for board in word.clues:
        assert guesser.guesses(notation.reference(board))[0] == "qa"


def test_german_boards_get_german_guesses():
    assert "Banane" in guesses("Frucht gelb lang", "classic-de", count=3)


@pytest.mark.parametrize("board", ["not hot drink", "opposite hot drink", "drink hot not"])
def test_a_denied_card_speaks_against_a_word(board):
    assert {"coffee", "tea"} & set(guesses("hot drink", count=3))
    assert not {"coffee", "tea"} & set(guesses(board))


def test_german_denials_are_heeded():
    assert "Kaffee" in guesses("heiß Getränk", "classic-de")
    assert "Kaffee" not in guesses("nicht heiß Getränk", "classic-de")


def test_a_denial_matches_a_clues_denial_or_its_opposite():
    words = invented(qa="ball hot magic", qb="ball cold magic", qc="ball / not red / magic")
    assert first("ball magic opposite hot", words) == "qb"
    assert first("ball magic not red", words) == "qc"
    assert first("ball magic not cold", words) == "qa"


def test_the_card_pointed_at_counts_for_more():
    words = invented(qa="triangle asia steal", qb="triangle africa steal")
    assert first("triangle steal asia! africa", words) == "qa"
    assert first("triangle steal asia africa!", words) == "qb"


def test_no_guess_is_repeated_under_any_name():
    board = "small animal long ear jump"
    assert guesses(board)[0] == "rabbit"
    for heard in ("rabbit", "A Rabbit!", "rabbits", "bunny"):
        assert "rabbit" not in guesses(board, heard=[heard, "", "🍌"])


def test_it_goes_on_guessing_beyond_the_pack():
    words, made = CLASSIC.words[:100], []
    for _ in range(30):
        made += prepare("en", words).guesses(notation.reference("animal water"), made, count=1)
    assert len(set(made)) == 30
    assert set(made) - {word.text for word in words}


@pytest.mark.parametrize("board", [Board(), Board(((),)), Board((("nosuchcard",),))])
def test_a_board_that_says_nothing_gets_no_guess(board):
    assert prepare("en", CLASSIC.words).guesses(board) == []


@settings(max_examples=8, deadline=None)
@given(st.permutations(CLASSIC.words[:40]), st.sampled_from(CLASSIC.words[:40]))
def test_the_order_of_the_pile_tells_it_nothing(shuffled, secret):
    board = notation.reference(secret.clue)
    assert learn("en", shuffled).guesses(board) == learn("en", CLASSIC.words[:40]).guesses(board)


def test_plain_words_come_before_obscure_ones():
    clue = "triangle asia steal"
    assert (
        first(clue, [Word("qa", Level.EXPERT, (), clue), Word("qb", Level.EASY, (), clue)]) == "qb"
    )


def test_a_sharper_bot_knows_more():
    hard = [word for word in CLASSIC.words if word.level is Level.EXPERT][:80]
    halves = {word.text: " ".join(notation.reference(word.clue).words[:3]) for word in hard}
    hits = [
        sum(text in guesses(board, skill=skill, count=3) for text, board in halves.items())
        for skill in (Skill.GENTLE, Skill.NORMAL, Skill.SHARP)
    ]
    assert hits[0] < hits[1] < hits[2]


@pytest.mark.parametrize("skill", [Skill.GENTLE, Skill.NORMAL])
def test_only_a_sharp_bot_leaps_from_two_cards_to_a_hard_word(skill):
    assert "Hawaii" in guesses("america sea", count=3)
    assert "Hawaii" not in guesses("america sea", skill=skill, count=3)
    assert "Hawaii" in guesses("america sea hot ground plant neck", skill=skill)


def test_a_sharper_bot_is_quicker_and_any_slows_down_without_new_cards():
    for made in (0, 1, 50):
        gentle, normal, sharp = (seconds_to_think(skill, made) for skill in Skill)
        assert gentle > normal > sharp > 0
    assert seconds_to_think(Skill.SHARP, 1) < seconds_to_think(Skill.SHARP, 9)


def test_a_servers_own_words_need_no_clue():
    words = own("Yachts, spaniel, electric guitar, merlot, tuxedo")
    guesser = learn("en", words)
    for board, word in [("dog animal", "spaniel"), ("music electricity", "electric guitar")]:
        assert word in guesser.guesses(notation.reference(board), count=3)
    assert can_know("en", words)


def test_it_says_which_lists_it_cannot_know():
    assert not can_know("en", own("Xyzzor, Blorfgar, Quuxly, spaniel"))
    assert not can_know("de", own("Xyzzor, Blorfgar, Quuxly, Apfel"))
    assert can_know("de", own("Banane, Apfel, Birnen"))
    assert can_know("de", invented(Xyzzor="Tier groß"))


def test_games_share_what_is_prepared():
    assert prepare("en", CLASSIC.words) is prepare("en", (*CLASSIC.words,))


@pytest.mark.parametrize("language", PLAYABLE)
def test_the_vocabulary_reaches_well_beyond_the_packs_and_holds_no_adult_word(language):
    words = vocabulary_of(language)
    classic = {word.text for word in bundled.load(bundled.classic(language)).words}
    assert len(set(words) - classic) > (100 if translation.is_translated(language) else 600)
    assert not [word for word in words if re.search("sex|porn|drug|drog|nazi", word.lower())]


def test_the_tables_stay_within_five_megabytes():
    tables = (file for language in PLAYABLE for file in meanings.folder(language).iterdir())
    assert sum(len(file.read_bytes()) for file in tables) < 5_000_000
