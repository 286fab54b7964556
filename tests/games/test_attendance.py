import pytest

from testkit.rules.slam import BLUE, MODERATOR, ORANGE, Table, person, refused
from wordslam.games import moves, rules
from wordslam.games.lifecycle import Ending, Halt
from wordslam.games.people import Actor
from wordslam.games.refusal import Why


def test_a_host_may_give_up_their_seat_and_still_run_the_game():
    table = Table(1)
    table.do(moves.Leave(table.host))
    assert (table.game.ending, rules.is_replaceable(table.game, table.now)) == (None, True)
    with refused(Why.TOO_FEW_PLAYERS):
        table.start()
    for number in range(2, 6):
        table.do(moves.Join(person(number)))
    table.start().play(BLUE)
    with refused(Why.NOT_HOST):
        table.do(moves.UndoResult(person(2)))
    for move in (moves.UndoResult, moves.PauseGame, moves.Resume, moves.Stop):
        table.do(move(table.host))
    assert table.game.roster.hosting.stopped_by.name == table.host.name


def test_a_host_who_leaves_the_lobby_twice_hands_the_role_on():
    table = Table(2)
    for _ in range(2):
        table.do(moves.Leave(table.host))
    assert (table.game.roster.host, table.game.roster.hosting.without_seat) == (2, None)


def test_a_host_without_a_seat_can_take_one_again_or_be_erased():
    table = Table(1)
    table.do(moves.Leave(table.host))
    table.do(moves.Join(table.host))
    assert table.game.roster.hosting.without_seat is None
    table.do(moves.Leave(table.host))
    table.do(moves.Forget(table.host.id))
    assert table.game.ending is Ending.EMPTY
    assert table.host.name not in repr(table.game)


def test_the_role_passes_on_when_the_host_has_missed_two_calls_running():
    table = Table(6).start()
    team = table.game.roster.require(1).team
    for _ in range(2):
        assert table.game.roster.host == 1
        while not table.game.roster.leads(1):
            table.play(BLUE)
        table.ready(team.other)
        table.wait(45)
    table.do(moves.Stop(person(table.game.roster.host)))
    assert table.game.roster.hosting.stopped_by.id != 1


@pytest.mark.parametrize("in_lobby", [True, False])
def test_a_kick_holds_even_against_forget_me_until_a_host_lets_them_back(in_lobby):
    table = Table(5) if in_lobby else Table(5).start()
    table.do(moves.Kick(table.host, 5))
    if in_lobby:
        table.start()
    table.do(moves.Forget(5))
    with refused(Why.KICKED):
        table.do(moves.Join(person(5)))
    with refused(Why.NOT_HOST):
        table.do(moves.Unkick(person(5), 5))
    table.do(moves.Unkick(MODERATOR, 5))
    table.do(moves.Join(person(5)))
    with refused(Why.NOT_KICKED):
        table.do(moves.Unkick(MODERATOR, 5))


def test_coming_and_going_cannot_grow_a_game_without_bound():
    table = Table().start()
    for _ in range(3):
        table.do(moves.Join(person(9)))
        table.do(moves.Leave(person(9)))
    with refused(Why.LEFT_TOO_OFTEN):
        table.do(moves.Join(person(9)))


def test_a_game_that_paused_for_want_of_players_goes_on_when_someone_joins():
    table = Table().start()
    for team in (BLUE, ORANGE):
        table.do(moves.Leave(table.guesser(team)))
    table.do(moves.Join(person(8)))
    assert table.game.pause.why is Halt.TOO_FEW
    table.do(moves.Join(person(9)))
    assert table.game.pause is None


def test_names_follow_nicknames_and_two_of_one_name_are_told_apart():
    table = Table().start()
    for _ in range(2):
        table.do(moves.Look(Actor(2, "Sam", username="sam2")))
        table.do(moves.Look(Actor(3, "sam", username="sam3")))
    assert [table.game.roster.require(user).name for user in (2, 3)] == ["Sam", "sam (sam3)"]
