import pytest

from testkit.rules.slam import HOME, person, refused
from testkit.rules.split import BLUE, QUICK, RED, WORDS, Table, in_round
from wordslam.games import moves, rules
from wordslam.games.refusal import Why
from wordslam.games.split import moves as do
from wordslam.games.split import views
from wordslam.games.split.events import Fouled, News, Outcome, results
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.settings import Length
from wordslam.games.split.state import Briefing, Describing, Picking
from wordslam.words.clues import Foul

FOULS = [
    ("two sunflowers", Foul.WORD),
    ("it turns to the sun", Foul.PART),
    ("rhymes with one hour", Foul.SOUND),
    ("like this 🌻", Foul.ACTING),
    ("https://example.com/picture.png", Foul.ACTING),
]


def test_both_describers_draw_a_card_and_press_ready():
    table = Table().deal()
    first, second = table.describers
    assert len(table.game.deck) == 78
    table.do(moves.Look(first)).do(moves.Ready(first))
    table.chat(table.guessers[0], table.word(first))
    with refused(SplitWhy.ROUND_NOT_STARTED):
        table.do(do.Say(first, "too early"))
    with refused(SplitWhy.NOT_DESCRIBER):
        table.do(moves.Ready(table.guessers[0]))
    table.do(moves.Look(second)).do(moves.Ready(second))
    assert isinstance(table.game.phase, Describing)
    assert not results(table.game.log)


def test_ready_on_an_unseen_or_outdated_word_only_shows_it():
    table = Table().deal()
    first = table.describers[0]
    assert views.for_player(table.game, first.id).word is None
    table.do(moves.Ready(first)).do(moves.Ready(first, turn=99))
    assert views.for_player(table.game, first.id).word.text == table.word(first)
    assert not table.game.describer(first.id).ready


def test_each_cards_colour_is_public():
    assert [each.colour for each in views.public(in_round().game).describers] == [RED, BLUE]


@pytest.mark.parametrize(("guess", "colour"), [("Sunflowers!", RED), ("is it a piano?", BLUE)])
def test_the_first_right_guess_at_either_word_takes_the_card(guess, colour):
    table = in_round()
    quick, slow = table.guessers
    table.chat(slow, "tulip")
    table.chat(quick, guess)
    table.chat(slow, guess)
    assert [card.colour for card in table.seat(quick).cards] == [colour]
    assert (table.seat(slow).cards, len(results(table.game.log))) == ((), 1)


def test_when_one_word_is_guessed_the_other_is_named_and_discarded():
    table = in_round()
    table.do(moves.Guess(table.guessers[0], HOME, "piano"))
    assert [each.word for each in table.result.words] == ["piano", "sunflower"]
    assert table.discarded == ["sunflower"]


def test_a_message_is_one_guess():
    table = in_round()
    table.chat(table.guessers[0], "tulip, rose, sunflower")
    assert not results(table.game.log)


def test_anyone_may_draw_or_guess_their_own_word():
    table = Table(3).start()
    for number in (1, 2, 3):
        table.do(do.Write(person(number), "\n".join(WORDS[20 * number : 20 * number + 20])))
    drew_own = guessed_own = 0
    while not table.game.ending:
        first, [guesser] = table.describers[0], table.guessers
        colour = table.game.describer(first.id).colour
        table.win_round()
        drew_own += table.seat(first).colour is colour
        guessed_own += table.seat(guesser).colour is colour and bool(table.result.win)
    assert drew_own
    assert guessed_own


def test_describers_may_not_guess_and_a_clue_with_the_other_word_is_no_foul():
    table = in_round()
    first = table.describers[0]
    with refused(SplitWhy.DESCRIBER_GUESS):
        table.do(moves.Guess(first, HOME, "piano"))
    assert not table.chat(first, "piano")
    table.do(do.Say(first, "taller than a piano"))
    assert table.game.log == ()


def test_a_wrong_guess_or_a_fair_clue_saves_nothing():
    table = in_round()
    before = table.game
    table.now += 1
    table.chat(table.guessers[0], "tulip")
    table.chat(table.describers[0], "a tall yellow plant")
    table.do(do.Say(table.describers[1], "black and white keys"))
    assert rules.only_chatter(before, table.game)
    assert "yellow plant" not in repr(table.game)


@pytest.mark.parametrize(("clue", "foul"), FOULS)
def test_say_refuses_a_foul_in_private_at_no_cost(clue, foul):
    table = in_round()
    with refused(f"split_foul_{foul}") as refusal:
        table.do(do.Say(table.describers[0], clue))
    assert not refusal.value.details
    table.chat(table.guessers[0], "sunflower")
    assert table.result.win


@pytest.mark.parametrize(("clue", "foul"), FOULS)
def test_a_foul_in_a_plain_message_is_deleted_and_the_other_goes_on_alone(clue, foul):
    table = in_round()
    (first, second), guesser = table.describers, table.guessers[0]
    assert table.chat(first, clue)
    assert table.game.log == (Fouled(table.seat(first).person, foul),)
    table.chat(guesser, "sunflower")
    table.chat(first, "piano")
    with refused(SplitWhy.WORD_IS_OUT):
        table.do(moves.TheySaidIt(first, guesser.id))
    assert not results(table.game.log)
    table.chat(guesser, "piano")
    assert table.discarded == ["sunflower"]
    assert first in table.describers
    assert second in table.guessers


