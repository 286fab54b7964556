from testkit.rules.slam import BLUE, ORANGE, Table, person, refused
from wordslam.games import moves
from wordslam.games.refusal import Why
from wordslam.games.slam import panel_views
from wordslam.games.slam.events import News, Reminded


def reminded(table):
    return [[p.id for p in e.leaders] for e in table.game.log if isinstance(e, Reminded)]


def skip(table, by):
    table.do(moves.SkipLeader(by, table.game.turn))


def test_a_break_of_four_minutes_costs_one_reminder_and_nobodys_turn():
    table = Table(6).start().play(BLUE)
    leaders, announced = table.game.roster.leaders, len(table.game.log)
    table.wait(240)
    assert len(table.game.log) == announced + 1
    assert reminded(table) == [[leader.id for leader in leaders]]
    assert (table.game.roster.leaders, table.game.pause) == (leaders, None)


def test_a_leader_is_passed_over_45_seconds_after_their_rival_is_ready_with_one_reminder():
    table = Table().start()
    word, absent = table.word, table.leader(BLUE)
    table.wait(30)
    table.ready(ORANGE)
    table.wait(19)
    table.ready(ORANGE)
    assert reminded(table) == []
    table.wait(25)
    assert (reminded(table), table.leader(BLUE)) == ([[absent.id]], absent)
    table.wait(1)
    assert table.leader(BLUE) != absent
    table.ready(BLUE)
    assert panel_views.for_player(table.game, table.leader(BLUE).id).word == word


def test_a_leader_who_opened_their_card_has_90_seconds_and_leaves_a_new_card():
    table = Table().start()
    word = table.word
    table.do(moves.Look(table.leader(BLUE)))
    table.ready(ORANGE)
    table.wait(89)
    assert table.word == word
    table.wait(1)
    assert table.word != word
    assert not panel_views.for_player(table.game, table.leader(ORANGE).id).ready


def test_where_nobody_is_ready_any_player_can_skip_the_leaders_after_45_seconds():
    table = Table().start()
    guessers = table.guesser(BLUE), table.guesser(ORANGE)
    table.wait(44)
    with refused(Why.TOO_SOON_TO_SKIP):
        skip(table, guessers[0])
    table.wait(1)
    with refused(Why.NOT_PLAYING):
        skip(table, person(50))
    skip(table, guessers[0])
    assert (table.leader(BLUE), table.leader(ORANGE)) == guessers
    assert {e.by.id for e in table.game.log if getattr(e, "news", 0) is News.SKIPPED} == {
        guessers[0].id
    }
    with refused(Why.TOO_SOON_TO_SKIP):
        skip(table, guessers[1])


def test_a_leader_who_presses_skip_leader_skips_only_the_other():
    table = Table().start()
    blue, orange = table.leader(BLUE), table.leader(ORANGE)
    table.wait(45)
    skip(table, blue)
    assert table.leader(BLUE) == blue
    assert table.leader(ORANGE) != orange


def test_skip_leader_does_nothing_to_a_round_under_way_or_a_later_one():
    table = Table().start().begin_round()
    turn = table.game.turn
    table.wait(45)
    with refused(Why.ALREADY_READY):
        skip(table, table.host)
    table.say(BLUE, table.word)
    table.wait(45)
    with refused(Why.STALE):
        table.do(moves.SkipLeader(table.host, turn))


def test_passed_over_twice_running_a_player_is_left_out_once_and_then_called_again():
    table = Table(6).start()
    absent = table.leader(BLUE)
    for _ in range(2):
        while table.leader(BLUE) != absent:
            table.play(BLUE)
        table.ready(ORANGE)
        table.wait(45)
    assert absent.id in [guesser.id for guesser in table.game.roster.guessers]
    leads = [table.play(BLUE).leader(BLUE) == absent for _ in range(4)]
    assert leads == [False, False, False, True]
