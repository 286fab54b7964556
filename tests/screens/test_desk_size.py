"""The fullest desks stay within Discord's limits."""

from itertools import product

import pytest
from msgspec.structs import replace

from testkit.rules.slam import BLUE, ORANGE, Table
from wordslam.clues import typed_text
from wordslam.clues.arranging import Arrangement
from wordslam.clues.board import Board
from wordslam.clues.cards import Level, Word
from wordslam.games.slam import panel_views
from wordslam.games.slam.state import Proposal
from wordslam.languages import LANGUAGES, PLAYABLE
from wordslam.packs import bundled
from wordslam.packs.mixing import united_deck
from wordslam.screens.desk_controls import DECK_PAGE, MORE_PAGE
from wordslam.screens.languages import speaking
from wordslam.screens.slam import desk as slam_desk
from wordslam.screens.slam import panel

# Undocumented: discord-api-docs #8554, #7310 and #6965 report failures above about 10,170 bytes.
MOST_BYTES = 9_800
LONG = "𝔚" * 60


def parts(components):
    for component in components:
        yield component
        yield from parts(component.get("components", ()))


def stored_bytes(screen):
    def strings(item):
        return sum(len(value.encode()) + 2 for value in item.values() if isinstance(value, str))

    return sum(
        12 + strings(part) + sum(4 + strings(option) for option in part.get("options", ()))
        for part in parts(screen.to_components())
    )


def fullest_panels(deck):
    table = Table().start()
    table.ready(BLUE)
    card = panel_views.for_player(table.game, table.leader(BLUE).id)
    yield replace(card, deck=deck, words=(LONG,) * 6), None

    table.ready(ORANGE)
    cards = [card.words[0] for card in deck.cards]
    full = Board(tuple((card,) for card in cards), cards[-1])
    backs = tuple(card.words[-1] for card in deck.cards)
    desk = replace(
        panel_views.for_player(table.game, table.leader(BLUE).id),
        secret=Word(LONG, Level.EASY),
        deck=deck,
        cards=Arrangement(full, earlier=(Board((backs,)),)),
        guesses=(panel_views.Guessed(BLUE, LONG, close=True),) * 8,
        proposal=Proposal(ORANGE, 0),
    )
    yield from ((desk, page) for page in (None, DECK_PAGE, MORE_PAGE, cards[0]))
    far = " ".join(f"{number}{LONG}" for number in range(30))
    near = " ".join(word.text for word in bundled.load(bundled.classic(deck.language)).words[:30])
    for text, page in product((far, near), (None, MORE_PAGE)):
        offer = typed_text.interpret(text, deck, secret=None)
        yield replace(desk, cards=Arrangement(full, offer=offer)), page


@pytest.mark.parametrize("spoken", LANGUAGES)
@pytest.mark.parametrize("language", PLAYABLE)
def test_a_full_desk_of_mixed_packs_fits_a_message(language, spoken):
    names = (name for name in bundled.names() if name.endswith(f"-{language}"))
    deck = united_deck([bundled.load(name) for name in names])
    for view, page in fullest_panels(deck):
        with speaking(spoken):
            screen = panel.panel(10**9, view, page)
        assert stored_bytes(screen) <= MOST_BYTES
        assert len(list(parts(screen.to_components()))) <= 40
        assert screen.content_length() <= 4000


@pytest.mark.parametrize("language", PLAYABLE)
def test_the_desk_and_its_guesses_keep_to_what_fits_a_phone(language):
    table, pack = Table().start().begin_round(), bundled.load(bundled.classic(language))
    long_words = sorted((word.text for word in pack.words), key=len)[-200:-160]
    typed = typed_text.interpret(" ".join(long_words[:8]), pack.deck, secret=None)
    view = replace(
        panel_views.for_player(table.game, table.leader(BLUE).id),
        deck=pack.deck,
        cards=Arrangement(typed.board(pack.deck), offer=typed),
        guesses=tuple(
            panel_views.Guessed(team, w, False) for w in long_words for team in (BLUE, ORANGE)
        ),
    )
    with speaking(language):
        shown, below = panel.panel(1, view, None), slam_desk.guesses(view)
    [frame] = shown.to_components()
    text, *menus, buttons = frame["components"]
    assert len(text["content"].splitlines()) == 3
    assert [len(menu["components"]) for menu in menus] == [1] * 6
    assert len(buttons["components"]) == 4
    # Beside the menus and buttons, a phone has room for about 10 lines of 36 characters.
    assert shown.content_length() + below.content_length() <= 360
