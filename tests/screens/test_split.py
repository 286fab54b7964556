"""The largest screens fit Discord's limits, and every code has its line."""

import pytest
from msgspec.structs import replace

from testkit.rules.split import STOCK, Table
from wordslam.games import moves
from wordslam.games.people import Actor
from wordslam.games.split import moves as do
from wordslam.games.split import views, word_lists
from wordslam.games.split.cards import Card, Colour
from wordslam.games.split.events import News, Outcome
from wordslam.games.split.lobby import regroup
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.settings import Length
from wordslam.screens.languages import LANGUAGES, locale, speaking
from wordslam.screens.split import lobby, panel, posts
from wordslam.screens.split import writing as writing_screens
from wordslam.screens.split.controls import WHO_PAGE
from wordslam.words.clues import Foul

PEOPLE = [Actor(10**18 + number, f"{number:W>32}") for number in range(12)]


def check_every_screen(game):
    view = views.public(game)
    screens = [post.draw() for post in posts.posts(1, view, reads_chat=False)]
    screens.append(lobby.status(1, view))
    screens += [panel.panel(1, views.for_player(game, p.id), WHO_PAGE) for p in PEOPLE]
    for screen in screens:
        assert screen.content_length() <= 4000
        assert screen.total_children_count <= 40


@pytest.mark.parametrize("language", LANGUAGES)
def test_twelve_players_with_the_longest_names_words_and_hands(language):
    table = Table()
    table.host = PEOPLE[0]
    table.game = replace(table.game, roster=regroup(table.host, PEOPLE))
    with speaking(language):
        check_every_screen(table.game)
        table.start()
        for player in PEOPLE[1:]:
            words = (f"{player.id}{'*w' * 19}{number:03}" for number in range(40))
            table.do(do.Write(player, "\n".join(words)))
            for colour in [*Colour, *Colour][:14]:
                table.do(do.AddDot(player, colour))
        check_every_screen(table.game)

        table.do(do.Begin(table.host, STOCK))
        hoard = tuple(Card("old", colour) for colour in Colour for _ in range(10))
        players = tuple(replace(player, cards=hoard) for player in table.game.roster.players)
        table.game = replace(table.game, roster=replace(table.game.roster, players=players))
        check_every_screen(table.game)
        first, _ = table.begin_round()
        check_every_screen(table.game)
        # So large a hand matches whatever is drawn, a dozen times over.
        table.do(moves.TheySaidIt(first, table.guessers[0].id))
        check_every_screen(table.game)
        check_every_screen(table.do(moves.Stop(table.host)).game)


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
        ("split_news", News),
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
