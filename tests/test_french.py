"""French as people type it. benchmarks/ has the larger sets of cases."""

import unicodedata

import pytest

from wordslam.clues.nearest import CardFinder
from wordslam.packs import bundled
from wordslam.words.clues import Foul, foul
from wordslam.words.referee import Verdict, judge


def wins(answer, message, aliases=()):
    return judge(answer, message, aliases=aliases, language="fr") is Verdict.CORRECT


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("licorne", "mdrr une licorne"),
        ("fusée", "c'est-tu une fusée"),
        ("robot", "un robot nn ?"),
        ("tracteur", "ça serait pas un tracteur par hasard ?"),
        ("crabe", "je pencherais pour un crabe"),
        ("maçon", "des maçons"),
    ],
)
def test_a_guess_wins_among_slang_and_hedges(answer, message):
    assert wins(answer, message)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("tortue", "c pas une tortue"),
        ("pirate", "pirate on l'a déjà dit"),
        ("sandwich", "jme fais un sandwich"),
        ("ail", "aux"),
        ("papillon", "nœud papillon"),
    ],
)
def test_denials_talk_and_other_words_lose(answer, message):
    assert not wins(answer, message)


@pytest.mark.parametrize(
    ("word", "name"),
    [("myrtille", "bleuet"), ("téléphone", "natel"), ("baby-foot", "kicker"), ("bonnet", "tuque")],
)
def test_canadian_belgian_and_swiss_names_win(word, name):
    [aliases] = (each.aliases for each in bundled.load("classic-fr").words if each.text == word)
    assert wins(word, name, aliases)


def test_a_classic_word_needs_its_accents_only_where_another_word_has_none():
    def bare(text):
        letters = unicodedata.normalize("NFD", text)
        return "".join(letter for letter in letters if not unicodedata.combining(letter))

    accented = (word.text for word in bundled.load("classic-fr").words if not word.text.isascii())
    assert {text for text in accented if not wins(text, bare(text))} == {"dé", "maïs", "marché"}


@pytest.mark.parametrize(
    ("word", "clue", "broken"),
    [
        ("danser", "elle danse", Foul.WORD),
        ("parapluie", "contre la pluie", Foul.PART),
        ("lapin", "commence par un l", Foul.SOUND),
        ("sandwich", "ça commence par du pain", None),
        ("bateau", "va sur l'eau", None),
        ("lapin", "non 😂 plus petit", None),
    ],
)
def test_splits_clues_are_checked(word, clue, broken):
    assert foul(word, clue, language="fr") is broken


@pytest.mark.parametrize(
    ("typed", "card"),
    [("sucrée", "sucré"), ("cheveux", "poil"), ("montre", "temps"), ("grêle", "froid")],
)
def test_an_everyday_word_gets_its_card_first(typed, card):
    finder = CardFinder(bundled.load("classic-fr").deck.words, "fr")
    assert (finder.named(typed) or finder.implied(typed) or finder.nearest(typed)[0]) == card
