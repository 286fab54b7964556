"""Requests that both games take, passed to the one at the table."""

import discord

from wordslam.games.course import Gathering
from wordslam.games.people import Actor
from wordslam.games.venue import Team
from wordslam.screens.controls import Verb
from wordslam.tables.table import Table
from wordslam_cogs import hosting
from wordslam_cogs.base import Press, Services
from wordslam_cogs.slam import hosting as slam
from wordslam_cogs.slam import presses as slam_presses


async def join(
    services: Services, interaction: discord.Interaction, table: Table, team: Team | None = None
) -> None:
    await slam.join(services, interaction, table, team)


async def start(services: Services, interaction: discord.Interaction, table: Table) -> None:
    await slam.start(services, interaction, table)


async def answer(services: Services, press: Press, table: Table, by: Actor) -> None:
    await slam_presses.answer(services, press, table, by)


async def play_again(
    services: Services, interaction: discord.Interaction, table: Table, verb: str
) -> None:
    """Gather a finished game's players again: as they were, in new teams or for the other game."""
    current = services.tables.at(table.guild_id, table.game.venue.home)
    if current and isinstance(current.game, Gathering) and not current.game.ending:
        # Somebody else was first.
        await join(services, interaction, current)
        return
    players = hosting.returning(services, interaction, table)
    await slam.open_lobby(
        services, interaction, table.game.settings, players, shuffle=verb == Verb.RESHUFFLE
    )
