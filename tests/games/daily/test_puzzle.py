from random import Random

import pytest
from msgspec.structs import replace

from wordslam.clues.cards import Level, Word
from wordslam.games.daily import puzzle as puzzles
from wordslam.packs import bundled
from wordslam.steps import at_once

CLASSIC = bundled.load("classic-en")


def choose(*arguments):
    return at_once(puzzles.choose(*arguments))


def pack_of(**levels):
    words = (
        Word(f"{level}{number}", Level(level), clue="yellow food")
        for level, count in levels.items()
        for number in range(count)
    )
    return replace(CLASSIC, words=tuple(words))


def levels(pack):
    return [word.level for word in choose([pack], [], (), {}, Random(1)).words]


def test_a_day_has_one_word_each_of_easy_experienced_and_expert():
    assert levels(CLASSIC) == ["easy", "experienced", "expert"]


def texts(puzzle):
    return [word.text for word in puzzle.words]


@pytest.mark.parametrize("seed", range(5))
def test_words_do_not_return_until_their_level_is_played_through_whatever_games_played(seed):
    pack, rng, days = pack_of(easy=4, experienced=5, expert=6), Random(seed), []
    own = {word.text for word in pack.words}
    for _ in range(30):
        shown = rng.sample(sorted(own), 4)
        days.append(choose([pack, CLASSIC], days, shown, {t: rng.random() for t in shown}, rng))
        named = {text for day in days[-3:-1] for text in texts(day)}
        assert not {*shown, *named} & set(texts(days[-1]))
    for words, size in zip(zip(*map(texts, days), strict=True), (4, 5, 6), strict=True):
        ours = [text for text in words if text in own]
        rounds = [ours[start : start + size] for start in range(0, len(ours), size)]
        assert len(rounds) > 2
        assert all(len(set(each)) == len(each) for each in rounds)


def test_the_classic_pack_fills_up_where_the_default_packs_have_too_few():
    pack = pack_of(easy=1, expert=1)
    easy, experienced, expert = choose([pack, CLASSIC], [], (), {}, Random(1)).words
    assert (easy, expert) == pack.words
    assert experienced in CLASSIC.words
    assert experienced.level is Level.EXPERIENCED


def test_a_word_that_a_game_showed_is_known_however_it_is_spelt():
    pack = pack_of(easy=4)
    assert "easy0" not in texts(choose([pack], [], ["EASY-0"], {}, Random(1)))
    assert choose([pack], [], ["easy0", "easy1"], {}, Random(1)) is None


@pytest.mark.parametrize("sizes", [(9, 0, 0), (3, 3, 3), (8, 0, 0), (20, 20, 2), (0, 4, 5)])
def test_a_pack_has_enough_clues_just_if_it_needs_no_filling_up(sizes):
    pack, days = pack_of(**dict(zip(("easy", "experienced", "expert"), sizes, strict=True))), []
    for day in range(8):
        days.append(choose([pack, CLASSIC], days, (), {}, Random(day)))
    enough = at_once(puzzles.has_enough_clues(pack))
    assert enough == all(word in pack.words for d in days for word in d.words)


def test_a_level_without_words_borrows_from_the_nearest():
    assert levels(pack_of(beginner=9, experienced=1, expert=9)) == [
        "beginner",
        "experienced",
        "expert",
    ]
    assert levels(pack_of(easy=3)) == ["easy"] * 3


def test_words_without_a_clue_make_no_puzzle():
    pack = pack_of(easy=2)
    pack = replace(pack, words=(*pack.words, Word("quokka", Level.EXPERT)))
    assert choose([pack], [], (), {}, Random(1)) is None


def test_a_puzzle_keeps_only_the_cards_of_its_clues():
    deck = choose([pack_of(easy=3)], [], (), {}, Random(1)).deck
    assert set(deck.cards) == {CLASSIC.deck.card("yellow"), CLASSIC.deck.card("food")}
