"""Each game taught in one screen, and the explanation cards on a third."""

from enum import StrEnum, auto

from discord import ButtonStyle, ui

from wordslam.clues.cards import Deck, Menu
from wordslam.screens.controls import Controls
from wordslam.screens.deck import card_list
from wordslam.screens.layout import screen
from wordslam.screens.text import say

TURN_PAGE = "help"


class Topic(StrEnum):
    """Each game by its name in the catalog, and the cards."""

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
    cards = [card_list(deck, menu) for menu in Menu] if topic is Topic.CARDS else ()
    return screen(say(f"help.{topic}"), *cards, ui.ActionRow(*tabs))
