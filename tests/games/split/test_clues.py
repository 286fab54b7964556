import pytest
from msgspec.structs import replace

from testkit.rules.slam import HOME, MODERATOR, refused
from testkit.rules.split import QUICK, Table, in_round
from wordslam.games import moves, rules
from wordslam.games.refusal import Why
from wordslam.games.split import moves as do
from wordslam.games.split import views
from wordslam.games.split.events import Fouled, News, Outcome, results
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.settings import Length
from wordslam.words.clues import Foul

GIVEAWAYS = [
    ("two sunflowers", Foul.WORD),
    ("it turns to the sun", Foul.PART),
    ("rhymes with one hour", Foul.SOUND),
    ("sunflower 🌻", Foul.WORD),
    ("it turns to the sun 🌻", Foul.PART),
]
ACTING = ["like this 🌻", "https://example.com/sunflower.gif"]


def clues(table):
    return [speaker.clues for speaker in views.public(table.game).describers]


def test_a_clue_that_holds_the_other_describers_word_is_neither_a_guess_nor_a_foul():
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
    assert "yellow plant" not in repr(rules.lasting(table.game))


def test_the_table_shows_each_describers_latest_typed_clues():
    table = in_round()
    first, second = table.describers
    for clue in ("a plant", "tall", "yellow", "👍", "has seeds"):
        table.chat(first, clue)
    table.do(do.Say(second, "keys")).chat(table.guessers[0], "tulip")
    assert clues(table) == [("tall", "yellow", "has seeds"), ("keys",)]


@pytest.mark.parametrize(("length", "left"), [(QUICK, ("keys",)), (Length.CLASSIC, ())])
def test_clues_stay_as_long_as_their_word(length, left):
    table = in_round(length=length)
    table.chat(table.describers[1], "keys")
    table.chat(table.guessers[0], "sunflower")
    assert clues(table) == [left, ()]


def test_a_deleted_clue_disappears_from_the_table_and_the_result():
    table = in_round()
    first = table.describers[0]
    table.chat(first, "something very rude", message=11)
    table.chat(first, "yellow plant", message=12)
    table.do(do.Say(first, "ruder still")).do(do.Posted(first, "ruder still", 13))
    before = table.game
    assert table.do(moves.MessageDeleted(frozenset({99}))).game is before
    table.do(moves.MessageDeleted(frozenset({11, 13})))
    assert clues(table)[0] == ("yellow plant",)
    table.chat(table.guessers[0], "sunflower")
    assert table.result.win.clue_words == 2


def test_a_deleted_guess_is_no_longer_quoted_in_the_result():
    table = in_round()
    table.chat(table.guessers[0], "is it a sunflower", message=11)
    assert table.result.win.guess.text == "is it a sunflower"
    table.do(moves.MessageDeleted(frozenset({11})))
    assert table.result.win.guess.text == ""


@pytest.mark.parametrize(("clue", "foul"), [*GIVEAWAYS, *((c, Foul.ACTING) for c in ACTING)])
def test_say_refuses_a_foul_in_private_at_no_cost(clue, foul):
    table = in_round()
    with refused(f"split_foul_{foul}") as refusal:
        table.do(do.Say(table.describers[0], clue))
    assert not refusal.value.details
    table.chat(table.guessers[0], "sunflower")
    assert table.result.win


@pytest.mark.parametrize("media", [False, True])
@pytest.mark.parametrize(("clue", "foul"), GIVEAWAYS)
def test_giving_the_word_away_costs_it_at_once_and_the_other_goes_on_alone(clue, foul, media):
    table = in_round()
    (first, second), guesser = table.describers, table.guessers[0]
    assert table.chat(first, clue, media)
    assert table.game.log == (Fouled(table.seat(first).person, foul),)
    table.chat(guesser, "sunflower")
    table.chat(first, "piano")
    with refused(SplitWhy.WORD_IS_OUT):
        table.do(moves.TheySaidIt(first, guesser.id))
    assert (results(table.game.log), clues(table)) == ([], [(), ()])
    table.chat(guesser, "piano")
    assert table.discarded == ["sunflower"]
    assert first in table.describers
    assert second in table.guessers


