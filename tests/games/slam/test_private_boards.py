from testkit.rules.slam import BLUE, HOME, MODERATOR, ORANGE, Table, person, refused
from wordslam.games import moves, rules
from wordslam.games.refusal import Why
from wordslam.games.slam import moves as do
from wordslam.games.slam import panel_views
from wordslam.games.slam.events import Call
from wordslam.games.venue import Boards, Venue

SPECTATOR = person(50)


def private(players=6, *, opened=True):
    table = Table(players, boards=Boards.PRIVATE).start()
    for number in range(1, players + 1) if opened else ():
        table.do(moves.Look(person(number)))
    return table


def boards_seen(table, by):
    view = panel_views.for_player(table.game, by.id)
    return {board.team: board.board.words for board in getattr(view, "boards", ())}


def test_a_guesser_sees_their_own_board_and_scores_for_their_team_in_the_one_channel():
    table = private().begin_round()
    table.place(ORANGE, "hot")
    assert table.game.venue.channels == [HOME]
    assert boards_seen(table, table.guesser(BLUE)) == {BLUE: ["food"]}
    table.do(moves.Chat(table.guesser(ORANGE), HOME, table.word))
    assert table.score == (0, 1)


def test_an_open_panel_becomes_the_guess_card_with_no_further_tap():
    table = private().play(BLUE)
    assert isinstance(
        panel_views.for_player(table.game, table.leader(BLUE).id), panel_views.CardView
    )


def test_whoever_has_no_panel_is_pinged_once():
    table = private(opened=False)
    assert set(table.game.log[-1].without_panel) == {p.id for p in table.game.roster.guessers}
    assert table.play(BLUE).game.log[-1].without_panel == ()
    ex_leader = table.guesser(BLUE, 2)
    table.do(moves.PanelClosed(ex_leader.id))
    assert table.play(BLUE).game.log[-1].without_panel == (ex_leader.id,)


def test_after_a_restart_everyone_is_asked_to_open_their_panel_again():
    table = private().begin_round()
    table.game = rules.lasting(table.game)
    table.do(moves.Restarted(table.now))
    table.do(moves.Resume(table.host))
    assert len(table.game.log[-1].without_panel) == 4


def test_a_game_that_loses_its_team_channels_goes_on_with_private_boards_and_says_so():
    table = Table().start().begin_round()
    table.do(moves.Rehoused(Venue.one_channel(HOME)))
    assert table.game.log[-1].call is Call.TO_PRIVATE_BOARDS
    assert boards_seen(table, table.guesser(BLUE)) == {BLUE: ["food"]}


def test_a_spectator_sees_both_boards_and_cannot_join_until_the_next_round():
    table = Table().start().begin_round()
    with refused(Why.PLAYERS_CANNOT_WATCH):
        table.do(do.Watch(table.guesser(BLUE)))
    table.do(do.Watch(SPECTATOR))
    assert boards_seen(table, SPECTATOR) == {BLUE: ["food"], ORANGE: ["food"]}
    with refused(Why.WATCHING):
        table.do(moves.Join(SPECTATOR))
    table.say(BLUE, table.word)
    table.do(moves.Join(SPECTATOR))
    assert boards_seen(table.begin_round(), SPECTATOR) == {}


def test_a_spectator_who_is_needed_to_go_on_brings_a_new_card():
    table = private(4).begin_round()
    word = table.word
    table.do(do.Watch(SPECTATOR))
    table.do(moves.Leave(table.guesser(BLUE)))
    table.do(moves.Join(SPECTATOR))
    assert table.word != word


def test_a_leader_who_is_erased_and_joins_again_cannot_score_their_own_word():
    table = Table().start().begin_round()
    word, leader = table.word, table.leader(BLUE)
    table.do(moves.Forget(leader.id))
    table.do(moves.Join(leader))
    if table.game.pause:
        table.do(moves.Resume(MODERATOR))
    table.say(BLUE, word, leader)
    assert (table.score, table.word == word) == ((0, 0), False)


def test_neither_the_kicked_nor_someone_who_just_left_the_round_can_watch():
    table = private().begin_round()
    leaver, kicked = table.guesser(BLUE), table.guesser(ORANGE)
    table.do(moves.Leave(leaver))
    table.do(moves.Kick(MODERATOR, kicked.id))
    with refused(Why.WATCH_NEXT_ROUND):
        table.do(do.Watch(leaver))
    with refused(Why.KICKED):
        table.do(do.Watch(kicked))
