"""Split, as the commands and controls that all games share call on it."""

from collections.abc import Callable
from dataclasses import dataclass

import discord

from wordslam.games.people import Actor
from wordslam.games.split import state
from wordslam.games.split.settings import Length
from wordslam.games.venue import Team
from wordslam.screens.split.controls import CONTROLS
from wordslam.screens.text import say
from wordslam.tables.table import Table
from wordslam_cogs.base import Press, Services
from wordslam_cogs.interface import GameHandlers
from wordslam_cogs.split import hosting, presses


@dataclass
class SplitHandlers:
    services: Services
    controls = CONTROLS

    async def open_again(
        self, interaction: discord.Interaction, earlier: Table, *, shuffle: bool
    ) -> None:
        game = earlier.game
        if isinstance(game, state.Game):
            await hosting.open_lobby(self.services, interaction, game.length, game.packs, earlier)
        else:
            # After another game the evening is under way, and a classic game takes up to an hour.
            await hosting.open_lobby(self.services, interaction, Length.QUICK, earlier=earlier)

    async def join(
        self, interaction: discord.Interaction, table: Table, team: Team | None = None
    ) -> None:
        await hosting.join(self.services, interaction, table)

    async def join_by_command(
        self, interaction: discord.Interaction, table: Table, team: Team | None
    ) -> str:
        await self.join(interaction, table)
        return say("done.seated")

    async def start(
        self, interaction: discord.Interaction, table: Table, *, by_command: bool = False
    ) -> None:
        # The lobby's button never ends the writing, or a double tap would skip it.
        deal = by_command and isinstance(table.game, state.Writing)
        await (hosting.begin if deal else hosting.start)(self.services, interaction, table)

    async def press(self, press: Press, table: Table, by: Actor) -> None:
        await presses.answer(self.services, press, table, by)


HANDLERS: Callable[[Services], GameHandlers] = SplitHandlers
