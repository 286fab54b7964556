import pytest

from testkit.rules.slam import HOME, person, refused
from testkit.rules.split import BLUE, QUICK, RED, WORDS, Table, in_round
from wordslam.games import moves
from wordslam.games.refusal import Why
from wordslam.games.split import moves as do
from wordslam.games.split import views
from wordslam.games.split.events import Outcome, results
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.settings import Length
from wordslam.games.split.state import Awarding, Briefing, Counting, Describing, Picking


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
    assert isinstance(table.game.phase, Counting)
    assert not results(table.game.log)


def test_the_bot_counts_to_three_taking_three_seconds_so_that_neither_starts_first():
    table = Table().deal().ready()
    last, guesser = table.describers[1], table.guessers[0]
    for count in (1, 2, 3):
        assert views.public(table.game).count == count
        for early in (do.Say(last, "hmm"), moves.TheySaidIt(last), moves.Guess(guesser, HOME, "x")):
            with refused(SplitWhy.ROUND_NOT_STARTED):
                table.do(early)
        table.wait(1)
    assert table.game.phase.timer.ends == table.now + 90


def test_the_count_starts_again_after_a_pause():
    table = Table().deal().ready()
    table.wait(2)
    table.do(moves.PauseGame(table.host)).wait(10)
    assert views.public(table.do(moves.Resume(table.host)).game).count == 1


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


@pytest.mark.parametrize("pressed_at", [10, 88])
def test_they_said_it_ends_the_round_at_that_instant_and_the_describer_then_picks(pressed_at):
    table = in_round()
    (first, second), (typist, speaker) = table.describers, table.guessers
    table.wait(pressed_at)
    table.do(moves.TheySaidIt(second)).wait(2)
    table.chat(typist, "sunflower")
    table.chat(typist, "piano")
    with refused(SplitWhy.ROUND_OVER):
        table.do(moves.TheySaidIt(first, typist.id))
    with refused(SplitWhy.NOT_A_GUESSER):
        table.do(moves.TheySaidIt(second, first.id))
    table.do(moves.TheySaidIt(second)).wait(20)
    table.do(moves.TheySaidIt(second, speaker.id))
    assert table.game.log == (table.result,)
    assert (table.result.outcome, table.result.win.seconds) == (Outcome.AWARDED, pressed_at)
    assert [card.text for card in table.seat(speaker).cards] == ["piano"]


def test_a_refused_name_does_not_end_the_round():
    table = in_round()
    first, second = table.describers
    with refused(SplitWhy.NOT_A_GUESSER):
        table.do(moves.TheySaidIt(second, first.id))
    assert isinstance(table.game.phase, Describing)


@pytest.mark.parametrize("how", ["nobody", "silence", "leaving"])
def test_a_card_whose_guesser_is_not_named_is_discarded(how):
    table = in_round(players=5)
    winning, losing = table.describers
    table.do(moves.TheySaidIt(winning))
    with refused(Why.STALE):
        table.do(do.NobodySaidIt(losing))
    table.wait(60 if how == "silence" else 59)
    if how != "silence":
        table.do(do.NobodySaidIt(winning) if how == "nobody" else moves.Leave(winning))
    assert (table.result.outcome, table.discarded) == (Outcome.UNCLAIMED, ["piano", "sunflower"])
    assert (type(table.game.phase), table.describers[0]) == (Briefing, losing)


def test_the_guesser_can_be_named_after_the_rival_has_left_and_after_a_restart():
    table = in_round(players=5)
    (winning, losing), guesser = table.describers, table.guessers[0]
    table.do(moves.TheySaidIt(winning)).do(moves.Leave(losing)).restart()
    table.wait(600)
    table.do(moves.Resume(winning)).wait(59)
    assert isinstance(table.game.phase, Awarding)
    assert table.do(moves.TheySaidIt(winning, guesser.id)).result.win.guesser.id == guesser.id


def test_the_time_in_words_warns_at_thirty_and_ten_seconds():
    table, stated = in_round(), []
    for seconds in (59, 1, 19, 1):
        table.wait(seconds)
        stated.append(views.public(table.game).time_left.under)
    assert stated == [60, 30, 30, 10]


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


def test_one_who_keeps_their_word_is_ready_already():
    table = in_round(length=QUICK)
    table.chat(table.guessers[0], "sunflower")
    table.ready(table.describers[1]).wait(3)
    assert isinstance(table.game.phase, Describing)


def test_cards_that_one_guess_would_answer_are_not_dealt_together():
    table = in_round("R sunflower", "B piano", "R cat", "B Cats", "G owl")
    table.chat(table.guessers[0], "piano")
    assert [table.word(describer) for describer in table.describers] == ["cat", "owl"]
    assert table.game.deck[0].text == "Cats"
