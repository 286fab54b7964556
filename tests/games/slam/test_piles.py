from collections import Counter
from random import Random

import pytest

from testkit.rules.slam import BLUE, ORANGE, WORDS, Table, person
from wordslam.clues.cards import Level
from wordslam.games.slam import moves as do
from wordslam.games.slam.piles import deal
from wordslam.games.slam.settings import Difficulty

GREEN, YELLOW, RED, BLACK = Level


def dealt(difficulty, rounds, words=WORDS, last_played=None):
    return deal(words, Difficulty(difficulty), rounds, last_played or {}, Random(7))


def colours(pile):
    return Counter(card.words[0].level for card in pile)


@pytest.mark.parametrize(
    ("difficulty", "rounds", "expected"),
    [
        ("intro", 10, {GREEN: 10}),
        ("easy", 21, {GREEN: 10, YELLOW: 11}),
        ("easy", 4, {GREEN: 4}),
        ("experienced", 21, {YELLOW: 10, RED: 11}),
        ("expert", 25, {RED: 12, BLACK: 13}),
    ],
)
def test_each_level_has_the_rulebooks_colours(difficulty, rounds, expected):
    assert colours(dealt(difficulty, rounds).main) == expected


def test_a_level_that_runs_short_borrows_from_the_nearest():
    assert colours(dealt("intro", 15).main) == {GREEN: 10, YELLOW: 5}
    assert colours(dealt("easy", 50).main) == {GREEN: 10, YELLOW: 27, RED: 13}


def test_a_mixed_group_has_an_easy_and_a_demanding_pile():
    piles = dealt("mixed", 21)
    assert set(colours(piles.easy)) == {GREEN, YELLOW}
    assert set(colours(piles.main)) == {RED, BLACK}


def test_a_mixed_round_draws_from_the_easy_pile_if_a_leader_is_new():
    table = Table(6, difficulty=Difficulty.MIXED)
    table.do(do.MarkNew(person(3)))
    table.start()
    for _ in range(6):
        easy = table.game.phase.word.level in (GREEN, YELLOW)
        assert easy == (table.leader(BLUE) == person(3))
        table.play(ORANGE)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_cards_hold_six_words_of_one_level_and_no_word_twice(difficulty):
    piles = dealt(difficulty, 25)
    cards = [*piles.main, *piles.easy, *piles.unused]
    assert all(len({word.level for word in card.words}) == 1 for card in cards)
    assert len({word for card in cards for word in card.words}) == 6 * len(cards)


def test_the_next_cards_die_selects_the_word_and_the_last_uses_the_card_set_aside():
    table = Table(difficulty=Difficulty.INTRO).start()
    for _ in range(9):
        draw, next_card = table.game.phase.draw, table.game.piles.main[0]
        assert table.word == draw.card.words[next_card.die - 1].text
        table.play(BLUE)
    assert table.game.piles.main == ()
    assert table.word == table.game.phase.draw.card.words[table.game.piles.set_aside - 1].text


def test_the_die_selects_the_words_that_have_gone_longest_without_being_played():
    last_played = {word.text: 100.0 + number for number, word in enumerate(WORDS[5:60])}
    piles, selected = dealt("intro", 10, last_played=last_played), set()
    for _ in range(10):
        draw, piles = piles.draw()
        selected.add(draw.card.words[draw.position])
    assert selected == set(WORDS[:10])


def test_a_small_packs_cards_carry_fewer_spare_words():
    assert {len(card.words) for card in dealt("intro", 10, WORDS[:30]).main} == {2}


def test_with_fewer_words_than_rounds_the_game_is_shorter():
    table = Table(words=WORDS[:3]).start()
    assert table.game.rounds == 3
    assert table.play(BLUE, ORANGE, None).game.ending
