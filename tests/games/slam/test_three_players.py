"""The rulebook's rules for three, and our co-op for two."""

import pytest

from testkit.rules.slam import BLUE, HOME, MODERATOR, Table, person, refused
from wordslam.games import moves, rules
from wordslam.games.lifecycle import Ending, Halt
from wordslam.games.refusal import Why
from wordslam.games.slam import moves as do
from wordslam.games.slam.events import Outcome
from wordslam.games.slam.formats import Format


def guessed_by(table, number):
    """Play a round that the leader's first or second neighbour wins; 0 lets time run out."""
    table.begin_round()
    if number:
        table.say(BLUE, table.word, table.guesser(BLUE, number))
    else:
        table.wait(120)
    return table


def in_order(table):
    return [person(player.id) for player in table.game.roster.players]


def points(table, people):
    return [table.game.score.points(each.id) for each in people]


def winners(table):
    return {person(player.id) for player in table.game.log[-1].winners}


@pytest.mark.parametrize(
    ("players", "format", "cards"),
    [(1, Format.PRACTICE, 10), (2, Format.COOP, 10), (3, Format.TRIO, 15), (4, Format.TEAMS, 21)],
)
def test_the_headcount_at_start_gives_the_format_and_its_pile(players, format, cards):
    table = Table(players)
    assert (table.game.format, table.game.rounds) == (format, cards)
    assert (table.start().game.format, table.game.rounds) == (format, cards)


def test_the_introductory_game_for_three_has_ten_cards():
    assert Table(3, first_game=True).start().game.rounds == 10


def test_three_play_in_one_channel_with_one_set_of_cards_and_one_leader():
    game = Table(3).start().begin_round().game
    assert game.venue.channels == [HOME]
    assert (len(game.phase.sides), len(game.roster.leaders), len(game.roster.guessers)) == (1, 1, 2)


def test_a_fourth_who_joins_while_start_is_pressed_gets_no_game_without_team_channels():
    table = Table(4)
    with refused(Why.HEADCOUNT_CHANGED):
        table.do(do.Start(table.host, {}, table.pack, {}, 1))


def test_the_guesser_and_the_leader_each_take_a_card_and_the_lead_passes_on():
    table = Table(3).start()
    people = in_order(table)
    assert points(guessed_by(table, 2), people) == [1, 0, 1]
    assert table.leader(BLUE) == people[1]


@pytest.mark.parametrize("players", [2, 3])
def test_after_two_minutes_the_card_leaves_the_game_and_the_lead_passes_on(players):
    table = Table(players).start()
    people = in_order(table)
    table.wait(15)
    table.begin_round().wait(119)
    assert not table.game.results
    table.wait(1)
    assert table.game.results[0].outcome is Outcome.TIME_UP
    assert (sum(points(table, people)), table.leader(BLUE)) == (0, people[1])


def test_the_two_minutes_cannot_be_changed():
    table = Table(3).start().begin_round()
    with refused(Why.TIMER_RUNNING):
        table.do(do.AskForTimer(table.leader(BLUE)))


def test_a_lone_leader_gives_up_alone():
    table = Table(3).start().begin_round()
    table.do(do.GiveUp(table.leader(BLUE)))
    assert table.game.results[0].outcome is Outcome.GAVE_UP


def test_for_a_spoken_guess_the_leader_names_the_guesser():
    table = Table(3).start().begin_round()
    leader, _, second = people = in_order(table)
    for nobody in (leader.id, 77):
        with refused(Why.WHO_SAID_IT):
            table.do(moves.TheySaidIt(leader, nobody))
    table.do(moves.TheySaidIt(leader, second.id))
    assert points(table, people) == [1, 0, 1]


def test_a_leader_who_writes_the_word_loses_the_card_for_everyone():
    table = Table(3).start().begin_round()
    people, leader = in_order(table), table.leader(BLUE)
    assert rules.must_delete(table.game, moves.Chat(leader, HOME, "hmm"))
    table.say(BLUE, f"it is {table.word}", leader)
    assert table.game.results[0].outcome is Outcome.GIVEN_AWAY
    assert points(table, people) == [0, 0, 0]


def test_the_player_with_the_most_cards_wins():
    table = Table(3, rounds=2).start()
    _, second, _ = in_order(table)
    assert winners(guessed_by(guessed_by(table, 1), 1)) == {second}


def tied():
    table = Table(3, rounds=1).start()
    people = in_order(table)
    return guessed_by(table, 1), people


