import pytest

from testkit.rules.slam import BLUE, HOME, MODERATOR, ORANGE, ROOMS, Table, person, refused
from wordslam.games import moves
from wordslam.games.lifecycle import Ending
from wordslam.games.refusal import Why
from wordslam.games.slam import moves as do
from wordslam.games.slam.settings import Difficulty, Settings


def teams(table):
    return [sorted(p.id for p in table.game.roster.members(team)) for team in (BLUE, ORANGE)]


def test_join_seats_a_player_on_the_smaller_team():
    assert teams(Table(5)) == [[1, 3, 5], [2, 4]]


def test_a_player_changes_team_by_joining_again_or_by_switching():
    table = Table(4)
    table.do(moves.Join(person(1), ORANGE))
    table.do(do.SwitchTeam(person(2)))
    assert teams(table) == [[2, 3], [1, 4]]
    with refused(Why.ALREADY_SEATED):
        table.do(moves.Join(person(1), ORANGE))


def test_one_team_may_be_bigger_than_the_other():
    table = Table(6)
    table.do(do.SwitchTeam(person(2)))
    assert teams(table.start()) == [[1, 2, 3, 5], [4, 6]]


def test_shuffling_makes_new_and_even_teams():
    table = Table(7)
    table.do(do.SwitchTeam(person(2)))
    seen = set()
    for seed in range(10):
        table.do(do.Shuffle(table.host, seed))
        assert [len(team) for team in teams(table)] == [4, 3]
        seen.add(str(teams(table)))
    assert len(seen) > 5


def test_teams_need_two_players_each():
    table = Table(4)
    table.do(do.SwitchTeam(person(2)))
    with refused(Why.TEAM_TOO_SMALL):
        table.start()


def test_at_most_forty_play():
    table = Table(40)
    with refused(Why.TABLE_FULL):
        table.do(moves.Join(person(41)))


@pytest.mark.parametrize(("players", "rounds"), [(4, 21), (5, 21), (6, 25), (12, 25)])
def test_the_pile_follows_the_headcount(players, rounds):
    game = Table(players).start().game
    assert (game.rounds, game.difficulty) == (rounds, Difficulty.EASY)


def test_a_servers_first_game_is_the_introductory_one_of_ten_rounds():
    game = Table(6, first_game=True).start().game
    assert (game.rounds, game.difficulty) == (10, Difficulty.INTRO)


def test_the_pile_is_fixed_at_start():
    table = Table(5).start()
    table.do(moves.Join(person(6)))
    assert table.game.rounds == 21


@pytest.mark.parametrize("rounds", [0, 51])
def test_rounds_are_from_1_to_50(rounds):
    table = Table()
    with refused(Why.BAD_ROUNDS):
        table.do(do.Agree(table.host, Settings(rounds=rounds)))


@pytest.mark.parametrize(
    "move",
    [
        lambda by: do.Shuffle(by, 1),
        lambda by: do.Agree(by, Settings(exact=True)),
        lambda by: moves.Kick(by, 3),
        moves.Stop,
    ],
)
def test_moderators_can_do_what_the_host_can_and_others_cannot(move):
    table = Table()
    before = table.game
    with refused(Why.NOT_HOST):
        table.do(move(person(2)))
    table.do(move(MODERATOR))
    assert table.game != before


def test_the_host_role_passes_on_and_an_empty_lobby_closes():
    table = Table(2)
    table.do(moves.Unseat(table.host.id))
    assert table.game.roster.host == 2
    for _ in ("as a player", "as the host"):
        table.do(moves.Leave(person(2)))
    assert table.game.ending is Ending.EMPTY


def test_a_lobby_closes_after_thirty_idle_minutes():
    table = Table(2)
    table.wait(29 * 60)
    table.do(moves.Join(person(3)))
    table.wait(30 * 60 - 1)
    assert table.game.ending is None
    table.wait(1)
    assert table.game.ending is Ending.IDLE


def test_the_first_leader_is_random():
    assert {Table(6).start(seed).leader(BLUE).id for seed in range(20)} == {1, 3, 5}


def test_a_player_may_start_once_the_host_has_been_quiet_for_five_minutes():
    table = Table()
    start = do.Start(person(2), ROOMS, table.pack, {}, 1)
    table.wait(200)
    table.do(moves.Chat(table.host, HOME, "back in a moment"))
    table.wait(299)
    table.do(moves.Join(person(5)))
    with refused(Why.HOST_STARTS):
        table.do(start)
    table.wait(1)
    with refused(Why.NOT_HOST):
        table.do(do.Start(person(9), ROOMS, table.pack, {}, 1))
    table.do(start)
    assert table.game.roster.host == 2
