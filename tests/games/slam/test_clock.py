import pytest

from testkit.rules.slam import BLUE, ORANGE, Table, person, refused
from wordslam.games import moves, rules
from wordslam.games.lifecycle import Ending, Halt
from wordslam.games.refusal import Why
from wordslam.games.slam import moves as do
from wordslam.games.slam.events import Call, Outcome


def ends_in(table, seconds):
    table.wait(seconds - 0.5)
    assert not table.game.results
    table.wait(0.5)
    return [result.outcome for result in table.game.results] == [Outcome.TIME_UP]


def timed_round():
    table = Table().start().begin_round()
    table.do(do.AskForTimer(table.leader(BLUE)))
    table.do(do.AskForTimer(table.leader(ORANGE)))
    return table


def test_a_round_has_no_timer_until_the_leaders_want_one():
    table = Table().start().begin_round()
    table.wait(299)
    table.say(BLUE, table.word)
    assert table.score == (1, 0)


def test_the_timer_runs_sixty_seconds_and_the_card_leaves_the_game():
    table = timed_round()
    assert ends_in(table, 60)
    assert (table.score, table.game.progress.number) == ((0, 0), 2)


def test_ten_seconds_of_silence_agree_to_the_timer():
    table = Table().start().begin_round()
    table.do(do.AskForTimer(table.leader(BLUE)))
    table.do(do.AskForTimer(table.leader(BLUE)))
    assert ends_in(table, 70)


def test_the_other_leader_may_decline_the_timer():
    table = Table().start().begin_round()
    table.do(do.AskForTimer(table.leader(BLUE)))
    table.do(do.DeclineTimer(table.leader(ORANGE)))
    table.wait(120)
    assert not table.game.results


def test_the_timer_cannot_be_restarted_or_stopped():
    table = timed_round()
    for move in (do.AskForTimer, do.DeclineTimer):
        with refused(Why.TIMER_RUNNING):
            table.do(move(table.leader(BLUE)))


def test_both_teams_guess_until_the_time_is_up():
    table = timed_round()
    table.wait(59)
    table.say(ORANGE, table.word)
    table.wait(10)
    assert [result.winner for result in table.game.results] == [ORANGE]


def test_while_paused_clocks_stop_and_nothing_scores_until_any_player_resumes():
    table = timed_round()
    table.wait(23)
    table.do(moves.PauseGame(person(2)))
    table.wait(3600)
    table.say(BLUE, table.word)
    with refused(Why.PAUSED):
        table.do(moves.TheySaidIt(table.leader(BLUE)))
    with refused(Why.NOT_PLAYING):
        table.do(moves.Resume(person(50)))
    table.do(moves.Resume(person(4)))
    assert ends_in(table, 37)


def test_after_a_restart_the_game_is_paused_with_the_time_that_was_left():
    table = timed_round()
    table.wait(20)
    saved_at = table.now
    table.now += 500
    table.do(moves.Restarted(saved_at))
    assert (table.game.pause.why, table.board(BLUE)) == (Halt.RESTART, "food")
    table.wait(100)
    table.do(moves.Restarted(saved_at + 500))
    table.do(moves.Resume(table.host))
    assert ends_in(table, 40)


def test_an_idle_game_pauses_after_five_minutes_and_closes_after_a_day():
    table = Table().start().begin_round()
    table.wait(200)
    table.say(BLUE, "pizza")
    table.wait(299)
    table.say(BLUE, "pizza", person(50))
    assert table.game.pause is None
    table.wait(1)
    assert table.game.pause.why is Halt.IDLE
    table.wait(599)
    assert not rules.is_replaceable(table.game, table.now)
    assert rules.is_replaceable(table.game, table.now + 1)
    table.wait(24 * 3600 - 600)
    assert table.game.ending is None
    table.wait(1)
    assert table.game.ending is Ending.IDLE


def test_after_a_break_leaders_press_ready_again_or_are_called_back_to_their_desks():
    def take_a_break(seconds):
        table.do(moves.PauseGame(table.host))
        table.wait(seconds)
        table.do(moves.Resume(table.host))

    table = Table().start()
    table.ready(BLUE)
    take_a_break(10)
    assert table.game.phase.ready
    take_a_break(900)
    assert not table.game.phase.ready
    table.begin_round()
    take_a_break(10)
    assert table.game.log[-1].call is Call.TO_CARD
    take_a_break(900)
    assert table.game.log[-1].call is Call.BACK_TO_DESK


def test_a_delay_that_changes_nothing_does_not_set_delivery_off_again():
    table = Table().start()
    table.wait(9)
    table.do(moves.Delayed())
    delayed = table.game
    table.wait(0.1)
    table.do(moves.Delayed())
    assert table.game is delayed


@pytest.mark.parametrize("one_returns", [False, True])
def test_leaders_who_both_stay_away_after_an_idle_pause_are_passed_over(one_returns):
    table = Table().start().begin_round()
    word, leader, guesser = table.word, table.leader(BLUE), table.guesser(BLUE)
    table.wait(300)
    table.do(moves.Resume(guesser))
    if one_returns:
        table.do(moves.Look(leader))
    table.wait(45)
    assert (table.word == word) is one_returns
    assert table.leader(BLUE) == (leader if one_returns else guesser)


def test_quiet_leaders_whose_teammates_have_hung_up_make_way_for_newcomers():
    table = Table().start().begin_round()
    table.do(moves.InCall(frozenset(range(1, 5))))
    table.do(moves.InCall(frozenset(leader.id for leader in table.game.roster.leaders)))
    table.wait(300)
    table.do(moves.Resume(table.host))
    newcomers, word = {8, 9}, table.word
    for number in newcomers:
        table.do(moves.Join(person(number)))
    table.wait(45)
    assert table.word != word
    table.wait(45)
    table.do(moves.SkipLeader(person(8), table.game.turn))
    assert {leader.id for leader in table.game.roster.leaders} == newcomers
