import re
from collections import Counter

import pytest

from wordslam.clues import notation
from wordslam.clues.cards import Level
from wordslam.clues.themes import Theme
from wordslam.languages import PLAYABLE
from wordslam.packs import bundled
from wordslam.words.folding import fold
from wordslam.words.referee import Verdict, judge


@pytest.fixture(params=bundled.names())
def pack(request):
    return bundled.load(request.param)


def wins(name, answer, shout):
    pack = bundled.load(name)
    [word] = (word for word in pack.words if word.text == answer)
    verdict = judge(word.text, shout, aliases=word.aliases, language=pack.deck.language)
    return verdict == Verdict.CORRECT


def test_each_language_has_a_classic_pack_and_only_midnight_is_for_adults():
    classics = sorted(f"classic-{language}" for language in PLAYABLE)
    assert bundled.offered(adult=False) == classics
    assert bundled.offered(adult=True) == [*classics, "midnight-de", "midnight-en"]


@pytest.mark.parametrize("name", bundled.names())
def test_a_packs_summary_counts_its_words(name):
    assert bundled.summary(name).size == len(bundled.load(name).words)


@pytest.mark.parametrize(
    ("name", "least"),
    [("classic-en", 1500), ("classic-de", 1200), ("midnight-en", 600), ("midnight-de", 600)],
)
def test_a_pack_and_each_of_its_levels_have_words_enough(name, least):
    words = bundled.load(name).words
    levels = Counter(word.level for word in words)
    assert len(words) >= least
    assert all(levels[level] >= 60 for level in Level)
    assert max(len(word.text) for word in words) <= 40


@pytest.mark.parametrize("name", ["midnight-en", "midnight-de"])
def test_each_level_of_a_midnight_pack_is_as_large_as_in_the_box(name):
    levels = Counter(word.level for word in bundled.load(name).words)
    assert levels >= Counter(dict(zip(Level, (60, 162, 210, 168), strict=True)))


@pytest.mark.parametrize("theme", Theme)
@pytest.mark.parametrize(
    ("name", "least", "least_a_level"), [("classic-en", 100, 15), ("classic-de", 60, 10)]
)
def test_a_theme_and_each_of_its_levels_have_words_enough(name, least, least_a_level, theme):
    levels = Counter(word.level for word in bundled.of_theme(name, theme))
    assert levels.total() >= least
    assert min(levels[level] for level in Level) >= least_a_level


@pytest.mark.parametrize(
    ("name", "text", "themes"),
    [
        ("classic-en", "banana", {Theme.FOOD}),
        ("classic-en", "salmon", {Theme.ANIMALS, Theme.FOOD}),
        ("classic-en", "gravity", set()),
        ("classic-de", "Kino", {Theme.PLACES, Theme.SCREEN}),
        ("midnight-en", "kebab", set()),
    ],
)
def test_a_word_has_one_theme_or_several_or_none(name, text, themes):
    assert {t for t in Theme if any(w.text == text for w in bundled.of_theme(name, t))} == themes


def test_only_beginner_words_are_spelt_outright_by_the_cards(pack):
    """Laying TIME MACHINE or WATER FALL takes no explaining."""
    cards_in_a_row = re.compile(f"({'|'.join(map(fold, pack.deck.words))})+")
    harder = (word.text for word in pack.words if word.level != Level.BEGINNER)
    assert [text for text in harder if cards_in_a_row.fullmatch(fold(text))] == []


@pytest.mark.parametrize(
    ("name", "answer", "shout"),
    [
        ("classic-en", "doctor", "doc"),
        ("classic-en", "pig", "piggy"),
        ("classic-en", "Loch Ness Monster", "Loch Ness"),
        ("classic-en", "flowerpot", "pot"),
        ("classic-en", "T-shirt", "shirt"),
        ("classic-en", "doormat", "mat"),
        ("classic-de", "Briefmarke", "Marke"),
        ("midnight-en", "marijuana", "pot"),
        ("midnight-en", "panties", "undies"),
        ("midnight-en", "underpants", "undies"),
        ("midnight-de", "Bierfass", "Fass"),
    ],
)
def test_what_people_shout_is_accepted(name, answer, shout):
    assert wins(name, answer, shout)


@pytest.mark.parametrize(
    ("name", "answer", "shout"),
    [
        ("classic-en", "eraser", "rubber"),
        ("classic-en", "crisps", "chips"),
        ("classic-en", "handbag", "purse"),
        ("classic-en", "caravan", "trailer"),
        ("classic-en", "takeaway", "takeout"),
        ("classic-en", "locker room", "changing room"),
        ("midnight-en", "underpants", "pants"),
        ("midnight-en", "bachelor party", "stag do"),
    ],
)
def test_british_and_american_names_both_win(name, answer, shout):
    assert wins(name, answer, shout)


@pytest.mark.parametrize(
    ("name", "answer", "neighbour"),
    [
        ("classic-en", "cupcake", "muffin"),
        ("classic-en", "llama", "alpaca"),
        ("classic-en", "plug", "socket"),
        ("classic-en", "King Arthur", "Excalibur"),
        ("classic-de", "Schinken", "Speck"),
        ("classic-de", "Krokodil", "Alligator"),
        ("midnight-en", "champagne", "prosecco"),
        ("midnight-de", "Hölle", "Fegefeuer"),
    ],
)
def test_a_neighbour_is_no_alias(name, answer, neighbour):
    assert not wins(name, answer, neighbour)


@pytest.mark.parametrize(
    ("name", "answer", "chat"),
    [
        ("classic-en", "pickaxe", "pick another one"),
        ("classic-en", "credit card", "card?"),
        ("midnight-de", "Rubbellos", "los gehts"),
    ],
)
def test_a_short_name_that_is_also_table_talk_is_no_alias(name, answer, chat):
    assert not wins(name, answer, chat)


def test_the_rulebooks_example_can_be_laid():
    clue = "food yellow plant circle divided"
    assert notation.read(clue, bundled.load("classic-en").deck).words == clue.split()


@pytest.mark.parametrize("language", ["en", "de"])
def test_midnight_has_mostly_the_same_cards_as_classic(language):
    classic, midnight = bundled.load(f"classic-{language}"), bundled.load(f"midnight-{language}")
    assert 53 <= len(set(classic.deck.cards) & set(midnight.deck.cards)) < 105
