"""Every screen of a round fits a phone: its words and buttons are counted in every language."""

import re
import unicodedata
from datetime import date

import pytest
from discord import ui

from testkit.rules import split
from testkit.rules.dropin import Run
from testkit.rules.slam import BLUE, DECK, HOME, ORANGE, Table
from wordslam.clues.board import Board
from wordslam.clues.cards import Level, Word
from wordslam.delivery.posts.plain_message import text_of
from wordslam.games import moves
from wordslam.games.daily.play import Play, guess
from wordslam.games.daily.puzzle import Puzzle
from wordslam.games.daily.views import for_player
from wordslam.games.slam import moves as do
from wordslam.games.split.settings import PICK_SECONDS, Length
from wordslam.games.venue import Boards
from wordslam.languages import LANGUAGES
from wordslam.screens import daily
from wordslam.screens.board import live_board
from wordslam.screens.languages import locale, speaking
from wordslam.screens.layout import screen
from wordslam.screens.slam.screens import SCREENS
from wordslam.screens.split.screens import SCREENS as SPLIT_SCREENS
from wordslam.screens.text import say

NAMES_AND_CARDS = re.compile(r"Player \d+('s)?|<[@#]\d+>|`[A-Z]+`")
GAMES = {
    "teams": lambda: Table(6),
    "private boards": lambda: Table(6, boards=Boards.PRIVATE),
    "three": lambda: Table(3),
    "co-op": lambda: Table(2),
}


@pytest.fixture(autouse=True, params=LANGUAGES)
def language(request):
    with speaking(request.param):
        yield request.param


def buttons(view):
    return [item.label for item in view.walk_children() if isinstance(item, ui.Button)]


def words(*views):
    """Numbers count, and so do buttons and the titles of menus."""
    items = (item for view in views for item in view.walk_children())
    menus = [item.placeholder for item in items if isinstance(item, ui.Select)]
    shown = [*map(text_of, views), *(label for view in views for label in buttons(view)), *menus]
    parts = NAMES_AND_CARDS.sub("", " ".join(shown)).split()
    return [part for part in parts if any(map(str.isalnum, part))]


def posts(table, screens=SCREENS, channel=HOME):
    return list(screens(1, table.game).posts(channel, reads_chat=True))


def panel(table, person, screens=SCREENS):
    return screens(1, table.game).panel(person.id).draw(None)


@pytest.mark.parametrize("game", GAMES)
def test_the_guess_card_has_at_most_45_words_all_cards_and_ready(game, language):
    table, labels = GAMES[game]().start(), locale(language)["button"]
    leader = table.leader(BLUE)
    table.do(moves.Look(leader))
    card = panel(table, leader)
    [menu] = (item for item in card.walk_children() if isinstance(item, ui.Select))
    assert text_of(card).startswith(f"# {table.word.upper()}\n")
    assert len(words(card)) + sum(len(option.label.split()) for option in menu.options) <= 45
    assert buttons(card) == [labels["ready"], labels["deck"]]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("end", ["typed", "said", "given up", "given away"])
def test_a_result_the_next_call_and_a_guessers_panel_have_at_most_35_words(game, end):
    table = GAMES[game]().start()
    for player in table.game.roster.players:
        table.do(moves.Look(player.actor))
    table.begin_round("yellow plant")
    leader, word = table.leader(BLUE), table.word
    if end == "typed":
        table.say(BLUE, word)
    elif end == "said":
        table.do(moves.TheySaidIt(leader, table.guesser(BLUE).id))
    elif end == "given away":
        table.say(BLUE, word, by=leader)
    else:
        for team in table.game.roster.teams:
            table.do(do.GiveUp(table.leader(team)))
    result, call = posts(table)[-2:]
    views = result.draw(), call.draw(), panel(table, table.guesser(BLUE))
    assert len(words(*views)) - len(word.split()) <= 35
    assert "YELLOW" in result.picture().alt
    assert "YELLOW" not in text_of(result.draw())
    assert "`YELLOW` `PLANT`" in text_of(result.as_text().draw())


@pytest.mark.parametrize("game", [lambda: Table(1).start(), Run], ids=["practice", "drop-in"])
def test_where_the_bot_leads_a_result_and_the_next_board_have_at_most_45_words(game):
    table = game()
    word = table.word
    table.say(BLUE, word, by=table.host)
    result, board = (post.draw() for post in posts(table)[-2:])
    assert len(words(result, board)) - len(word.split()) <= 45
    assert len(buttons(board)) == 2


