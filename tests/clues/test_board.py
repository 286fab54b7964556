import pytest

from testkit.rules.slam import BLUE, DECK, ORANGE, Table, banana_round, refused
from wordslam.clues import edits, notation, typed_text
from wordslam.clues.cards import Level, Word
from wordslam.clues.interpretation import Reason, Substitution
from wordslam.clues.refusal import BoardWhy
from wordslam.errors import Refusal
from wordslam.games import rules
from wordslam.games.slam import moves as do
from wordslam.games.slam import panel_views

BANANA = Word("banana", Level.EASY)


@pytest.fixture
def table():
    return Table().start().begin_round(cards=None)


def after(table, start, move, *details, **options):
    table.do(do.Arrange(table.leader(BLUE), edits.Retype(start)))
    table.arrange(BLUE, move(*details, **options))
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
        ("yellow zebra", BoardWhy.UNKNOWN_CARD),
        ("🍌", BoardWhy.UNKNOWN_CARD),
        ("yellow foo", BoardWhy.AMBIGUOUS_CARD),
        ("food food", BoardWhy.CARD_TWICE),
        ("hot cold", BoardWhy.CARD_TWICE),
    ],
)
def test_a_clue_holds_nothing_but_cards_and_each_once(typed, why):
    with refused(why):
        notation.read(typed, DECK)


def desk(table, team=BLUE):
    return panel_views.for_player(table.game, table.leader(team).id)


@pytest.mark.parametrize("typed", ["🍌", "foo", "bark"])
def test_a_word_that_gets_no_card_opens_no_guessing(table, typed):
    table.place(BLUE, typed)
    assert table.board(BLUE) == ""
    assert desk(table).cards.offer
    assert not desk(table, ORANGE).cards.offer
    assert not table.game.phase.sides[BLUE].opened


def test_words_that_get_no_card_do_not_clear_the_board(table):
    assert after(table, "food", edits.Retype, "qqq") == "food"


@pytest.mark.parametrize("move", [edits.Place, edits.Retype])
@pytest.mark.parametrize("typed", [" , ", "the"])
def test_text_that_names_nothing_is_refused(table, move, typed):
    with refused(BoardWhy.NO_CARDS_GIVEN):
        after(table, "food", move, typed)


def test_typed_words_are_laid_at_once_and_taken_back_whole(table):
    assert after(table, "food", edits.Place, "round flower!") == "food circle plant!"
    table.arrange(BLUE, edits.TakeBack())
    assert table.board(BLUE) == "food"


def test_picking_a_card_that_was_offered_puts_it_in_its_words_place(table):
    assert after(table, "hot foo! yellow", edits.PickCard, "food") == "hot food! yellow"


@pytest.mark.parametrize("edit", [edits.NewRow(), edits.Point(), edits.TakeBack()])
def test_any_other_change_to_the_board_ends_the_offer(table, edit):
    after(table, "food", edits.Retype, "hot foo")
    table.arrange(BLUE, edit)
    with refused(BoardWhy.STALE):
        table.arrange(BLUE, edits.PickInstead(0, ("food",)))


def test_what_a_leader_typed_is_not_saved(table):
    table.place(BLUE, "quokka")
    assert "quokka" in repr(table.game)
    assert "quokka" not in repr(rules.lasting(table.game))


def test_an_unknown_word_gets_a_suggestion():
    with pytest.raises(Refusal) as refusal:
        notation.read("yelow", DECK)
    assert refusal.value.details["cards"].startswith("YELLOW")


def test_an_offer_never_repeats_the_secret_word():
    table = banana_round()
    table.place(BLUE, "yellow Bananas")
    assert desk(table).cards.offer.substitutions == [Substitution("", Reason.SECRET)]


def test_each_team_has_its_own_cards(table):
    table.place(BLUE, "food")
    table.place(ORANGE, "yellow food")
    assert (table.board(BLUE), table.board(ORANGE)) == ("food", "yellow food")


def test_there_is_one_copy_of_each_card(table):
    assert after(table, "food yellow", edits.Place, "food plant") == "food yellow plant"


def test_picking_a_cards_other_word_turns_it(table):
    assert after(table, "hot! food", edits.PickCard, "cold") == "cold! food"
    assert desk(table).cards.turned(DECK) == [("hot", "cold")]
    table.place(BLUE, "in")
    assert desk(table).cards.turned(DECK) == []


def test_picking_a_placed_card_points_at_it(table):
    assert after(table, "hot food!", edits.PickCard, "hot") == "hot! food"


def test_point_means_the_last_card_and_toggles(table):
    assert after(table, "hot food", edits.Point) == "hot food!"
    assert after(table, "hot food!", edits.Point) == "hot food"


def test_a_new_row_takes_the_next_card(table):
    after(table, "hot", edits.NewRow)
    table.do(do.Arrange(table.leader(BLUE), edits.NewRow()))
    table.place(BLUE, "food")
    assert table.board(BLUE) == "hot / food"


def test_a_removed_card_takes_its_pointer_and_its_empty_row_along(table):
    assert after(table, "hot / food! / in", edits.Remove, "food") == "hot / in"
    with refused(BoardWhy.NOT_ON_BOARD):
        table.do(do.Arrange(table.leader(BLUE), edits.Remove("food")))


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
    assert after(table, start, edits.Shift, "food", later=later) == board


def test_undo_takes_back_one_change_at_a_time(table):
    leader = table.leader(BLUE)
    after(table, "hot food", edits.Retype, "")
    table.do(do.Arrange(leader, edits.TakeBack()))
    assert table.board(BLUE) == "hot food"
    table.do(do.Arrange(leader, edits.TakeBack()))
    with refused(BoardWhy.NOTHING_TO_TAKE_BACK):
        table.do(do.Arrange(leader, edits.TakeBack()))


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
    assert typed_text.complete(typed, DECK, BANANA) == suggestions


def test_after_a_finished_card_the_first_suggestion_adds_nothing():
    assert typed_text.complete("yellow food!", DECK, BANANA)[0] == "yellow food!"
