"""What each game's package of screens provides, as `screens.SCREENS`."""

from collections.abc import Callable, Container, Iterator, Mapping
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Protocol

from discord import ui
from msgspec import Struct

from wordslam.clues.cards import Deck
from wordslam.games.catalog import Game, entry_of
from wordslam.screens.posts import Post


class Upkeep(Struct, frozen=True):
    """How to look after a panel that lasts for a whole game."""

    between_rounds: bool
    only_watched: bool
    """Its owner presses nothing on it, so they must be asked to before its token runs out."""
    may_move: bool
    """It can be sent anew at the bottom of the channel without closing a menu that is in use."""


class Panel(Struct, frozen=True):
    """One player's private screen."""

    draw: Callable[[str | None], ui.LayoutView]
    """Takes the page to open, if not the first."""
    redraw_key: tuple[object, ...] | None
    """Changes when it must be redrawn although its owner did nothing. None if it never must."""
    guesses: Callable[[], ui.LayoutView] | None = None
    """A second message, which is kept up to date in the background."""
    alerts: tuple[object, ...] = ()
    """Changes when the second message has news that cannot wait for more guesses."""
    upkeep: Upkeep | None = None
    asides: tuple[object, ...] = ()
    """What it shows that can wait a moment to be redrawn, such as the latest guesses."""


class Screens(Protocol):
    """One game at one moment, as each viewer may see it."""

    def posts(
        self, channel: int, *, reads_chat: bool, posted: Container[str] = ()
    ) -> Iterator[Post]:
        """The public messages that a channel should hold, oldest first, from the lobby on.

        Announcements that are `posted` may be left out, so that a long game is no slower.
        """

    def panel(self, user: int) -> Panel: ...

    def status(self) -> ui.LayoutView: ...

    def deck(self) -> Deck | None:
        """The explanation cards in play, if any."""

    def access(self, channel: int) -> Mapping[int, bool]:
        """For a team channel in use, whether each player may enter it. Empty for any other."""


class Shown(Protocol):
    """A game with the id that its controls carry."""

    @property
    def id(self) -> int: ...

    @property
    def game(self) -> Game: ...


def screens_of(table: Shown) -> Screens:
    screens: Screens = _module(entry_of(table.game).name).SCREENS(table.id, table.game)
    return screens


@cache
def _module(game: str) -> ModuleType:
    return import_module(f"wordslam.screens.{game}.screens")
