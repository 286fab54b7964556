import pytest
from msgspec.structs import replace

from testkit.rules.slam import BLUE, DECK, WORDS, Table, person, refused
from wordslam.clues import edits, laying
from wordslam.clues.cards import Level
from wordslam.games import moves, rules
from wordslam.games.lifecycle import Ending, Halt
from wordslam.games.refusal import Why
from wordslam.games.slam import moves as do
from wordslam.games.slam.events import Outcome
from wordslam.games.slam.formats.bot_led import CARD_EVERY
from wordslam.games.slam.settings import Difficulty, Supply
from wordslam.packs import bundled

CLUE = "yellow plant / food! hot"


def practising(clue=CLUE, **settings):
    return Table(1, words=tuple(replace(word, clue=clue) for word in WORDS), **settings).start()


def guess(table, by=None):
    table.say(BLUE, table.word, by or table.host)


def test_the_bot_lays_the_clue_a_card_at_a_time_with_no_ready():
    table = practising()
    boards = []
    for _ in range(5):
        boards.append(table.board(BLUE))
        table.wait(CARD_EVERY)
    assert boards == ["yellow", "yellow plant", "yellow plant / food!", CLUE, CLUE]


def test_a_long_clue_lies_whole_for_the_last_fifteen_seconds():
    clue = " ".join(card.words[0] for card in DECK.cards)
    table = practising(clue)
    table.wait(45)
    assert table.board(BLUE) == clue


def test_fewer_cards_score_more():
    table = practising()
    guess(table)
    table.wait(2 * CARD_EVERY)
    guess(table)
    assert [result.points for result in table.game.results] == [10, 8]
    assert table.game.score.blue == 18


def test_a_word_lasts_a_minute():
    table = practising()
    table.wait(59.9)
    assert not table.game.results
    table.wait(0.1)
    assert (table.game.results[0].outcome, table.board(BLUE)) == (Outcome.TIME_UP, "yellow")


def test_next_card_brings_one_forward_and_the_clock_adds_none_on_top():
    table = practising()
    table.do(do.NextCard(table.host, table.game.turn))
    table.wait(CARD_EVERY)
    assert table.board(BLUE) == "yellow plant"
    table.wait(2 * CARD_EVERY)
    with refused(Why.NO_MORE_CARDS):
        table.do(do.NextCard(table.host, table.game.turn))


def test_skip_is_for_players_and_for_its_own_word():
    table = practising()
    skip = do.Skip(table.host, table.game.turn)
    with refused(Why.NOT_PLAYING):
        table.do(do.Skip(person(5), table.game.turn))
    table.do(skip)
    with refused(Why.STALE):
        table.do(skip)
    assert (len(table.game.results), table.game.score.blue) == (1, 0)


def test_ten_words_end_it():
    table = practising()
    for _ in range(10):
        guess(table)
    assert (table.game.ending, table.game.score.blue) == (Ending.PLAYED_OUT, 100)


def test_others_join_in_at_once():
    table = practising()
    table.do(moves.Join(person(2)))
    guess(table, person(2))
    assert [(s.id, s.points) for s in table.game.score.standings] == [(2, 10), (1, 0)]


def test_a_right_guess_seats_a_passer_by_and_a_wrong_one_does_not():
    table = practising()
    table.say(BLUE, "pizza", person(2))
    guess(table, person(3))
    assert [player.id for player in table.game.roster.players] == [1, 3]
    assert table.game.score.points(3) == 10


def test_a_passer_by_scores_at_a_full_table_but_not_once_kicked():
    table = practising()
    for number in range(2, 41):
        table.do(moves.Join(person(number)))
    table.do(moves.Kick(table.host, 50))
    guess(table, person(50))
    guess(table, person(51))
    assert (table.game.roster.headcount, table.game.score.points(51)) == (40, 10)
    assert len(table.game.results) == 1


def test_joins_get_no_message():
    table = practising()
    table.do(moves.Join(person(2)))
    guess(table, person(3))
    assert table.news == []


def test_each_players_score_is_their_own():
    table = practising(rounds=2)
    guess(table, person(2))
    guess(table, person(2))
    assert {tally.user: tally.score for tally in rules.tallies(table.game)} == {1: 0, 2: 20}


def levels_of_games(count, **settings):
    """The levels of the words in each of a server's practice games, which are rematches."""
    played, games = {}, []
    for number in range(1, count + 1):
        table = Table(1, **settings)
        table.do(do.Start(table.host, {}, table.pack, played, seed=number))
        for _ in range(10):
            guess(table)
        games.append({result.word.level for result in table.game.results})
        played |= {result.word.text: number for result in table.game.results}
        settings["difficulty"] = table.game.next_settings.difficulty
    return games, len(played)


@pytest.mark.parametrize("first_game", [True, False])
def test_a_server_that_has_played_the_beginner_words_through_moves_on(first_game):
    games, words = levels_of_games(8, first_game=first_game)
    assert (games, words) == ([{Level.BEGINNER}] * 6 + [{Level.EASY}] * 2, 80)


def test_whoever_asks_for_the_intro_level_keeps_it():
    assert levels_of_games(8, difficulty=Difficulty.INTRO)[0][-1] == {Level.BEGINNER}


def test_nobody_can_lead():
    table = practising()
    with refused(Why.NOT_LEADER):
        table.do(do.Arrange(table.host, edits.Place("food")))


def test_an_abandoned_practice_pauses_like_any_game():
    table = practising()
    table.wait(3600)
    assert (table.game.pause.why, len(table.game.results)) == (Halt.IDLE, 4)


def test_a_word_dealt_during_a_pause_still_gets_one_minute():
    table = practising()
    guess(table)
    table.do(moves.PauseGame(table.host))
    table.wait(100)
    table.do(moves.UndoResult(table.host))
    table.do(moves.Resume(table.host))
    assert table.game.phase.timer.ends == table.now + 60


@pytest.mark.parametrize("clue", ["", "no such cards"])
def test_it_needs_reference_clues(clue):
    with refused(Why.NO_CLUES):
        practising(clue)


def test_only_words_with_clues_are_dealt_and_the_lobby_counts_those():
    words = (*(replace(word, clue="") for word in WORDS[3:]), *WORDS[:3])
    table = Table(1, words=words)
    table.do(do.Agree(table.host, table.game.settings, Supply.of(table.pack)))
    assert table.game.rounds == 3
    table.start().wait(180)
    assert {result.word for result in table.game.results} == set(WORDS[:3])


@pytest.mark.parametrize("name", bundled.names())
def test_every_bundled_word_can_be_practised(name):
    pack = bundled.load(name)
    assert laying.words_with_clues(pack) == pack.words
