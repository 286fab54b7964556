import pytest

from testkit.rules.slam import HOME, MODERATOR, person, refused
from testkit.rules.split import Table, dots, in_round
from wordslam.games import moves, rules
from wordslam.games.lifecycle import Ending, Halt
from wordslam.games.refusal import Why
from wordslam.games.split.events import Outcome, results
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.state import Briefing, Describing

NEWCOMER = person(20)


def test_joining_late_is_from_the_next_round_with_an_existing_colour_and_three_conditions():
    table = in_round().do(moves.Join(NEWCOMER))
    assert table.seat(NEWCOMER).colour in table.game.colours
    assert len(table.seat(NEWCOMER).conditions) == 3
    with refused(Why.NEXT_ROUND):
        table.do(moves.Guess(NEWCOMER, HOME, "piano"))
    table.wait(90)
    table.win_round(NEWCOMER)
    assert len(table.seat(NEWCOMER).cards) == 1


def test_a_word_that_the_leaver_knew_is_replaced():
    table = in_round("R sunflower", "B piano", "G owl")
    (leaver, stayer), waiting = table.describers, table.guessers[0]
    table.do(moves.Leave(leaver))
    assert table.describers == [stayer, waiting]
    assert (table.word(stayer), table.word(waiting)) == ("piano", "owl")
    assert table.discarded == ["sunflower"]
    table.ready(waiting).wait(3)
    assert isinstance(table.game.phase, Describing)


def test_a_word_that_the_leaver_never_saw_goes_to_the_next_describer():
    table = Table().deal().stack("R sunflower", "B piano")
    table.do(moves.Kick(MODERATOR, table.describers[0].id))
    assert (table.word(table.describers[1]), table.discarded) == ("sunflower", [])


def test_a_guesser_who_leaves_stops_no_round_and_finds_their_points_on_return():
    table = in_round()
    leaver = table.guessers[0]
    table.give(leaver, "RRB", wants="RRR YYY YYY", next_up="YYY")
    table.chat(leaver, "sunflower")
    table.begin_round()
    cards = table.all_cards
    table.do(moves.Leave(leaver))
    assert isinstance(table.game.phase, Describing)
    assert table.all_cards == cards
    table.do(moves.Join(leaver))
    assert (table.points(leaver), table.seat(leaver).cards) == (1, ())
    assert table.do(moves.UndoResult(MODERATOR)).all_cards == cards


def test_the_round_goes_on_when_a_describer_leaves_after_a_foul():
    table = in_round()
    first = table.describers[0]
    table.chat(first, "sunflower")
    table.do(moves.Leave(first)).chat(table.guessers[0], "piano")
    assert table.result.outcome is Outcome.GUESSED
    assert len(table.describers) == 2


def test_a_word_lost_to_a_foul_does_not_come_back_when_the_other_describer_leaves():
    table = in_round()
    first, second = table.describers
    table.chat(first, "sunflower")
    table.do(moves.Leave(second))
    assert table.discarded == ["piano", "sunflower"]


@pytest.mark.parametrize("who", ["picker", "candidate"])
def test_a_pick_is_not_waited_for_once_it_cannot_matter(who):
    table = in_round(players=5)
    picker, (winner, candidate, _) = table.describers[0], table.guessers
    table.chat(winner, "sunflower")
    table.do(moves.Leave(picker if who == "picker" else candidate))
    assert isinstance(table.game.phase, Briefing)


def test_too_few_players_pause_the_game_until_someone_joins():
    table = in_round(players=3)
    table.do(moves.Leave(table.guessers[0]))
    assert table.game.pause.why is Halt.TOO_FEW
    with refused(SplitWhy.TOO_FEW_PLAYERS):
        table.do(moves.Resume(MODERATOR))
    table.do(moves.Join(NEWCOMER)).chat(NEWCOMER, "piano")
    assert table.result.win.guesser.id == NEWCOMER.id


def test_the_host_role_passes_on_and_an_empty_table_closes():
    table = in_round().do(moves.Leave(person(1)))
    assert table.game.roster.host in (2, 3, 4)
    for number in (2, 3, 4):
        table.do(moves.Leave(person(number)))
    assert table.game.ending is Ending.EMPTY


def test_when_everyone_is_away_the_game_pauses_and_one_press_resumes_it():
    table = Table().deal()
    table.wait(3600)
    assert table.game.pause
    table.do(moves.Resume(table.host)).win_round()
    assert table.result.win


def test_in_a_pause_clocks_stop_and_nothing_scores():
    table = in_round()
    first, guesser = table.describers[0], table.guessers[0]
    table.wait(30)
    table.do(moves.PauseGame(guesser)).chat(guesser, "piano")
    table.chat(first, "back in a minute 🙂")
    with refused(Why.PAUSED):
        table.do(moves.TheySaidIt(first, guesser.id))
    table.wait(600)
    table.do(moves.Resume(first)).wait(59)
    assert table.game.log == ()
    table.wait(1)
    assert table.result.outcome is Outcome.TIME_UP


def test_a_word_let_slip_in_a_pause_is_out():
    table = in_round()
    first, guesser = table.describers[0], table.guessers[0]
    table.do(moves.PauseGame(first)).chat(first, "mine is sunflower")
    table.do(moves.Resume(first)).chat(guesser, "sunflower")
    assert not results(table.game.log)


def test_after_a_restart_the_game_is_paused_with_the_time_that_was_left():
    table = in_round()
    table.wait(40)
    table.restart()
    assert table.game.pause.why is Halt.RESTART
    table.wait(500)
    assert table.do(moves.Resume(table.host)).game.phase.timer.ends == table.now + 50


def test_a_forgotten_player_leaves_no_trace_and_the_game_goes_on():
    table = in_round()
    guesser = table.guessers[0]
    table.give(guesser, "RR", wants="RRR YYY YYY")
    table.chat(guesser, "sunflower")
    table.do(moves.Forget(guesser.id))
    assert guesser.name not in repr(table.game)
    assert table.result.win.claimed == (dots("RRR"),)
    table.play_out()
    assert guesser.id not in {tally.user for tally in rules.tallies(table.game)}
