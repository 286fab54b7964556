"""The explanation cards, as lists to read and as menus to pick from."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from discord import ComponentType, ui

from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Menu
from wordslam.private_api import Payload, prebuilt
from wordslam.screens.controls import Controls
from wordslam.screens.desk_controls import DeskVerb
from wordslam.screens.languages import spoken
from wordslam.screens.layout import in_menus
from wordslam.screens.text import lines, listed, say
from wordslam.words.folding import fold

_ROW, _SELECT = ComponentType.action_row.value, ComponentType.select.value
# Discord refuses a message of over about 10,000 bytes, so earlier cards get a shorter hint.
_FULL_HINTS = 6


def card_list(deck: Deck, menu: Menu, *, small: bool = False) -> str:
    """A menu's name and its cards. A two-word card is written `hand/foot`."""
    cards = sorted(("/".join(card.words) for card in deck.cards if card.menu is menu), key=fold)
    name, words = f"**{_name(menu)}**", listed(cards)
    return f"-# {name}: {words}" if small else lines(name, words)


def overview(deck: Deck) -> str:
    """The whole deck in small print."""
    return lines(say("card.deck"), *(card_list(deck, menu, small=True) for menu in Menu))


def hints(deck: Deck, board: Board) -> dict[str, str]:
    """What the menus say below the words of placed cards: what picking one does."""
    said, in_full = {}, say("desk.placed")
    for age, placed in enumerate(reversed(board.words)):
        for word in deck.card(placed).words:
            if word != placed:
                said[word] = say("desk.turns", card=placed.upper())
        said[placed] = in_full if age < _FULL_HINTS else "✓"
    return said


def menus(
    make: Controls,
    deck: Deck,
    menu: Menu,
    hints: Mapping[str, str] | None,
    offered: Sequence[str] = (),
) -> Iterator[ui.Item[ui.LayoutView]]:
    """One menu, or several where mixed packs have more words than one holds.

    Given `hints`, a two-word card that has none names its other side. The title names the cards
    of the menu that are `offered`. A desk is redrawn after every card and has 150 options, so
    they skip discord.py's classes, which saves 5% of the bot's CPU.
    """
    usual = _usual_options(deck, menu, spoken(), other_sides=hints is not None)
    for number, (title, options) in enumerate(usual):
        hinted = {w: _option(w, hint) for w, hint in (hints or {}).items() if w in options}
        if here := listed(word.upper() for word in offered if word in options):
            title = say("desk.menu_offers", title=title, cards=here)
        select = {
            "type": _SELECT,
            "custom_id": make.id(DeskVerb.PICK_CARD, f"{menu}{number}"),
            "placeholder": title,
            "options": list((options | hinted).values()),
        }
        yield prebuilt({"type": _ROW, "components": [select]})


def _name(menu: Menu) -> str:
    return say(f"menu.{menu}")


@lru_cache(maxsize=128)
def _usual_options(
    deck: Deck, menu: Menu, language: str, *, other_sides: bool
) -> list[tuple[str, dict[str, Payload]]]:
    """Each part of a menu as its title, and its options by word."""
    return [
        (title, {w: _option(w, _other_side(deck, w) if other_sides else None) for w in words})
        for title, words in _titled_words(deck, menu)
    ]


def _titled_words(deck: Deck, menu: Menu) -> list[tuple[str, Sequence[str]]]:
    parts = in_menus(sorted((w for c in deck.cards if c.menu is menu for w in c.words), key=fold))
    name = _name(menu)
    if len(parts) == 1:
        return [(name, parts[0])]
    return [(say("desk.menu_part", title=name, first=p[0], last=p[-1]), p) for p in parts]


def _other_side(deck: Deck, word: str) -> str | None:
    others = [other for other in deck.card(word).words if other != word]
    return say("desk.other_side", card=others[0].upper()) if others else None


def _option(word: str, hint: str | None) -> Payload:
    return {"label": word, "value": word} | ({"description": hint} if hint else {})
