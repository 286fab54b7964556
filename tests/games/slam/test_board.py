import pytest

from testkit.rules.slam import BLUE, DECK, ORANGE, Table, banana_round, refused
from wordslam.games.refusal import Refusal, Why
from wordslam.games.slam import moves as do
from wordslam.games.slam import notation


@pytest.fixture
def table():
    return Table().start().begin_round(cards=None)


def after(table, start, move, *details, **options):
    table.do(do.Retype(table.leader(BLUE), start))
    table.do(move(table.leader(BLUE), *details, **options))
    return table.board(BLUE)


@pytest.mark.parametrize(
    ("typed", "board"),
    [
        ("yellow plant / food!", "yellow plant / food!"),
        ("YEL Circ", "yellow circle"),
        ("yellow, plant\r\nfood !", "yellow plant / food!"),
        ("// yellow // food", "yellow / food"),
        ("in", "in"),
        ("yellow! food!", "yellow food!"),
        ("", ""),
    ],
)
def test_a_board_can_be_typed(typed, board):
    assert notation.write(notation.read(typed, DECK)) == board


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("yellow zebra", Why.UNKNOWN_CARD),
        ("🍌", Why.UNKNOWN_CARD),
        ("yellow foo", Why.AMBIGUOUS_CARD),
        ("food food", Why.CARD_TWICE),
        ("hot cold", Why.CARD_TWICE),
        (" , ", Why.NO_CARDS_GIVEN),
    ],
)
def test_nothing_but_deck_words_reaches_a_board(table, typed, why):
    with refused(why):
        table.place(BLUE, typed)


def test_an_unknown_word_gets_a_suggestion():
    with pytest.raises(Refusal) as refusal:
        notation.read("yelow", DECK)
    assert refusal.value.details["cards"].startswith("YELLOW")


def test_a_refusal_never_repeats_the_secret_word():
    table = banana_round()
    with refused(Why.SECRET_IS_NO_CARD) as refusal:
        table.place(BLUE, "yellow Bananas")
    assert not refusal.value.details


def test_each_team_has_its_own_cards(table):
    table.place(BLUE, "food")
    table.place(ORANGE, "yellow food")
    assert (table.board(BLUE), table.board(ORANGE)) == ("food", "yellow food")


def test_there_is_one_copy_of_each_card(table):
    assert after(table, "food yellow", do.Place, "food plant") == "food yellow plant"


def test_picking_a_cards_other_word_turns_it(table):
    assert after(table, "hot! food", do.PickCard, "cold") == "cold! food"


def test_picking_a_placed_card_points_at_it(table):
    assert after(table, "hot food!", do.PickCard, "hot") == "hot! food"


def test_point_means_the_last_card_and_toggles(table):
    assert after(table, "hot food", do.Point) == "hot food!"
    assert after(table, "hot food!", do.Point) == "hot food"


def test_a_new_row_takes_the_next_card(table):
    after(table, "hot", do.NewRow)
    table.do(do.NewRow(table.leader(BLUE)))
    table.place(BLUE, "food")
    assert table.board(BLUE) == "hot / food"


def test_a_removed_card_takes_its_pointer_and_its_empty_row_along(table):
    assert after(table, "hot / food! / in", do.Remove, "food") == "hot / in"
    with refused(Why.NOT_ON_BOARD):
        table.do(do.Remove(table.leader(BLUE), "food"))


@pytest.mark.parametrize(
    ("start", "later", "board"),
    [
        ("hot food in", False, "food hot in"),
        ("hot food in", True, "hot in food"),
        ("hot food / in", True, "hot / food in"),
        ("hot / food in", False, "hot food / in"),
        ("hot food", True, "hot / food"),
        ("food hot", False, "food / hot"),
        ("food", False, "food"),
    ],
)
def test_cards_can_be_reordered_across_rows(table, start, later, board):
    assert after(table, start, do.Shift, "food", later=later) == board


def test_undo_takes_back_one_change_at_a_time(table):
    leader = table.leader(BLUE)
    after(table, "hot food", do.Retype, "")
    table.do(do.TakeBack(leader))
    assert table.board(BLUE) == "hot food"
    table.do(do.TakeBack(leader))
    with refused(Why.NOTHING_TO_TAKE_BACK):
        table.do(do.TakeBack(leader))


@pytest.mark.parametrize(
    ("typed", "suggestions"),
    [
        ("fo", ["food", "foot"]),
        ("yel / pla", ["yellow / planet", "yellow / plant"]),
        ("/ci", ["/ circle"]),
        ("hot c", ["hot circle"]),
        ("banana fo", []),
        ("banana", []),
    ],
)
def test_suggestions_hold_deck_words_only(typed, suggestions):
    assert notation.complete(typed, DECK) == suggestions


def test_after_a_finished_card_the_first_suggestion_adds_nothing():
    assert notation.complete("yellow food!", DECK)[0] == "yellow food!"
