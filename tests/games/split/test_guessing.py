import pytest

from testkit.rules.slam import HOME, person, refused
from testkit.rules.split import QUICK, STOCK, Table, in_round
from wordslam.games import moves
from wordslam.games.refusal import Why
from wordslam.games.split import moves as do
from wordslam.games.split import views
from wordslam.games.split.events import News, results
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.state import Briefing, Counting

OWN = ["lighthouse", "pancake", "volcano", "penguin", "cactus"]


@pytest.mark.parametrize(
    "message", ["cat, turtle", "turtle or cat?", "cat\nturtle", "red is turtle", "owl / turtles"]
)
def test_a_message_may_hold_several_guesses_and_say_whose_word_is_meant(message):
    table = in_round("R turtle", "B piano")
    table.chat(table.guessers[0], message)
    assert table.result.words[0].word == "turtle"


def test_of_two_right_guesses_in_a_message_the_first_wins():
    table = in_round()
    table.chat(table.guessers[0], "piano, sunflower")
    assert table.result.words[0].word == "piano"


def test_a_word_with_a_comma_is_judged_whole():
    table = in_round("R rock, paper, scissors", "B piano")
    table.chat(table.guessers[0], "rock, paper, scissors")
    assert table.result.win


def test_five_guesses_count_in_a_message_and_ten_in_five_seconds():
    table = in_round()
    guesser = table.guessers[0]
    table.chat(guesser, "ant, bee, cow, dog, eel, piano")
    table.chat(guesser, "fox, goat, hen, ibis")
    table.chat(guesser, "jay, piano")
    with refused(Why.TOO_FAST):
        table.do(moves.Guess(guesser, HOME, "piano"))
    assert not results(table.game.log)
    table.wait(5)
    table.chat(guesser, "piano")
    assert table.result.win


def with_own_word_in_play():
    """A round on the last of the words that its first guesser wrote."""
    author = Table(length=QUICK).deal().guessers[0]
    table = Table(length=QUICK).start().write(author, OWN).do(do.Begin(person(1), STOCK))
    table.stack("R cactus", "B piano", "G volcano").begin_round()
    assert table.guessers[0] == author
    return table, author


@pytest.mark.parametrize("messages", [OWN, [", ".join(OWN)], ["Pancakes?", *OWN[2:]]])
def test_only_the_first_three_guesses_of_ones_own_words_count_in_a_round(messages):
    table, author = with_own_word_in_play()
    for message in messages:
        table.chat(author, message)
    assert not results(table.game.log)
    assert [reciter.id for reciter in views.public(table.game).reciters] == [author.id]
    with refused(SplitWhy.RECITING):
        table.do(moves.Guess(author, HOME, "cactus"))
    table.chat(author, "piano")
    assert table.result.win.guesser.id == author.id


def test_the_third_guess_of_an_own_word_counts_whatever_else_was_guessed():
    table, author = with_own_word_in_play()
    table.chat(author, "ant, bee, cow")
    table.chat(author, "pancake, penguin, cactus")
    assert table.result.words[0].word == "cactus"


def test_own_words_count_again_in_the_next_round_and_always_for_others():
    table, author = with_own_word_in_play()
    other = table.guessers[1]
    table.chat(author, ", ".join(OWN))
    table.chat(other, ", ".join(OWN))
    assert table.result.win.guesser.id == other.id
    table.stack("R owl", "B castle").begin_round()
    table.wait(90)
    table.stack("R owl", "B castle").begin_round()
    table.wait(90)
    table.stack("R cactus", "B piano").begin_round()
    table.chat(author, "cactus")
    assert table.result.win.guesser.id == author.id


@pytest.mark.parametrize("players", [4, 5])
@pytest.mark.parametrize("typist", ["guesser", "keeper"])
def test_a_kept_word_that_is_typed_between_rounds_is_replaced(players, typist):
    table = in_round("R sunflower", "B piano", "G owl", "Y fox", players=players, length=QUICK)
    keeper, guesser = table.describers[1], table.guessers[0]
    table.chat(guesser, "sunflower")
    table.wait(1)
    table.chat(guesser if typist == "guesser" else keeper, "drum, piano")
    table.wait(15)
    assert table.news == [(News.TYPED_EARLY if typist == "guesser" else News.SPOILED, keeper.id)]
    assert table.discarded == ["piano"]
    assert not table.game.describer(keeper.id).ready


def test_a_kept_word_that_is_typed_while_the_guesser_is_being_named_is_replaced():
    table = in_round("R sunflower", "B piano", "G owl", length=QUICK)
    (winning, keeper), guesser = table.describers, table.guessers[0]
    table.do(moves.TheySaidIt(winning)).chat(guesser, "sunflower, piano")
    table.do(moves.TheySaidIt(winning, guesser.id))
    assert (table.word(keeper), table.discarded) == ("owl", ["piano"])


def test_a_kept_word_that_is_typed_in_the_count_stops_it_but_a_new_word_does_not():
    table = in_round("R sunflower", "B piano", "G pizza", "Y owl", length=QUICK)
    guesser, keeper = table.guessers[0], table.describers[1]
    table.chat(guesser, "sunflower")
    table.ready().chat(guesser, "pizza")
    assert (table.news, type(table.game.phase)) == ([], Counting)
    table.chat(guesser, "piano")
    assert (table.word(keeper), type(table.game.phase)) == ("owl", Briefing)
