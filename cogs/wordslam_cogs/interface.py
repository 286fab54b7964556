"""What each game's package of cogs provides, as `handlers.HANDLERS` and `commands.COG`."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Protocol

import discord

from wordslam.games.catalog import GAMES, Game, entry_of
from wordslam.games.people import Actor
from wordslam.games.venue import Team
from wordslam.screens.controls import MoveControls
from wordslam.tables.table import Table
from wordslam_cogs.base import GameCog, Press, Services


class GameHandlers(Protocol):
    controls: MoveControls

    async def open_again(
        self, interaction: discord.Interaction, earlier: Table, *, shuffle: bool
    ) -> None:
        """Open a lobby for the players of a finished game, which may have been another game."""

    async def join(
        self, interaction: discord.Interaction, table: Table, team: Team | None = None
    ) -> None: ...

    async def join_by_command(
        self, interaction: discord.Interaction, table: Table, team: Team | None
    ) -> str:
        """Gives what to tell the player, unless they have had an answer."""

    async def start(
        self, interaction: discord.Interaction, table: Table, *, by_command: bool = False
    ) -> None: ...

    async def press(self, press: Press, table: Table, by: Actor) -> None:
        """Answer one of the game's controls that is not among its `controls`."""


def handlers_of(services: Services, game: Game) -> GameHandlers:
    return _handlers(services, entry_of(game).name)


def handlers_after(services: Services, game: Game) -> GameHandlers:
    """That of the game which this one's ending offers for a change: the next in the list."""
    return _handlers(services, GAMES[(GAMES.index(entry_of(game)) + 1) % len(GAMES)].name)


def game_cogs() -> Sequence[type[GameCog]]:
    return [import_module(f"wordslam_cogs.{entry.name}.commands").COG for entry in GAMES]


def _handlers(services: Services, name: str) -> GameHandlers:
    make: Callable[[Services], GameHandlers] = import_module(
        f"wordslam_cogs.{name}.handlers"
    ).HANDLERS
    return make(services)
