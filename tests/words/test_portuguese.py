"""Portuguese as it is typed: guesses in chat, Split's clues and a leader's own words."""

import pytest

from wordslam.clues.nearest import CardFinder
from wordslam.packs import bundled
from wordslam.words.clues import Foul, foul
from wordslam.words.referee import Verdict, judge


def wins(answer, message, aliases=()):
    return judge(answer, message, aliases=aliases, language="pt") is Verdict.CORRECT


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("tartaruga", "mano é tartaruga certeza"),
        ("vampiro", "n seria vampiro?"),
        ("abacaxi", "tá com cara de abacaxi"),
        ("gato", "então é gato"),
        ("maçã", "maca"),
        ("bebê", "bebe"),
        ("professor", "professores"),
        ("sinal", "sinais"),
    ],
)
def test_a_guess_wins_in_chat_in_the_plural_and_without_its_marks(answer, message):
    assert wins(answer, message)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("gato", "o gato é fofo"),
        ("queijo", "acho q n é queijo"),
        ("macaco", "já falaram macaco"),
        ("vovó", "vovô"),
        ("sombra", "sombrinha"),
        ("maré", "mares"),
    ],
)
def test_talk_a_denial_and_a_near_word_lose(answer, message):
    assert not wins(answer, message)


@pytest.mark.parametrize(
    ("text", "name"), [("mandioca", "macaxeira"), ("mexerica", "bergamota"), ("trem", "comboio")]
)
def test_a_regional_name_wins(text, name):
    word = next(word for word in bundled.load("classic-pt").words if word.text == text)
    assert wins(word.text, name, word.aliases)


@pytest.mark.parametrize(
    ("word", "clue", "broken"),
    [
        ("girassol", "segue o sol", Foul.PART),
        ("sapateiro", "conserta sapato", Foul.WORD),
        ("gato", "rima com pato", Foul.SOUND),
        ("gato", "começa com g", Foul.SOUND),
        ("soldado", "trabalha no sol", None),
        ("mesa", "termina com a comida em cima", None),
    ],
)
def test_splits_clues_are_checked(word, clue, broken):
    assert foul(word, clue, language="pt") == broken


@pytest.mark.parametrize(
    ("typed", "card"),
    [("olhos", "olho"), ("carros", "veículo"), ("pia", "água"), ("prefeito", "rei")],
)
def test_a_first_thought_gets_its_card(typed, card):
    finder = CardFinder(bundled.load("classic-pt").deck.words, "pt")
    assert (finder.implied(typed) or finder.nearest(typed)[0]) == card
