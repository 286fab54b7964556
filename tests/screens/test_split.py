"""The largest screens fit Discord's limits, and every code has its line."""

import unicodedata

import pytest
from discord import ui
from msgspec.structs import replace

from testkit.rules.split import STOCK, Table, in_round
from wordslam.delivery.posts.plain_message import text_of
from wordslam.games import moves
from wordslam.games.people import Actor
from wordslam.games.split import moves as do
from wordslam.games.split import views, word_lists
from wordslam.games.split.cards import Card, Colour
from wordslam.games.split.events import News, Outcome
from wordslam.games.split.lobby import regroup
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.settings import Length
from wordslam.languages import LANGUAGES
from wordslam.screens.languages import locale, speaking
from wordslam.screens.split import lobby, panel, posts
from wordslam.screens.split import writing as writing_screens
from wordslam.screens.split.controls import CONDITIONS_PAGE
from wordslam.words.clues import Foul

PEOPLE = [Actor(10**18 + number, f"{number:W>32}") for number in range(12)]


def check_every_screen(game):
    view = views.public(game)
    screens = [lobby.status(1, view)]
    for post in posts.posts(1, view, reads_chat=False):
        screens.append(screen := post.draw())
        if post.pings:
            # It is sent as ordinary text, with rows of buttons.
            items = list(screen.walk_children())
            text = "\n\n".join(item.content for item in items if isinstance(item, ui.TextDisplay))
            assert text.startswith(f"<@{post.pings[0]}>")
            assert len(text.encode("utf-16-le")) // 2 <= 2000
            assert sum(isinstance(item, ui.ActionRow) for item in items) <= 5
            assert not any(isinstance(item, ui.Select) for item in items)
    for page in (None, CONDITIONS_PAGE):
        screens += [panel.panel(1, views.for_player(game, p.id), page) for p in PEOPLE]
    for screen in screens:
        assert screen.content_length() <= 4000
        assert screen.total_children_count <= 40


def extremes():
    """Twelve players with the longest names, words, clues and hands, and 50 packs."""
    table = Table()
    table.host = PEOPLE[0]
    packs = tuple(f"{number:w>32}" for number in range(50))
    table.game = replace(table.game, roster=regroup(table.host, PEOPLE), packs=packs)
    yield table.game
    table.start()
    for player in PEOPLE[1:]:
        table.write(player, (f"{player.id}{'*w' * 19}{number:03}" for number in range(40)))
        for colour in [*Colour, *Colour][:14]:
            table.do(do.AddDot(player, colour))
    yield table.game

    table.do(do.Begin(table.host, STOCK))
    hoard = tuple(Card("old", colour) for colour in Colour for _ in range(3))
    players = tuple(replace(player, cards=hoard) for player in table.game.roster.players)
    table.game = replace(table.game, roster=replace(table.game.roster, players=players))
    yield table.game
    table.wait(45)
    yield table.game
    yield table.ready().game
    first, second = table.begin_round()
    for describer in (first, second) * 3:
        table.chat(describer, "𠀀_" * 2000)
    table.chat(second, "", media=True)
    yield table.do(moves.PauseGame(first)).do(moves.Resume(first)).game
    table.chat(second, "", media=True)
    yield table.do(moves.UndoResult(table.host)).do(moves.TheySaidIt(first)).game
    # So large a hand matches whatever is drawn, many times over.
    yield table.do(moves.TheySaidIt(first, table.guessers[0].id)).game
    yield table.do(moves.Stop(table.host)).game


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_screens_fit_and_each_ping_starts_with_whom_it_calls(language):
    with speaking(language):
        for game in extremes():
            check_every_screen(game)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_symbol_means_a_cards_colour_and_nothing_else(language):
    colours = set("".join(locale(language)["colour_symbol"].values()))
    with speaking(language):
        for game in (game for game in extremes() if not (game.ending or game.pause)):
            view = views.public(game)
            screens = [post.draw() for post in posts.posts(1, view, reads_chat=True)]
            public = "".join(map(text_of, screens))
            screens += [panel.panel(1, views.for_player(game, p.id)) for p in PEOPLE]
            shown = "".join(map(text_of, screens))
            assert {sign for sign in shown if unicodedata.category(sign) == "So"} <= colours
            assert view.round or colours.isdisjoint(public), "a symbol stands for a player"


@pytest.mark.parametrize(("players", "advised"), [(5, False), (6, True)])
def test_the_lobby_recommends_quick_where_classic_takes_over_half_an_hour(players, advised):
    for length in Length:
        screen = text_of(lobby.lobby(1, views.public(Table(players, length).game)))
        assert ("A **quick** one" in screen) == (advised and not length.quick)


def test_a_panel_marks_the_card_in_play_that_its_player_needs():
    table = in_round()
    red, blue = (describer.name for describer in table.describers)
    guesser = table.guessers[0]

    def marked(holds, wants):
        table.give(guesser, holds, wants)
        text = text_of(panel.panel(1, views.for_player(table.game, guesser.id)))
        return [line for line in text.splitlines() if "'s " in line]

    assert marked("", "GGG GGY GYY") == []
    assert marked("", "GGB GGY GYY") == [f"{blue}'s 🟦 helps."]
    assert marked("GG", "GGR GYY YYY") == [f"**{red}'s 🔴 scores!**"]


def test_won_conditions_stay_in_view_and_results_name_only_those_who_have_scored():
    table = in_round()
    guesser = table.guessers[0]
    table.give(guesser, "BGY", wants="RBG YYY GGG", next_up="BBB")
    table.chat(guesser, "sunflower")
    _, result, _ = (
        text_of(post.draw()) for post in posts.posts(1, views.public(table.game), reads_chat=True)
    )
    assert result.endswith(f"Score: {guesser.name}\xa01")
    assert "· 1 point (🔴🟦💚) · holds\xa0🍋" in text_of(lobby.status(1, views.public(table.game)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_list_full_of_flaws_is_reported_in_one_message(language):
    text = "\n".join([*["x" * 61] * 20, *["!" * 30] * 30, *(f"{n:w>24}" for n in range(60))])
    with speaking(language):
        report = writing_screens.unused(
            word_lists.read(text, (), Length.QUICK).unused, Length.QUICK
        )
    assert len(report) <= 2000
    assert report.count("\n- ") == 3


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("section", "codes"),
    [
        ("refusal", SplitWhy),
        ("split_news", set(News) - {News.FOUL_UNDONE}),
        ("split_news_by", {News.PASSED_OVER, News.SITS_OUT, News.FOUL_UNDONE}),
        ("split_outcome", Outcome),
        ("split_foul", Foul),
        ("split_flaw", word_lists.Flaw),
        ("colour", Colour),
    ],
)
def test_every_code_has_a_line(language, section, codes):
    assert set(locale(language)[section]) >= set(codes)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_colour_has_a_name_and_a_symbol_of_its_own(language):
    for section in ("colour", "colour_symbol"):
        assert len({locale(language)[section][colour] for colour in Colour}) == 12
