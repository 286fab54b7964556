from testkit.rules.slam import BLUE, ORANGE, ROOMS, Table, person, refused
from wordslam.games import moves
from wordslam.games.lifecycle import Ending, Halt
from wordslam.games.refusal import Why
from wordslam.games.slam import panel_views
from wordslam.games.slam.events import Call, News


def test_a_late_player_joins_the_smaller_team_from_the_next_round():
    table = Table(5).start().begin_round()
    table.do(moves.Join(person(6), BLUE))
    with refused(Why.NEXT_ROUND):
        table.do(moves.Guess(person(6), ROOMS[ORANGE], table.word))
    table.say(BLUE, table.word)
    table.begin_round().say(ORANGE, table.word, person(6))
    assert table.score == (1, 1)


def test_a_leader_who_leaves_mid_round_hands_word_and_board_to_a_teammate():
    table = Table(6).start().begin_round("yellow food")
    word, heir = table.word, table.guesser(BLUE)
    table.do(moves.Leave(table.leader(BLUE)))
    table.do(moves.Look(heir))
    assert panel_views.for_player(table.game, heir.id).word == word
    assert (table.board(BLUE), table.news[-1]) == ("yellow food", (News.TOOK_OVER, heir.id))


def test_a_leader_who_leaves_and_returns_cannot_guess_the_word():
    table = Table(6).start().begin_round()
    leaver = table.leader(BLUE)
    table.do(moves.Leave(leaver))
    table.do(moves.Join(leaver))
    table.say(BLUE, table.word, leaver)
    assert table.score == (0, 0)


def test_an_heir_who_is_still_guessing_gives_nothing_away():
    table = Table(6).start().begin_round()
    heir = table.guesser(BLUE)
    table.do(moves.Leave(table.leader(BLUE)))
    table.say(BLUE, table.word, heir)
    assert (table.score, table.news[-1]) == ((0, 0), (News.TOOK_OVER, heir.id))


def test_leaving_and_returning_never_voids_a_round():
    table = Table(4).start().begin_round("yellow")
    word, leaver, mate = table.word, table.leader(BLUE), table.guesser(BLUE)
    table.do(moves.Leave(leaver))
    table.do(moves.Look(mate))
    table.do(moves.Join(leaver))
    assert (table.word, table.leader(BLUE), table.board(BLUE)) == (word, leaver, "yellow")


def test_the_word_is_replaced_if_too_many_of_those_left_know_it():
    table = Table(5).start().begin_round()
    word, leaver = table.word, table.leader(BLUE)
    table.do(moves.Leave(leaver))
    table.do(moves.Look(table.leader(BLUE)))
    table.do(moves.Join(leaver))
    table.do(moves.Leave(table.guesser(BLUE)))
    assert table.word != word
    assert table.game.log[-1].call is Call.TO_NEW_CARD


def test_before_the_round_a_word_is_replaced_only_if_the_leaver_knew_it():
    table = Table(8).start()
    word = table.word
    table.do(moves.Leave(table.leader(BLUE)))
    assert table.word == word
    table.do(moves.Look(table.leader(BLUE)))
    table.do(moves.Leave(table.leader(BLUE)))
    assert table.word != word
    assert table.game.progress.number == 1


def test_a_short_team_is_filled_from_the_other():
    table = Table(5).start().begin_round()
    leaders = table.leader(BLUE), table.leader(ORANGE)
    table.do(moves.Kick(table.host, table.guesser(ORANGE).id))
    assert [len(table.game.roster.playing(team)) for team in (BLUE, ORANGE)] == [2, 2]
    assert (table.leader(BLUE), table.leader(ORANGE)) == leaders
    assert table.game.pause is None


def test_with_too_few_players_the_game_pauses_until_someone_joins():
    table = Table(4).start().begin_round()
    word = table.word
    table.do(moves.Leave(table.guesser(ORANGE)))
    assert table.game.pause.why is Halt.TOO_FEW
    with refused(Why.TOO_FEW_PLAYERS):
        table.do(moves.Resume(table.host))
    table.do(moves.Join(person(5)))
    table.say(ORANGE, word, person(5))
    assert table.score == (0, 1)


def test_the_game_ends_when_everyone_has_left():
    table = Table().start().begin_round()
    for number in range(1, 5):
        table.do(moves.Leave(person(number)))
    assert table.game.ending is Ending.EMPTY


def test_when_everyone_was_away_one_resume_brings_them_all_back():
    table = Table().start()
    table.wait(600)
    assert table.game.pause
    table.do(moves.Resume(person(3)))
    assert table.play(BLUE).score == (1, 0)
