from testkit.rules.slam import BLUE, ORANGE, Table, refused
from wordslam.games import moves, rules
from wordslam.games.refusal import Why
from wordslam.games.slam import moves as do
from wordslam.games.slam.events import Outcome


def guesses(table):
    return {tally.user: tally.guesses for tally in rules.tallies(table.game) if tally.guesses}


def test_they_said_it_beats_a_guess_typed_later_and_the_clock():
    table = Table(3).start().begin_round()
    leader, typist, speaker = table.leader(BLUE), table.guesser(BLUE), table.guesser(BLUE, 2)
    table.wait(118)
    table.do(moves.TheySaidIt(leader))
    table.say(BLUE, table.word, typist)
    table.say(BLUE, f"yes, {table.word}!", leader)
    with refused(Why.ALREADY_SAID):
        table.place(BLUE, "hot")
    table.wait(20)
    table.do(moves.TheySaidIt(leader, speaker.id))
    (result,) = table.game.results
    assert (result.outcome, result.guesser.id, result.seconds) == (Outcome.AWARDED, speaker.id, 118)


def test_a_leader_who_never_names_the_speaker_does_not_hold_up_the_game():
    table = Table(3).start().begin_round()
    leader = table.leader(BLUE)
    table.do(moves.TheySaidIt(leader))
    table.wait(45)
    assert [(s.id, s.points) for s in table.game.score.standings if s.points] == [(leader.id, 1)]


def test_a_teams_only_guesser_is_credited_without_being_named():
    table = Table(4).start().begin_round()
    guesser = table.guesser(BLUE)
    table.do(moves.TheySaidIt(table.leader(BLUE)))
    assert guesses(table) == {guesser.id: 1}


def test_in_teams_nothing_waits_for_the_name_which_can_follow_even_after_the_last_round():
    table = Table(6, rounds=1).start().begin_round()
    leader, speaker, rival = table.leader(BLUE), table.guesser(BLUE, 2), table.guesser(ORANGE)
    table.do(moves.TheySaidIt(leader))
    assert (table.score, bool(table.game.ending), guesses(table)) == ((1, 0), True, {})
    for by, named in ((leader, rival), (leader, leader), (speaker, speaker)):
        with refused(Why.STALE):
            table.do(do.Credit(by, 1, named.id))
    table.do(do.Credit(leader, 1, speaker.id))
    assert guesses(table) == {speaker.id: 1}
