"""Spanish as people type it. benchmarks/ has the larger sets of cases."""

import pytest

from wordslam.clues.nearest import CardFinder
from wordslam.packs import bundled
from wordslam.words.clues import Foul, foul
from wordslam.words.folding import fold
from wordslam.words.referee import Verdict, judge


def wins(answer, message, aliases=()):
    return judge(answer, message, aliases=aliases, language="es") is Verdict.CORRECT


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("faro", "oigan no será un faro"),
        ("pirata", "me late que es pirata"),
        ("iglú", "es un iglu weon"),
        ("momia", "buah tío una momia"),
        ("piano", "diría piano pero no sé"),
        ("araña", "unas arañas"),
        ("autobús", "autobuses"),
    ],
)
def test_a_guess_wins_among_slang_and_hedges(answer, message):
    assert wins(answer, message)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("nube", "no creo q sea nube"),
        ("cena", "ya está la cena"),
        ("teléfono", "me suena el teléfono"),
        ("campaña", "campana"),
        ("pañal", "panal"),
        ("té", "te quiero"),
    ],
)
def test_denials_talk_and_other_words_lose(answer, message):
    assert not wins(answer, message)


@pytest.mark.parametrize(
    ("word", "name"),
    [("aguacate", "palta"), ("auto", "coche"), ("piscina", "alberca"), ("padre", "papa")],
)
def test_regional_names_win(word, name):
    [aliases] = (each.aliases for each in bundled.load("classic-es").words if each.text == word)
    assert wins(word, name, aliases)


def test_a_classic_word_needs_its_marks_only_where_an_everyday_word_has_none():
    marked = (word.text for word in bundled.load("classic-es").words if not word.text.isascii())
    assert {text for text in marked if not wins(text, fold(text))} == {
        "uña",
        "pañal",
        "té",
        "cañón",
    }


@pytest.mark.parametrize(
    ("word", "clue", "broken"),
    [
        ("zapato", "lo arregla el zapatero", Foul.WORD),
        ("girasol", "sigue al sol", Foul.PART),
        ("gato", "empieza con g", Foul.SOUND),
        ("boda", "termina con una fiesta", None),
        ("vacaciones", "vas al campo a ver una vaca", None),
    ],
)
def test_splits_clues_are_checked(word, clue, broken):
    assert foul(word, clue, language="es") is broken


@pytest.mark.parametrize(
    ("typed", "card"),
    [("amarillas", "amarillo"), ("vuela", "volar"), ("enojada", "malo"), ("arepa", "comida")],
)
def test_an_everyday_word_gets_its_card_first(typed, card):
    finder = CardFinder(bundled.load("classic-es").deck.words, "es")
    assert (finder.named(typed) or finder.implied(typed) or finder.nearest(typed)[0]) == card


@pytest.mark.parametrize(
    ("answer", "guess"),
    [("té", "te"), ("cañón", "canon"), ("colon", "colón")],
)
def test_a_mark_that_makes_another_everyday_word_counts(answer, guess):
    assert judge(answer, guess, language="es") != "correct"
