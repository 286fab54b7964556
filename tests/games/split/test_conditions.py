import pytest
from msgspec.structs import replace

from testkit.rules.slam import person, refused
from testkit.rules.split import BLUE, GREEN, QUICK, RED, STOCK, Table, dots, in_round
from wordslam.games.split import moves as do
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.settings import Length

ANA, BEN, CLEO = map(person, range(1, 4))


def test_each_player_may_write_five_win_conditions_in_any_dot_order():
    table = Table(3).start()
    for who, letters in zip((ANA, BEN, CLEO), ("GRB", "BRB", "RRR"), strict=True):
        for letter in letters * 5:
            table.do(do.AddDot(who, *dots(letter)))
    with refused(SplitWhy.CONDITIONS_FULL):
        table.do(do.AddDot(ANA, RED))
    table.do(do.EraseDot(CLEO)).do(do.AddDot(CLEO, GREEN)).do(do.Begin(ANA, STOCK))
    assert table.all_conditions == {dots("RBG"): 5, dots("RBB"): 5, dots("RRR"): 4, dots("RRG"): 1}


def test_whoever_finishes_their_words_last_can_still_write_win_conditions_in_the_first_round():
    table = Table(3).start().do(do.AddDot(CLEO, GREEN))
    for who in (ANA, BEN, CLEO):
        table.do(do.Fill(who, STOCK))
    before = table.all_conditions
    table.do(do.AddDot(CLEO, RED)).do(do.EraseDot(CLEO)).do(do.AddDot(CLEO, BLUE))
    assert table.all_conditions == before
    table.do(do.AddDot(CLEO, BLUE)).do(do.EraseDot(CLEO)).do(do.AddDot(CLEO, RED))
    assert table.all_conditions - before == {dots("BBG"): 1}
    table.win_round()
    with refused(SplitWhy.WRITING_OVER):
        table.do(do.AddDot(CLEO, RED))


def test_win_conditions_that_are_not_written_are_generated():
    conditions = Table(3).start().do(do.AddDot(ANA, RED)).do(do.Begin(ANA, STOCK)).all_conditions
    assert conditions.total() == 15
    assert len(conditions) > 3
    assert all(len(each) == 3 and set(each) <= {RED, BLUE, GREEN} for each in conditions)


@pytest.mark.parametrize("length", Length)
@pytest.mark.parametrize("players", [3, 7])
def test_each_player_draws_three_win_conditions_no_two_alike(players, length):
    for seed in range(20):
        hands = [
            player.conditions for player in Table(players, length).deal(seed).game.roster.players
        ]
        assert {len(set(hand)) for hand in hands} == {3}


@pytest.mark.parametrize(("deck", "drawn"), [("YYY GGG BBB", "BBB"), ("YYY GGG", "YYY")])
def test_a_hand_holds_no_two_alike_where_the_deck_allows(deck, drawn):
    table = in_round()
    guesser = table.guessers[0]
    table.game = replace(table.game, conditions=())
    table.give(guesser, "RR", wants="RRR YYY GGG", next_up=deck)
    table.chat(guesser, "sunflower")
    assert table.seat(guesser).conditions[-1] == dots(drawn)


def test_more_are_generated_when_the_deck_runs_out_and_none_that_the_hand_has():
    for seed in range(20):
        table = in_round(length=QUICK)
        guesser = table.guessers[0]
        table.give(guesser, "R", wants="RR BB GG")
        table.game = replace(table.game, conditions=(), seed=seed)
        table.chat(guesser, "sunflower")
        assert len(set(table.seat(guesser).conditions)) == 3
