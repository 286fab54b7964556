"""The ruling "A voice call": a player who has hung up is passed over at once, and not called."""

import pytest

from testkit.rules import slam, split
from testkit.rules.slam import BLUE, ORANGE
from wordslam.games import moves
from wordslam.games.slam.events import RoundCalled
from wordslam.games.split.state import Briefing, Picking


def call(table, *without):
    everyone = {player.id for player in table.game.roster.players}
    table.do(moves.InCall(frozenset(everyone - {person.id for person in without})))
    return table


def called(table):
    calls = (event for event in table.game.log if isinstance(event, RoundCalled))
    return [leader.id for event in calls for leader in event.leaders]


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_a_leader_who_hangs_up_is_passed_over_at_once_and_their_word_replaced(players):
    table = call(slam.Table(players)).start()
    leader, word = table.leader(BLUE), table.word
    table.do(moves.Look(leader))
    call(table, leader)
    assert table.leader(BLUE) != leader
    assert table.word != word
    assert table.news == [("hung_up", leader.id)]


@pytest.mark.parametrize("comes_back", ["to the call", "by a press"])
def test_they_are_not_called_until_they_are_back_or_press_something(comes_back):
    table = call(slam.Table(6)).start()
    gone = table.guesser(BLUE)
    call(table, gone).play(ORANGE, ORANGE, ORANGE, ORANGE)
    assert gone.id not in called(table)
    assert not table.news
    if comes_back == "to the call":
        call(table)
    else:
        table.do(moves.PlaysOn(gone.id))
        call(table, gone)
    table.play(ORANGE, ORANGE, ORANGE)
    assert gone.id in called(table)


def test_somebody_who_was_never_in_the_call_has_not_hung_up():
    table = slam.Table(4).start()
    call(table, leader := table.leader(BLUE))
    assert table.leader(BLUE) == leader


def test_a_hang_up_in_the_lobby_holds_from_the_first_round():
    for gone in map(slam.person, range(1, 5)):
        assert gone.id not in called(call(call(slam.Table(4)), gone).start())
        table = call(call(split.Table(4)), gone).deal()
        assert gone not in table.describers
        assert not table.news


@pytest.mark.parametrize(("players", "takes_over"), [(4, False), (6, True)])
def test_hanging_up_voids_no_team_round(players, takes_over):
    table = call(slam.Table(players)).start().begin_round()
    leader, word = table.leader(BLUE), table.word
    call(table, leader)
    assert (table.leader(BLUE) != leader) is takes_over
    call(table)
    table.say(BLUE, word, by=table.guesser(ORANGE))
    table.say(ORANGE, word)
    assert table.score == (0, 1)


def test_a_leader_who_comes_back_mid_round_cannot_guess_their_word():
    table = call(slam.Table(6)).start().begin_round()
    leader = table.leader(BLUE)
    call(call(table, leader)).say(BLUE, table.word, by=leader)
    assert table.score == (0, 0)


@pytest.mark.parametrize("mid_round", [False, True])
def test_a_leader_who_hangs_up_during_a_pause_is_passed_over_at_resume_and_not_called(mid_round):
    table = call(slam.Table(6)).start()
    if mid_round:
        table.begin_round()
    leader = table.leader(BLUE)
    table.do(moves.PauseGame(table.host))
    assert call(table, leader).leader(BLUE) == leader
    table.wait(60)
    earlier = len(called(table))
    table.do(moves.Resume(table.host))
    assert table.leader(BLUE) != leader
    assert called(table)[earlier:] == [table.leader(BLUE).id, table.leader(ORANGE).id]


def test_when_the_whole_call_ends_the_game_is_left_as_it_is():
    for table in (slam.Table(4).start(), split.Table(4).deal()):
        phase = call(table).game.phase
        table.do(moves.InCall(frozenset()))
        assert table.game.phase == phase


@pytest.mark.parametrize("mid_round", [False, True])
def test_a_describer_who_hangs_up_is_replaced_and_their_rival_keeps_the_word(mid_round):
    table = call(split.Table(4)).deal()
    gone, rival = table.begin_round() if mid_round else table.describers
    word, cards = table.word(rival), table.all_cards
    call(table, gone)
    assert isinstance(table.game.phase, Briefing)
    assert (table.word(rival), table.all_cards) == (word, cards)
    assert table.news == [("hung_up", gone.id)]
    for _ in range(4):
        assert gone not in table.describers
        table.win_round(next(guesser for guesser in table.guessers if guesser != gone))


def test_nobody_waits_for_a_picker_who_has_hung_up():
    table = call(split.Table(6)).deal()
    table.win_round()
    assert isinstance(table.game.phase, Picking)
    call(table, split.person(table.game.phase.picker))
    assert isinstance(table.game.phase, Briefing)
