from testkit.rules.slam import BLUE, MODERATOR, ORANGE, Table, refused
from wordslam.clues import edits
from wordslam.clues.refusal import BoardWhy
from wordslam.games import moves
from wordslam.games.lifecycle import Ending
from wordslam.games.refusal import Why
from wordslam.games.slam import moves as do
from wordslam.games.slam import panel_views
from wordslam.games.slam.events import Outcome
from wordslam.games.slam.state import Briefing, Explaining


def winner(table):
    assert table.game.ending is Ending.PLAYED_OUT
    return {player.team for player in table.game.log[-1].winners}


def test_both_leaders_get_the_same_word_and_the_round_starts_when_both_are_ready():
    table = Table().start()
    table.ready(BLUE)
    assert isinstance(table.game.phase, Briefing)
    with refused(Why.ROUND_NOT_STARTED):
        table.place(BLUE, "food")
    table.ready(ORANGE)
    words = {
        panel_views.for_player(table.game, table.leader(team).id).word for team in (BLUE, ORANGE)
    }
    assert words == {table.word}


def test_nobody_is_ready_without_having_seen_the_word():
    table = Table().start()
    table.do(moves.Ready(table.leader(BLUE)))
    assert not panel_views.for_player(table.game, table.leader(BLUE).id).ready


def test_either_leader_may_pick_another_word_and_both_press_ready_again():
    table = Table().start()
    table.ready(BLUE)
    old, card = table.game.phase.position, table.game.phase.draw.card
    table.do(do.PickWord(table.leader(ORANGE), (old + 1) % 6))
    assert table.word == card.words[(old + 1) % 6].text
    assert not table.game.phase.ready

    table.do(moves.Ready(table.leader(BLUE), old))
    assert not table.game.phase.ready
    table.begin_round()
    with refused(Why.ROUND_STARTED):
        table.do(do.PickWord(table.leader(BLUE), old))


def test_the_teams_take_turns_to_call_word():
    table = Table().start()
    callers = [table.game.progress.calls_word]
    callers += [table.play(BLUE).game.progress.calls_word for _ in range(2)]
    assert callers == [BLUE, ORANGE, BLUE]


def test_leaders_change_in_a_fixed_order():
    table = Table(5).start()
    led = [(table.leader(BLUE).id, table.leader(ORANGE).id)]
    for _ in range(5):
        table.play(BLUE)
        led.append((table.leader(BLUE).id, table.leader(ORANGE).id))
    blue, orange = zip(*led, strict=True)
    assert (sorted(blue[:3]), blue[3:]) == ([1, 3, 5], blue[:3])
    assert (sorted(orange[:2]), orange) == ([2, 4], orange[:2] * 3)


def test_only_leaders_lead_and_only_for_their_own_round():
    table = Table().start().begin_round()
    old_turn, old_leader = table.game.turn, table.leader(BLUE)
    with refused(Why.NOT_LEADER):
        table.do(do.Arrange(table.guesser(BLUE), edits.Place("food")))
    table.say(BLUE, table.word)
    table.play(BLUE).begin_round()
    assert table.leader(BLUE) == old_leader
    with refused(Why.STALE):
        table.do(moves.TheySaidIt(old_leader, turn=old_turn))


def test_a_leader_awards_a_spoken_guess_once_a_card_is_down():
    table = Table().start().begin_round(cards=None)
    leader = table.leader(ORANGE)
    with refused(BoardWhy.BOARD_EMPTY):
        table.do(moves.TheySaidIt(leader))
    table.place(ORANGE, "food")
    table.do(moves.TheySaidIt(leader))
    [result] = table.game.results
    assert (result.outcome, result.by.id, table.score) == (Outcome.AWARDED, leader.id, (0, 1))


def test_giving_up_takes_both_leaders_and_removes_the_card():
    table = Table().start().begin_round()
    word = table.word
    table.do(do.GiveUp(table.leader(BLUE)))
    table.do(do.GiveUp(table.leader(BLUE)))
    table.do(do.PlayOn(table.leader(BLUE)))
    table.do(do.GiveUp(table.leader(ORANGE)))
    assert isinstance(table.game.phase, Explaining)
    table.do(do.GiveUp(table.leader(BLUE)))
    [result] = table.game.results
    assert (result.word.text, table.score, table.game.progress.number) == (word, (0, 0), 2)


def test_the_whole_pile_is_played_and_the_team_with_more_cards_wins():
    table = Table(rounds=4).start().play(ORANGE, ORANGE, ORANGE)
    assert table.game.ending is None
    assert winner(table.play(BLUE)) == {ORANGE}


def test_a_tie_is_broken_with_an_unused_card_and_the_set_aside_die():
    table = Table(rounds=2).start()
    piles = table.game.piles
    table.play(BLUE, ORANGE)
    assert table.word == piles.unused[0].words[piles.set_aside - 1].text
    assert winner(table.play(None, BLUE)) == {BLUE}


def test_after_three_unguessed_tiebreakers_the_win_is_shared():
    table = Table(rounds=2).start().play(BLUE, ORANGE, None, None)
    assert table.game.progress.tiebreaker == 3
    assert winner(table.play(None)) == set()


def test_a_wrong_call_is_undone_and_its_leaders_play_again_with_a_new_card():
    table = Table(6, rounds=3).start().play(ORANGE)
    leaders, word = (table.leader(BLUE), table.leader(ORANGE)), table.word
    table.play(BLUE).begin_round()
    with refused(Why.NOT_HOST):
        table.do(moves.UndoResult(table.guesser(ORANGE)))
    table.do(moves.UndoResult(table.host))
    assert (table.score, table.game.progress.number) == ((0, 1), 2)
    assert (table.leader(BLUE), table.leader(ORANGE)) == leaders
    assert table.word != word
    with refused(Why.NOTHING_TO_UNDO):
        table.do(moves.UndoResult(table.host))
    assert winner(table.play(BLUE, BLUE)) == {BLUE}


def test_the_deciding_call_can_be_undone_but_a_stopped_game_stays_over():
    table = Table(rounds=1).start().play(BLUE)
    table.do(moves.UndoResult(MODERATOR))
    assert winner(table.play(ORANGE)) == {ORANGE}

    table = Table().start().play(BLUE)
    table.do(moves.Stop(table.host))
    with refused(Why.GAME_OVER):
        table.do(moves.UndoResult(table.host))