@pytest.mark.parametrize(("clue", "media"), [*((clue, False) for clue in ACTING), ("", True)])
def test_acting_is_deleted_and_earns_a_warning_and_the_second_time_costs_the_word(clue, media):
    table = in_round()
    first = table.describers[0]
    assert not table.chat(table.guessers[0], clue, media)
    assert table.chat(first, clue, media)
    assert (table.news, clues(table)) == ([(News.WARNED, first.id)], [(), ()])
    assert not table.game.describer(first.id).fouled
    assert table.chat(first, clue, media)
    assert table.game.log[-1] == Fouled(table.seat(first).person, Foul.ACTING)


def test_a_warning_lasts_for_one_round():
    table = in_round(length=QUICK)
    keeper = table.describers[1]
    table.chat(keeper, "", media=True)
    table.chat(table.guessers[0], "sunflower")
    table.begin_round()
    table.chat(keeper, "", media=True)
    assert table.news == [(News.WARNED, keeper.id)] * 2


@pytest.mark.parametrize(
    ("language", "word", "said"),
    [
        ("en", "sunflower", "no 😂"),
        ("en", "sunflower", "👍"),
        ("en", "Big Bang", "think bigger"),
        ("de", "Richter", "andere Richtung"),
        ("en", "theatre", "the place where the actors are"),
    ],
)
def test_reacting_to_a_guess_or_an_ordinary_clue_is_no_foul(language, word, said):
    table = in_round(f"R {word}", "B piano", language=language)
    first = table.describers[0]
    assert not table.chat(first, said)
    assert table.do(do.Say(first, said)).game.log == ()


def test_two_fouls_end_the_round():
    table = in_round()
    for describer in table.describers:
        table.chat(describer, table.word(describer))
    assert table.result.outcome is Outcome.FOULED


def test_undo_takes_back_a_foul_and_not_the_round_before_it():
    table = in_round("R owl", "B castle", "R sunflower", "B piano")
    winner = table.guessers[0]
    table.chat(winner, "owl")
    first, _ = table.begin_round()
    table.chat(first, "it turns to the sun")
    table.do(moves.UndoResult(MODERATOR))
    assert (table.news, table.game.log[-1].by.id) == ([(News.FOUL_UNDONE, first.id)], MODERATOR.id)
    with refused(Why.NOTHING_TO_UNDO):
        table.do(moves.UndoResult(MODERATOR))
    table.chat(winner, "sunflower")
    assert [card.text for card in table.seat(winner).cards] == ["owl", "sunflower"]


def test_a_foul_stands_once_its_word_has_been_discarded():
    table = in_round(players=5)
    first, second = table.describers
    table.chat(first, "sunflower")
    with refused(Why.NOTHING_TO_UNDO):
        table.do(moves.Leave(second)).do(moves.UndoResult(MODERATOR))


def test_a_word_let_slip_before_the_round_is_replaced():
    table = Table().deal().stack("R sunflower", "B piano", "G owl")
    first = table.describers[0]
    table.do(moves.Look(first))
    table.chat(first, "ready when you are 🙂")
    table.chat(first, "ugh, sunflower")
    assert (table.word(first), table.news) == ("owl", [(News.SPOILED, first.id)])


def describing_jeans():
    table = in_round("R jeans", "B pancake")
    first, _ = table.describers
    describer = table.game.describer(first.id)
    card = replace(describer.card, aliases=("denim", "dungarees"))
    table.game = table.game.with_describer(replace(describer, card=card))
    return table, first


@pytest.mark.parametrize("how", ["message", "say", "in a pause"])
def test_another_name_for_the_word_is_no_foul_and_once_typed_no_longer_wins(how):
    table, describer = describing_jeans()
    if how == "say":
        table.do(do.Say(describer, "made of denim"))
    elif how == "message":
        assert not rules.must_delete(table.game, moves.Chat(describer, HOME, "made of denim"))
        table.chat(describer, "made of denim")
    else:
        table.do(moves.PauseGame(table.host))
        table.chat(describer, "denim")
        table.do(moves.Resume(table.host))
    assert not table.game.describer(describer.id).fouled
    table.restart()
    table.do(moves.Resume(table.host))
    table.chat(table.guessers[0], "denim")
    assert table.game.round == 1
    table.chat(table.guessers[0], "dungarees")
    assert table.game.round == 2
