"""Words that are reserved elsewhere, or may be known since a backup, leave a running game."""

import pytest
from msgspec.structs import replace

from testkit.rules import split
from testkit.rules.dropin import Run
from testkit.rules.slam import BLUE, WORDS, Table
from wordslam.clues.cards import Pack
from wordslam.games import moves, rules
from wordslam.games.lifecycle import Ending, Halt


def reserve(table, *words):
    table.do(moves.Reserved(frozenset(words)))


def restore(table, pack):
    table.do(moves.Restarted(table.now, moves.Redeal(pack, {}, seed=3)))


def to_come(table):
    return [word.text for card in table.game.piles.cards for word in card.words]


def test_reserved_words_are_on_no_card_not_even_a_tiebreakers():
    table = Table(4).start()
    card, piles = table.game.phase.draw.card, table.game.piles
    spare = next(word.text for word in card.words if word.text != table.word)
    word, reserved = table.word, {piles.main[0].words[0].text, piles.unused[0].words[2].text}
    reserve(table, spare, *reserved)
    assert not reserved & set(to_come(table))
    assert table.word == word
    assert spare not in [word.text for word in table.game.phase.draw.card.words]


def test_a_reserved_word_that_is_in_play_is_replaced_without_being_named():
    run = Run()
    word = run.word
    reserve(run, word.upper())
    assert run.word != word
    assert word not in repr(run.game.log)


def test_a_small_packs_game_is_shorter_without_the_reserved_words():
    table = Table(2, words=WORDS[:5]).start()
    reserve(table, *to_come(table)[:2])
    assert table.game.rounds == 3
    assert table.play(BLUE, BLUE, BLUE).game.ending is Ending.PLAYED_OUT


def test_a_game_that_holds_no_reserved_word_is_not_saved_again():
    for table in (Table(4).start(), split.Table().deal()):
        assert rules.step(table.game, moves.Reserved(frozenset({"zzz"})), table.now) is table.game


def test_reserved_words_leave_split_whoever_wrote_them():
    table = split.Table().deal().stack("R lighthouse", "B pancake", "R zebra")
    first, second = table.begin_round()
    reserve(table, "Lighthouse", "zebra")
    assert {"lighthouse", "zebra"} <= {card.text for card in table.game.discards}
    assert table.word(second) == "pancake"
    assert table.word(first) not in ("lighthouse", "zebra")


def test_after_a_restore_a_run_has_other_words_of_the_same_levels():
    run = Run().guess(2)
    known, levels = {run.word, *to_come(run)[:20]}, [c.words[0].level for c in run.game.piles.main]
    restore(run, run.pack)
    assert not known & {run.word, *to_come(run)[:19]}
    assert [card.words[0].level for card in run.game.piles.main] == levels[1:]
    assert run.game.results[0].word.text not in to_come(run)
    assert (run.game.pause.why, run.view.score.words) == (Halt.RESTART, 1)
    run.do(moves.Resume(run.host))
    assert run.game.phase.timer.ends == run.now + 60


@pytest.mark.parametrize("paused", [False, True])
def test_after_a_restore_a_team_game_has_none_of_its_old_words(paused):
    table = Table(4, rounds=3).start().begin_round()
    if paused:
        table.do(moves.PauseGame(table.host))
    old = {table.word, *to_come(table)}
    others = tuple(replace(word, text=f"new {word.text}") for word in WORDS)
    restore(table, Pack(others, table.pack.deck))
    assert not old & {table.word, *to_come(table)}


def test_after_a_restore_a_game_whose_pack_is_gone_has_its_words_in_a_new_order():
    run = Run()
    before = to_come(run)
    restore(run, None)
    after = [run.word, *to_come(run)]
    assert (sorted(after), after != before) == (sorted(before), True)


def test_after_a_restore_split_has_other_pack_words_of_the_same_colours():
    table = split.Table().deal()
    table.begin_round()
    before = table.game
    restore(table, Pack(split.STOCK, Table().pack.deck))
    old = {card.text for card in (*before.deck, *(d.card for d in before.describers))}
    new = (*table.game.deck, *(d.card for d in table.game.describers))
    assert not old & {card.text for card in new}
    assert sorted(card.colour for card in new) == sorted(card.colour for card in before.deck)
