import pytest

from testkit.rules.slam import MODERATOR, person, refused
from testkit.rules.split import QUICK, Table, in_round
from wordslam.games import moves
from wordslam.games.refusal import Why
from wordslam.games.split import moves as do
from wordslam.games.split import views
from wordslam.games.split.events import News


def skip(table, by):
    return table.do(moves.SkipLeader(by, table.game.turn))


def test_no_clock_runs_until_somebody_waits_and_there_is_one_reminder():
    table = Table().deal()
    describers, call = table.describers, table.game.turn
    table.do(moves.Look(describers[0])).wait(44)
    assert not views.public(table.game).reminded
    table.wait(4 * 60 - 44)
    assert views.public(table.game).reminded
    assert (table.describers, table.game.turn, table.news) == (describers, call + 1, [])


def test_keeping_a_word_starts_no_clock_but_pressing_ready_does():
    table = in_round(length=QUICK)
    table.chat(table.guessers[0], "sunflower")
    keeper, absent = table.describers
    table.wait(4 * 60)
    assert table.news == []
    table.ready(keeper).wait(45)
    assert table.news == [(News.PASSED_OVER, absent.id)]


@pytest.mark.parametrize(
    ("looked", "seconds", "word"), [(True, 90, "owl"), (False, 45, "sunflower")]
)
def test_an_absent_describer_is_reminded_then_passed_over_with_a_new_card_if_seen(
    looked, seconds, word
):
    table = Table().deal().stack("R sunflower", "B piano", "G owl")
    (absent, present), waiting = table.describers, table.guessers[0]
    table.wait(30)
    call = table.ready(present).game.turn
    if looked:
        table.do(moves.Look(absent))
    table.wait(10)
    table.ready(present).wait(seconds - 11)
    assert (table.describers, table.game.turn) == ([absent, present], call + 1)
    table.wait(1)
    assert (table.describers, table.word(waiting)) == ([present, waiting], word)
    assert table.game.describer(present.id).ready


def test_where_nobody_is_ready_any_player_can_skip_after_45_seconds_and_is_named():
    table = Table(5).deal()
    absent, (*next_up, player) = table.describers, table.guessers
    table.wait(44)
    with refused(Why.TOO_SOON_TO_SKIP):
        skip(table, player)
    table.wait(1)
    with refused(Why.NOT_PLAYING):
        skip(table, person(20))
    call = table.game.turn
    assert skip(table, player).describers == next_up
    assert [(e.player.id, e.by.id) for e in table.game.log] == [(a.id, player.id) for a in absent]
    table.wait(45)
    with refused(Why.STALE):
        table.do(moves.SkipLeader(player, call))
    assert skip(table, MODERATOR).describers != next_up


def test_a_describer_who_skips_skips_only_their_rival():
    table = Table().deal()
    present, absent = table.describers
    table.wait(45)
    assert skip(table, present).news == [(News.PASSED_OVER, absent.id)]


@pytest.mark.parametrize("players", [3, 4, 6])
def test_passed_over_twice_running_they_are_left_out_once_and_then_called_again(players):
    table = Table(players).deal()
    sleeper, rounds_between, rounds = table.host, [], 0
    while len(rounds_between) < 3:
        table.ready(*(set(table.describers) - {sleeper}))
        if sleeper in table.describers:
            table.wait(45)
            rounds_between.append(rounds)
            rounds = 0
        else:
            table.wait(3)
            for describer in table.describers:
                table.do(do.Pass(describer))
            rounds += 1
    assert [news for news, _ in table.news] == [News.PASSED_OVER, News.SITS_OUT, News.SITS_OUT]
    once_around = players - 2
    assert rounds_between[1:] == [once_around, 2 * once_around]


def test_whoever_is_left_out_can_guess_and_is_then_called_as_usual():
    table = Table(3).deal()
    sleeper = table.host
    while not table.seat(sleeper).is_left_out:
        table.ready(*(set(table.describers) - {sleeper})).wait(
            45 if sleeper in table.describers else 93
        )
    table.win_round(sleeper)
    assert sleeper in table.describers


def test_after_a_long_pause_nobody_is_ready_or_waited_for():
    table = Table().deal()
    table.ready(table.describers[0]).do(moves.PauseGame(table.host)).wait(120)
    table.do(moves.Resume(table.host)).wait(200)
    assert table.news == []
    assert not any(describer.ready for describer in table.game.describers)