@pytest.mark.parametrize("misses", range(5))
def test_a_daily_word_has_at_most_35_words_and_three_buttons(misses):
    word = Word("banana", Level.EASY, clue="yellow plant / food!")
    puzzle, play, news = Puzzle((word,) * 3, DECK), Play(), None
    for text in ("tuba", "pizza", "owl", "sock")[:misses]:
        play, judged = guess(puzzle, play, text)
        news = daily.about_guess(text, judged)
    view = daily.panel(date(2026, 1, 1), for_player(puzzle, play), news, None)
    assert len(words(view)) <= 35
    assert len(buttons(view)) <= 3


@pytest.mark.parametrize("length", Length)
def test_so_have_those_of_split(length):
    table = split.in_round(length=length)
    guesser = table.guessers[0]
    table.give(guesser, "BG", wants="RBG YYY GGG", next_up="BBB")
    table.chat(guesser, "sunflower")
    result, call = posts(table, SPLIT_SCREENS)[-2:]
    views = result.draw(), call.draw(), panel(table, guesser, SPLIT_SCREENS)
    assert len(words(*views)) - len(("sunflower", "piano")) <= 35


@pytest.mark.parametrize("game", GAMES)
def test_a_call_has_two_buttons_and_skip_leader_comes_once_it_would_work(game, language):
    table, labels = GAMES[game]().start(), locale(language)["button"]
    assert buttons(posts(table)[-1].draw()) == [labels["open"], labels["show_more"]]
    table.wait(45)
    assert buttons(posts(table)[-1].draw()) == [labels["open"], labels["skip_leader"]]
    table.do(moves.SkipLeader(table.guesser(BLUE), table.game.turn))


@pytest.mark.parametrize("opens_after", [0, 30])
def test_skip_leader_also_comes_45_seconds_after_one_is_ready_while_the_other_reads(opens_after):
    slam, splitting = Table(6).start(), split.Table().deal()
    present, absent = splitting.describers
    slam.ready(ORANGE)
    splitting.ready(present)
    for table, screens, reader in (
        (slam, SCREENS, slam.leader(BLUE)),
        (splitting, SPLIT_SCREENS, absent),
    ):
        table.wait(opens_after)
        table.do(moves.Look(reader))
        offered = []
        for seconds in (44 - opens_after, 1, 44):
            table.wait(seconds)
            offered.append(say("button.skip_leader") in buttons(posts(table, screens)[-1].draw()))
        assert offered == [False, True, True]
        table.do(moves.SkipLeader(table.host, table.game.turn))
        assert say("button.skip_leader") not in buttons(posts(table, screens)[-1].draw())


def test_splits_table_never_has_more_than_three_buttons():
    table, seen = split.in_round(players=12), []
    for step in (
        lambda: None,
        lambda: table.chat(table.guessers[0], "sunflower"),
        lambda: table.wait(PICK_SECONDS),
        lambda: table.wait(45),
    ):
        step()
        seen.append(len(buttons(posts(table, SPLIT_SCREENS)[-1].draw())))
    assert seen == [2, 2, 2, 3]


@pytest.mark.parametrize("game", GAMES)
def test_a_live_board_is_tiles_in_headings_with_no_symbol_but_the_pointer(game):
    table = GAMES[game]().start().begin_round("yellow plant / food!")
    if ORANGE in table.game.roster.teams:
        table.say(ORANGE, "pizza")
    if game == "private boards":
        board = panel(table, table.guesser(BLUE))
    else:
        board = posts(table, channel=table.game.venue.room(BLUE))[-1].draw()
    text = text_of(board)
    assert re.findall("^#+ (.*)", text, re.MULTILINE) == ["`YELLOW` `PLANT`", "👉\xa0`FOOD`"]
    assert [sign for sign in text if unicodedata.category(sign) == "So"] == ["👉"]
    parts = board.to_components()[0]["components"]
    assert (parts[1]["type"], parts[1]["divider"]) == (14, True)


def test_two_boards_of_any_number_of_rows_fit_one_message():
    board = Board(tuple((f"card{number}",) for number in range(100)))
    both = screen(*live_board("one", board), *live_board("other", board), "guesses")
    assert both.total_children_count <= 40 - 5
    assert str(both.to_components()).count("`CARD") == 200