def test_a_sticker_or_a_picture_is_acting_only_from_a_describer():
    table = in_round()
    assert not table.chat(table.guessers[0], "", media=True)
    assert table.chat(table.describers[0], "", media=True)
    assert [event.foul for event in table.game.log] == [Foul.ACTING]


def test_an_ordinary_clue_goes_through():
    table = in_round("R theatre", "B piano")
    assert not table.chat(table.describers[0], "the place where the actors are")


def test_two_fouls_end_the_round():
    table = in_round()
    for describer in table.describers:
        table.chat(describer, table.word(describer))
    assert table.result.outcome is Outcome.FOULED


def test_a_word_let_slip_before_the_round_is_replaced():
    table = Table().deal().stack("R sunflower", "B piano", "G owl")
    first = table.describers[0]
    table.do(moves.Look(first))
    table.chat(first, "ready when you are 🙂")
    table.chat(first, "ugh, sunflower")
    assert (table.word(first), table.news) == ("owl", [(News.SPOILED, first.id)])


def test_for_a_spoken_guess_the_describer_presses_they_said_it_and_picks_the_guesser():
    table = in_round()
    (first, second), guesser = table.describers, table.guessers[1]
    table.do(moves.TheySaidIt(second))
    with refused(SplitWhy.NOT_A_GUESSER):
        table.do(moves.TheySaidIt(second, first.id))
    table.do(moves.TheySaidIt(second, guesser.id))
    assert table.result.outcome is Outcome.AWARDED
    assert [card.text for card in table.seat(guesser).cards] == ["piano"]


@pytest.mark.parametrize("length", Length)
def test_a_button_from_the_last_round_awards_nothing(length):
    table = in_round(length=length)
    second = table.describers[1]
    turn = table.game.describer(second.id).turn
    table.chat(table.guessers[0], "sunflower")
    table.begin_round()
    with refused(Why.STALE):
        table.do(moves.TheySaidIt(second, table.guessers[0].id, turn=turn))


def test_after_ninety_seconds_both_words_go_and_the_longer_serving_describer_swaps():
    table = in_round(players=5)
    (first, second), (waiting, later, _) = table.describers, table.guessers
    table.wait(89)
    assert not results(table.game.log)
    table.wait(1)
    assert table.result.outcome is Outcome.TIME_UP
    assert [each.word for each in table.result.words] == ["sunflower", "piano"]
    assert table.discarded == ["piano", "sunflower"]
    assert table.describers == [second, waiting]
    assert table.guessers[-1] == first
    table.begin_round()
    table.wait(90)
    assert table.describers == [waiting, later]


def test_when_both_pass_the_round_ends():
    table = in_round()
    first, second = table.describers
    table.do(do.Pass(first)).do(do.Pass(first, passing=False)).do(do.Pass(second))
    assert not results(table.game.log)
    table.do(do.Pass(first))
    assert (table.result.outcome, table.discarded) == (Outcome.PASSED, ["piano", "sunflower"])


def test_with_four_the_losing_describer_stays_and_the_losing_guesser_describes():
    table = in_round()
    (winning, losing), (winner, loser) = table.describers, table.guessers
    table.chat(winner, "sunflower")
    assert table.describers == [losing, loser]
    assert table.guessers == [winner, winning]


def test_with_three_the_winning_describer_swaps_with_the_guesser():
    table = in_round(players=3)
    (losing, winning), [guesser] = table.describers, table.guessers
    table.chat(guesser, "piano")
    assert (table.describers, table.guessers) == ([losing, guesser], [winning])


def test_with_more_the_winning_describer_picks_a_losing_guesser():
    table = in_round(players=5)
    (winning, losing), (winner, _, loser) = table.describers, table.guessers
    table.chat(winner, "sunflower")
    with refused(SplitWhy.NOT_YOUR_PICK):
        table.do(do.PickDescriber(losing, loser.id))
    for barred in (winner, winning, losing):
        with refused(SplitWhy.CANNOT_BE_PICKED):
            table.do(do.PickDescriber(winning, barred.id))
    assert table.do(do.PickDescriber(winning, loser.id)).describers == [losing, loser]


def test_after_fifteen_seconds_it_is_the_one_who_has_waited_longest():
    table = in_round(players=6)
    losing, (winner, longest, *_) = table.describers[1], table.guessers
    table.chat(winner, "sunflower")
    table.wait(14)
    assert isinstance(table.game.phase, Picking)
    table.wait(1)
    assert isinstance(table.game.phase, Briefing)
    assert table.describers == [losing, longest]


def test_in_quick_the_losing_describer_keeps_the_word():
    table = in_round(length=QUICK)
    losing = table.describers[1]
    table.chat(table.guessers[0], "sunflower")
    assert table.word(losing) == "piano"
    assert "piano" not in repr(views.public(table.game))
    assert not table.game.describer(losing.id).ready


def test_cards_that_one_guess_would_answer_are_not_dealt_together():
    table = in_round("R sunflower", "B piano", "R cat", "B Cats", "G owl")
    table.chat(table.guessers[0], "piano")
    assert [table.word(describer) for describer in table.describers] == ["cat", "owl"]
    assert table.game.deck[0].text == "Cats"
