import asyncio
import subprocess
import sys

import pytest

from wordslam.clues import loading
from wordslam.clues.cards import Deck, Level, Pack, Word
from wordslam.languages import JUDGED, PLAYABLE
from wordslam.packs import mixing
from wordslam.steps import at_once
from wordslam.words.chat import split_guesses
from wordslam.words.clues import Foul, foul
from wordslam.words.languages import get_language, word_key
from wordslam.words.languages.en import English
from wordslam.words.languages.recognising import likeliest
from wordslam.words.referee import judge


def cases(text):
    return [tuple(line.strip().split(" | ")) for line in text.strip().splitlines()]


def test_every_playable_language_has_a_lexicon():
    assert set(PLAYABLE) <= set(JUDGED)


@pytest.mark.parametrize("code", JUDGED)
def test_a_language_is_found_by_its_own_code(code):
    assert get_language(code).code == code


@pytest.mark.parametrize(
    ("language", "answer", "message"),
    cases("""
    es | nariz | las narices
    es | máquina | maquina
    es | año | AÑOS
    es | vaca | vaquita
    es | llave | yabe
    es | 32 | treinta y dos
    es | 1984 | mil novecientos ochenta y cuatro
    es | Segunda Guerra Mundial | 2ª guerra mundial
    es | tiburón | ¿no será un tiburon?
    fr | journal | des journaux
    fr | araignée | l’araignée
    fr | avion | lavion
    fr | forêt | foret
    fr | 97 | quatre-vingt-dix-sept
    fr | 71 | soixante et onze
    fr | Le Cinquième Élément | 5e element
    fr | pharmacie | farmassie
    fr | requin | ce n'est pas un requin ?
    pt | botão | os botões
    pt | avó | avo
    pt | café | cafe
    pt | 120 | cento e vinte
    pt | chuveiro | kkkkkk xuvero
    other | żółw | ŻÓŁW!
    other | İzmir | izmir
    other | deniz atı | denizatı
    """),
)
def test_a_languages_forms_numbers_and_spellings_are_accepted(language, answer, message):
    assert judge(answer, message, language=language) == "correct"


@pytest.mark.parametrize(
    ("language", "answer", "message"),
    cases("""
    es | casa | cama
    es | año | ano
    es | pena | peña
    es | tiburón | no es un tiburón
    fr | ferme | fermé
    fr | fermé | ferme
    fr | cour | cours
    fr | dé | de
    es | cuarto | cuarta
    fr | requin | ce n'est pas un requin
    pt | mão | mães
    pt | galo | galinha
    other | gatto | gatti
    other | gatto | gato
    other | gatto | the gatto
    other | gatto | gattos
    other | pero | però
    other | łaska | laska
    """),
)
def test_another_word_of_the_language_is_refused(language, answer, message):
    assert judge(answer, message, language=language) != "correct"


@pytest.mark.parametrize(
    ("language", "one", "other", "same"),
    [
        ("es", "año", "ano", False),
        ("es", "Camión", "camion", True),
        ("es", "pingüino", "pinguino", True),
        ("fr", "ferme", "fermé", False),
        ("fr", "cœur", "coeur", True),
        ("pt", "avó", "avô", False),
        ("en", "café", "cafe", True),
        ("en", "C", "C++", False),
        ("de", "Bär", "Baer", True),
        ("other", "café", "cafe", False),
        ("other", "CAFÉ!", "cafe\u0301", True),
    ],
)
def test_a_mark_makes_another_entry_by_the_languages_own_dictionary(language, one, other, same):
    assert (word_key(one, language) == word_key(other, language)) is same


def test_a_blocked_or_reserved_word_keeps_out_only_itself_in_the_packs_language():
    words = tuple(Word(text, Level.EASY) for text in ("año", "ano", "camión", "moño", "mono"))
    mixed = at_once(mixing.mix([Pack(words, Deck("es", ()))], ["ANO", "camion"], ["moño"]))
    assert [word.text for word in mixed.words] == ["año", "mono"]


@pytest.mark.parametrize(
    ("language", "word", "clue", "broken"),
    [
        ("es", "correr", "lo que haces cuando corres", Foul.WORD),
        ("es", "estrella de mar", "vive en el mar", Foul.PART),
        ("fr", "avion", "l'avion vole", Foul.WORD),
        ("other", "gatto", "un gatto nero", Foul.WORD),
        ("other", "gatto", "il gato", None),
        ("other", "pero", "però è un albero", None),
        ("other", "roma", "amor", None),
        ("other", "stella di mare", "ha forma di mano", None),
        ("other", "gatto", "👍", None),
        ("other", "gatto", "🐈", Foul.ACTING),
    ],
)
def test_clues_are_checked_in_their_language(language, word, clue, broken):
    assert foul(word, clue, language=language) is broken


def test_guesses_are_split_at_a_languages_own_or():
    assert split_guesses("gato o perro", "es") == ("gato", "perro")
    assert split_guesses("gatto or cane, topo", "other") == ("gatto or cane", "topo")


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("house dog window spoon kitchen cheese bridge rain shoe horse", "en"),
        ("casa perro ventana cuchara cocina queso puente lluvia zapato caballo", "es"),
        ("casa cachorro janela colher cozinha queijo ponte chuva sapato cavalo", "pt"),
        ("casa cane finestra cucchiaio cucina formaggio ponte pioggia scarpa cavallo", "other"),
    ],
)
def test_a_lists_language_is_found_whichever_it_is_said_to_be(words, language, monkeypatch):
    monkeypatch.setattr("wordslam.words.languages.recognising.PLAYABLE", JUDGED)
    lists = [(words.split(), code) for code in ("en", "es", "pt")]
    assert at_once(likeliest(lists)) == 3 * [language]


def test_judging_in_english_reads_no_other_language():
    program = """
import sys
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
from wordslam.words.referee import judge
judge("cat", "a cat")
"""
    opened = subprocess.check_output([sys.executable, "-c", program], text=True).replace("\\", "/")
    assert [code for code in JUDGED if f"{code}/lexicon/" in opened] == ["en"]


async def test_a_language_loads_once_while_the_loop_runs_on(monkeypatch):
    fresh = English("en")
    monkeypatch.setattr(loading, "get_language", lambda code: fresh)
    task, turns = loading.start_loading("en"), 0
    assert loading.start_loading("en") is task
    while not task.done():
        turns += "phrases" in vars(fresh)
        await asyncio.sleep(0.001)
    await loading.load_language("en")
    assert turns > 3
    assert fresh.is_loaded
    assert fresh.lexicon.lemma("geese") == "goose"
