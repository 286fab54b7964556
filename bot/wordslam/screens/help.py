"""Each game taught in one screen, and the explanation cards on a third."""

from collections.abc import Iterator
from enum import StrEnum, auto

from discord import ButtonStyle, ui

from wordslam.games.cards import Deck, Menu
from wordslam.screens.controls import Controls
from wordslam.screens.layout import screen
from wordslam.screens.text import lines, say
from wordslam.words.folding import fold

TURN_PAGE = "help"


class Topic(StrEnum):
    SLAM = auto()
    SPLIT = auto()
    CARDS = auto()


def help_page(topic: Topic, deck: Deck) -> ui.LayoutView:
    tabs = (
        Controls().button(
            TURN_PAGE,
            ButtonStyle.primary if tab is topic else ButtonStyle.secondary,
            detail=tab,
            label=say(f"topic.{tab}"),
        )
        for tab in Topic
    )
    cards = _cards(deck) if topic is Topic.CARDS else ()
    return screen(say(f"help.{topic}"), *cards, ui.ActionRow(*tabs))


def _cards(deck: Deck) -> Iterator[str]:
    for menu in Menu:
        cards = sorted(("/".join(card.words) for card in deck.cards if card.menu is menu), key=fold)
        yield lines(f"**{say(f'kind.{menu.kind}')} {say(f'menu.{menu}')}**", ", ".join(cards))