def test_the_third_leads_a_tiebreaker_and_scores_nothing():
    table, (first, second, third) = tied()
    assert (table.game.progress.tiebreaker, table.leader(BLUE)) == (1, third)
    table.begin_round().say(BLUE, table.word, first)
    assert points(table, [first, second, third]) == [2, 1, 0]
    assert winners(table) == {first}


def test_after_three_unguessed_tiebreakers_the_two_share_the_win():
    table, (first, second, third) = tied()
    for _ in range(3):
        assert table.leader(BLUE) == third
        guessed_by(table, 0)
    assert winners(table) == {first, second}


def test_a_tiebreaker_that_the_third_will_not_lead_is_shared():
    table, (first, second, _) = tied()
    table.wait(45)
    table.do(moves.SkipLeader(table.host, table.game.turn))
    assert winners(table) == {first, second}


def test_a_rival_who_leaves_the_tiebreaker_loses_it():
    table, (first, second, _) = tied()
    table.do(moves.Leave(first))
    assert winners(table) == {second}


def test_a_three_way_tie_is_shared():
    table = Table(3, rounds=3).start()
    people = in_order(table)
    for _ in range(3):
        guessed_by(table, 1)
    assert (points(table, people), winners(table)) == ([2, 2, 2], set(people))


def test_an_undone_call_takes_both_cards_back():
    table = Table(3).start()
    people = in_order(table)
    guessed_by(table, 1).do(moves.UndoResult(MODERATOR))
    assert (points(table, people), table.leader(BLUE)) == ([0, 0, 0], people[0])


def test_a_latecomer_joins_the_game_for_three_from_the_next_round():
    table = Table(3).start().begin_round()
    table.do(moves.Join(person(4)))
    with refused(Why.NEXT_ROUND):
        table.do(moves.Guess(person(4), HOME, table.word))
    table.say(BLUE, table.word)
    table.begin_round().say(BLUE, table.word, person(4))
    assert (table.game.format, table.game.score.points(4)) == (Format.TRIO, 1)


@pytest.mark.parametrize("players", [2, 3])
def test_too_few_pause_until_someone_joins(players):
    table = Table(players).start().begin_round()
    table.do(moves.Leave(table.leader(BLUE)))
    assert table.game.pause.why is Halt.TOO_FEW
    with refused(Why.TOO_FEW_PLAYERS):
        table.do(moves.Resume(MODERATOR))
    table.do(moves.Join(person(9)))
    assert guessed_by(table, 1).game.score.blue == 1


@pytest.mark.parametrize("players", [2, 3])
def test_with_no_team_to_hand_it_to_a_leavers_word_is_replaced(players):
    table = Table(players).start().begin_round()
    known = table.word
    table.do(moves.Leave(table.leader(BLUE)))
    assert table.word != known


def test_the_last_to_leave_keeps_their_tally():
    table = guessed_by(Table(2).start(), 1)
    for each in in_order(table):
        table.do(moves.Leave(each))
    assert sorted((t.guesses, t.led) for t in rules.tallies(table.game)) == [(0, 1), (1, 0)]


def test_in_co_op_two_lead_by_turns_for_one_score_against_their_best():
    table = Table(2).start(best=6)
    leaders = []
    for number in range(10):
        leaders.append(table.leader(BLUE))
        guessed_by(table, number < 7)
    assert leaders == leaders[:2] * 5
    assert len(set(leaders)) == 2
    assert (table.game.ending, table.game.score.blue) == (Ending.PLAYED_OUT, 7)
    assert table.game.log[-1].best == 6
    assert {(t.kind, t.score, t.won, t.led) for t in rules.tallies(table.game)} == {
        ("coop", 7, False, 5)
    }


def test_in_co_op_a_spoken_guess_needs_no_name():
    table = Table(2).start().begin_round()
    partner = table.guesser(BLUE)
    table.do(moves.TheySaidIt(table.leader(BLUE)))
    assert table.game.results[0].guesser.id == partner.id


def test_a_guess_is_timed_without_pauses_and_a_leavers_tally_stays():
    table = Table(3).start().begin_round()
    guesser = table.guesser(BLUE)
    table.wait(8)
    table.do(moves.PauseGame(guesser))
    table.wait(500)
    table.do(moves.Resume(guesser))
    table.wait(4)
    table.say(BLUE, table.word, guesser)
    table.do(moves.Leave(guesser))
    [tally] = [tally for tally in rules.tallies(table.game) if tally.user == guesser.id]
    assert (tally.guesses, tally.best_time, tally.finished) == (1, 12, False)
