import pytest

from testkit.rules.slam import BLUE, HOME, ORANGE, ROOMS, Table, banana_round, person, refused
from wordslam.clues import edits
from wordslam.games import moves
from wordslam.games.refusal import Why
from wordslam.games.rules import only_chatter
from wordslam.games.slam import moves as do
from wordslam.games.slam import panel_views, views
from wordslam.games.slam.events import News, Outcome


def overheard_by(table, team):
    return views.for_team(table.game, team).overheard


def test_the_first_right_guess_ends_the_round_and_wins_the_card():
    table = banana_round()
    blue, orange = table.guesser(BLUE), table.guesser(ORANGE)
    table.say(ORANGE, "is it a Banana?", orange)
    table.say(BLUE, "banana", blue)
    [result] = table.game.results
    assert (result.by.id, table.score) == (orange.id, (0, 1))


def test_guessing_opens_with_the_teams_own_first_card_and_stays_open():
    table = Table().start().begin_round(cards=None)
    table.place(ORANGE, "food")
    table.say(BLUE, table.word)
    table.say(BLUE, "pizza")
    assert (table.score, overheard_by(table, ORANGE)) == ((0, 0), ())
    table.place(BLUE, "food")
    table.do(do.Arrange(table.leader(BLUE), edits.Retype("")))
    table.say(BLUE, table.word)
    assert table.score == (1, 0)


def test_only_a_guesser_in_their_own_channel_scores():
    table = banana_round()
    for by, channel, why in [
        (person(50), ROOMS[BLUE], Why.NOT_PLAYING),
        (table.guesser(BLUE), ROOMS[ORANGE], Why.WRONG_CHANNEL),
        (table.guesser(BLUE), HOME, Why.WRONG_CHANNEL),
    ]:
        table.do(moves.Chat(by, channel, "banana"))
        with refused(why):
            table.do(moves.Guess(by, channel, "banana"))
    with refused(Why.LEADER_GUESS):
        table.do(moves.Guess(table.leader(BLUE), ROOMS[BLUE], "banana"))
    assert table.score == (0, 0)


@pytest.mark.parametrize(
    ("message", "scores"),
    [
        ("apple, banana", True),
        ("apple or banana?", True),
        ("apple\nbanana", True),
        ("apple? banana? mango?", True),
        ("apple/banana", True),
        ("apple. banana", True),
        ("hmm, wait, ok... pear? idk, fig? banana!", True),
        ("pear, fig, plum, lime, banana", True),
        ("pear, fig, plum, lime, kiwi, banana", False),
        ("apple banana", False),
    ],
)
def test_a_message_holds_up_to_five_guesses(message, scores):
    table = banana_round()
    table.say(BLUE, message)
    assert table.score == (scores, 0)


@pytest.mark.parametrize(
    ("message", "marked"),
    [
        ("apple? i ate a banana today", ["i ate a banana today"]),
        ("banana bread", ["banana bread"]),
        ("pear, fig, plum, lime, kiwi, banana", ["kiwi"]),
        ("it can't be banana", []),
        ("apple? not a banana", []),
    ],
)
def test_a_doubtful_guess_is_marked_for_the_leader_unless_it_denies_the_word(message, marked):
    table = banana_round()
    table.say(BLUE, message)
    guesses = panel_views.for_player(table.game, table.leader(BLUE).id).guesses
    assert (table.score, [guess.text for guess in guesses if guess.close]) == ((0, 0), marked)


def test_ten_guesses_by_one_player_count_in_any_five_seconds():
    table = banana_round(6)
    table.say(BLUE, "pear, fig, plum, lime, kiwi")
    table.say(BLUE, "corn, rice, oat, rye")
    table.say(BLUE, "wheat, banana")
    table.wait(4.9)
    with refused(Why.TOO_FAST):
        table.do(moves.Guess(table.guesser(BLUE), ROOMS[BLUE], "banana"))
    table.say(BLUE, "melon", table.guesser(BLUE, 2))
    assert overheard_by(table, ORANGE)[-2:] == ("wheat", "melon")
    table.wait(0.2)
    table.say(BLUE, "banana")
    assert table.score == (1, 0)


def test_teams_overhear_each_other_and_only_leaders_learn_what_was_close():
    table = banana_round()
    table.say(BLUE, "pizza, bandana, pizza")
    table.say(ORANGE, "corn")
    assert overheard_by(table, ORANGE) == ("bandana", "pizza")
    assert overheard_by(table, BLUE) == ("corn",)
    guesses = panel_views.for_player(table.game, table.leader(ORANGE).id).guesses
    assert {g.text: g.close for g in guesses} == {"pizza": False, "bandana": True, "corn": False}


def test_a_burst_of_guesses_is_overheard_whole_and_then_makes_room():
    table = banana_round(players=8)
    burst = tuple(f"quokka{number}" for number in range(14))
    for number, text in enumerate(burst):
        table.say(BLUE, text, table.guesser(BLUE, 1 + number % 3))
    assert overheard_by(table, ORANGE) == burst
    table.wait(11)
    table.say(BLUE, "wombat")
    assert overheard_by(table, ORANGE) == (*burst[-11:], "wombat")


def test_a_wrong_guess_is_not_worth_saving_but_a_card_is():
    table = banana_round()
    before = table.game
    table.wait(3)
    table.say(BLUE, "pizza")
    assert only_chatter(before, table.game)
    table.place(BLUE, "yellow")
    assert not only_chatter(before, table.game)


@pytest.mark.parametrize(
    ("guess", "when_exact"),
    [("BANANA!", True), ("bananna", False), ("bananas", False), ("plantain", False)],
)
def test_strictness_is_as_agreed(guess, when_exact):
    friendly, exact = banana_round(), banana_round(exact=True)
    friendly.say(BLUE, guess)
    exact.say(BLUE, guess)
    assert (friendly.score, exact.score) == ((1, 0), (when_exact, 0))


def test_a_leader_who_talks_is_warned_once_and_not_overheard():
    table = banana_round()
    leader = table.leader(BLUE)
    table.say(BLUE, "monkeys love it", leader)
    table.say(BLUE, "come on", leader)
    assert table.news == [(News.TALKED, leader.id)]
    assert overheard_by(table, ORANGE) == ()


def test_a_leader_who_gives_the_word_away_loses_the_card_to_the_other_team():
    table = banana_round()
    table.say(BLUE, "oh come on, it's a banana you fools", table.leader(BLUE))
    assert (table.game.results[0].outcome, table.score) == (Outcome.GIVEN_AWAY, (0, 1))


def test_a_word_let_slip_before_the_round_is_replaced():
    table = Table().start()
    word, leader = table.word, table.leader(BLUE)
    table.do(moves.Look(leader))
    table.say(BLUE, "ready when you are", leader)
    assert (table.word, table.news) == (word, [])
    table.say(BLUE, f"how do I explain {word}", leader)
    assert table.word != word
    assert (table.score, table.game.progress.number) == ((0, 0), 1)


def test_in_the_home_channel_a_leader_may_talk_but_not_give_the_word_away():
    table = banana_round()
    leader = table.leader(BLUE)
    table.do(moves.Chat(leader, HOME, "how do I point?"))
    assert table.news == []
    table.do(moves.Chat(leader, HOME, "banana is so hard"))
    assert table.score == (0, 1)


def test_a_guesser_who_writes_in_the_home_channel_is_shown_the_way_once():
    table = banana_round()
    guesser = table.guesser(BLUE)
    for text in ("pizza", "banana"):
        table.do(moves.Chat(guesser, HOME, text))
    assert (table.news, table.score) == ([(News.STRAYED, guesser.id)], (0, 0))
