"""Word Slam, as the commands and controls that all games share call on it."""

from collections.abc import Callable
from dataclasses import dataclass

import discord

from wordslam.games.people import Actor
from wordslam.games.slam import moves as do
from wordslam.games.slam import state
from wordslam.games.venue import Team
from wordslam.screens.layout import team_name
from wordslam.screens.slam.controls import CONTROLS
from wordslam.screens.text import say
from wordslam.tables.table import Table
from wordslam_cogs.base import Press, Services
from wordslam_cogs.interface import GameHandlers
from wordslam_cogs.slam import hosting, presses, runs


@dataclass
class SlamHandlers:
    services: Services
    controls = CONTROLS

    async def open_again(
        self, interaction: discord.Interaction, earlier: Table, *, shuffle: bool
    ) -> None:
        services, game = self.services, earlier.game
        if isinstance(game, state.Match) and not game.rules.has_lobby:
            await runs.start_again(services, interaction, game)
            return
        usual = hosting.default_settings(services, earlier.guild_id, game.language)
        settings = game.next_settings if isinstance(game, state.Match) else usual
        await hosting.open_lobby(services, interaction, settings, earlier, shuffle=shuffle)

    async def join(
        self, interaction: discord.Interaction, table: Table, team: Team | None = None
    ) -> None:
        await hosting.join(self.services, interaction, table, team)

    async def join_by_command(
        self, interaction: discord.Interaction, table: Table, team: Team | None
    ) -> str:
        by = self.services.actor(interaction, table.game.venue)
        if table.game.roster.get(by.id) and not team and isinstance(table.game, state.Lobby):
            await table.submit(do.SwitchTeam(by))
        else:
            await self.join(interaction, table, team)
        roster = hosting.game_at(table).roster
        if not roster.format.rules.has_teams:
            return say("done.seated")
        return say("done.joined", team=team_name(roster.require(by.id).team))

    async def start(
        self, interaction: discord.Interaction, table: Table, *, by_command: bool = False
    ) -> None:
        await hosting.start(self.services, interaction, table)

    async def press(self, press: Press, table: Table, by: Actor) -> None:
        await presses.answer(self.services, press, table, by)


HANDLERS: Callable[[Services], GameHandlers] = SlamHandlers
