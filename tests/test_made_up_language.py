"""A language is added by a folder alone. In this one, `qq`, a card is the English one backwards."""

import os
import subprocess
import sys
from ast import literal_eval
from importlib.resources import files

import pytest

from wordslam.packs import bundled

CARDS = bundled.classic_deck("en").cards
FILES = {
    "wording/all.toml": '[score]\npoints = "{count} zorks"\n[team]\nblue = "{oops}"',
    "lexicon/grammar.toml": 'elisions = "z"\nplurals = { "" = "ik" }',
    "lexicon/phrases.toml": 'articles = "ul, eno"',
    "packs/classic/pack.toml": "adult = false\ntranslated = true",
    "packs/classic/cards.csv": "menu,word,other_word\n"
    + "".join(f"{card.menu},{','.join(word[::-1] for word in card.words)}\n" for card in CARDS),
    "packs/classic/words.csv": """word,english,aliases,level,clue,themes
blorp,banana,blorpo
pizza
snuv,elephant,,expert,gib eson!
quagmo,,,easy,dloc teews / ylf,food
god hsif,,,easy,hsif god
""",
    "meanings/english.txt": "fizzo, fazzo = rain\nwuzzle = alligator",
    "meanings/descriptions.txt": "quagmo: doof dloc teews",
    "meanings/cards.toml": 'meaningless = ""\nnot_forms = ""\nplural_endings = "ik"\n'
    '[forms]\n[related]\nerif = "zazz"\n[synonyms]\n'
    + "".join(f'{word[::-1]} = ""\n' for card in CARDS for word in card.words),
    "meanings/typed.toml": 'filler = "ul"\ndoubtful = "bo"\nprivative_endings = ""\n[cards]',
}
PLAY = """
from testkit import check_language
from wordslam import languages
from wordslam.clues import guesser, notation, typed_text
from wordslam.clues.nearest import CardFinder
from wordslam.packs import bundled
from wordslam.screens.languages import speaking
from wordslam.screens.text import counted
from wordslam.steps import at_once
from wordslam.words.referee import judge

pack = bundled.load("classic-qq")
bot = at_once(guesser.prepare("qq", pack.words))
finder = CardFinder(pack.deck.words, "qq")
with speaking("qq"):
    points = counted("score.points", 2)
print(repr({
    "playable": list(languages.PLAYABLE),
    "points": points,
    "verdict": str(judge("blorp", "ul blorpik", language="qq")),
    "words": {word.text: (str(word.level), word.clue) for word in pack.words},
    "food": [word.text for word in bundled.of_theme("classic-qq", "food")],
    "guesses": {
        board: bot.guesses(notation.read(board, pack.deck), count=2)
        for board in ("tiurf wolley", "doof dloc", "neerg lamina retaw htoot")
    },
    "nearest": {word: finder.nearest(word)[:1] for word in ("zazz", "fazzo", "blorpo", "vrr")},
    "laid": {
        text: notation.write(typed_text.interpret(text, pack.deck, secret=None).board(pack.deck))
        for text in ("fazzo", "z'erif", "eno eye", "eno zazz", "ENO zazz", "zazz eno")
    },
    "problems": [
        problem for part in check_language.PARTS for problem in check_language.problems("qq", part)
    ],
}))
"""


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    """What a process finds whose data are English and the new folder."""
    data = tmp_path_factory.mktemp("made_up") / "wordslam_data"
    for name, text in {"../__init__.py": "", "../.DS_Store": "", **FILES}.items():
        (file := data / "qq" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    (data / "en").symlink_to(files("wordslam_data") / "en")
    (data / "__MACOSX" / "wording").mkdir(parents=True)
    path = os.pathsep.join([str(data.parent), *sys.path])
    command = [sys.executable, "-c", PLAY]
    return literal_eval(
        subprocess.check_output(command, env={**os.environ, "PYTHONPATH": path}, text=True)
    )


def test_it_is_found_spoken_and_judged(seen):
    assert (seen["playable"], seen["points"]) == (["en", "qq"], "2 zorks")
    assert seen["verdict"] == "correct"


def test_a_word_has_the_level_themes_and_clue_of_its_english_unless_it_gives_its_own(seen):
    assert seen["words"]["blorp"] == ("beginner", "gnol wolley! tiurf / tfos teews doof")
    assert seen["words"]["pizza"][0] == "beginner"
    assert seen["words"]["snuv"] == ("expert", "gib eson!")
    assert seen["food"] == ["blorp", "pizza", "quagmo"]


def test_a_bot_guesses_shared_own_and_everyday_words(seen):
    banana, own, alligator = seen["guesses"].values()
    assert (banana[0], own[0]) == ("blorp", "quagmo")
    assert "wuzzle" in alligator


def test_a_typed_word_is_laid_as_its_english_would_be(seen):
    assert seen["laid"]["fazzo"] == "yks retaw"


def test_an_elided_word_is_passed_over(seen):
    assert seen["laid"]["z'erif"] == "erif"


def test_a_card_that_is_an_article_is_laid_only_where_it_is_meant(seen):
    laid = [seen["laid"][text] for text in ("eno eye", "eno zazz", "ENO zazz", "zazz eno")]
    assert laid == ["eno eye", "erif", "eno erif", "erif eno"]


def test_the_nearest_card_comes_from_its_lists_or_through_english(seen):
    assert seen["nearest"] == {"zazz": ["erif"], "fazzo": ["retaw"], "blorpo": ["tiurf"], "vrr": []}


@pytest.mark.parametrize(
    "problem",
    [
        "common.toml lacks team.orange",
        "team.blue needs exactly the blanks []",
        '[commands] lacks "The pack\'s name"',
        "imports.toml is missing",
        "classic: god hsif: its clue holds the word itself",
        "classic: has 5 words, and needs 1000",
        "descriptions.txt lacks god hsif",
    ],
)
def test_the_check_names_what_is_missing_or_wrong(seen, problem):
    assert any(found.startswith(problem) for found in seen["problems"])
