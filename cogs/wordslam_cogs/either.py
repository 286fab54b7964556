"""Requests that both games take, passed to the one at the table."""

import discord

from wordslam.games.lifecycle import Gathering
from wordslam.games.people import Actor
from wordslam.games.split import state as split_state
from wordslam.games.split.settings import Length
from wordslam.games.venue import Team
from wordslam.screens.controls import Verb
from wordslam.tables.table import Table
from wordslam_cogs import hosting
from wordslam_cogs.base import Press, Services
from wordslam_cogs.slam import hosting as slam
from wordslam_cogs.slam import presses as slam_presses
from wordslam_cogs.split import hosting as split
from wordslam_cogs.split import presses as split_presses


async def join(
    services: Services, interaction: discord.Interaction, table: Table, team: Team | None = None
) -> None:
    if isinstance(table.game, split_state.Game):
        await split.join(services, interaction, table)
    else:
        await slam.join(services, interaction, table, team)


async def start(services: Services, interaction: discord.Interaction, table: Table) -> None:
    game = split if isinstance(table.game, split_state.Game) else slam
    await game.start(services, interaction, table)


async def answer(services: Services, press: Press, table: Table, by: Actor) -> None:
    presses = split_presses if isinstance(table.game, split_state.Game) else slam_presses
    await presses.answer(services, press, table, by)


async def play_again(
    services: Services, interaction: discord.Interaction, table: Table, verb: str
) -> None:
    """Gather a finished game's players again: as they were, in new teams or for the other game."""
    current = services.tables.at(table.guild_id, table.game.venue.home)
    if current and isinstance(current.game, Gathering) and not current.game.ending:
        # Somebody else was first.
        await join(services, interaction, current)
        return
    game, players = table.game, hosting.returning(services, interaction, table)
    if isinstance(game, split_state.Game):
        if verb == Verb.SWITCH_GAME:
            usual = slam.default_settings(services, table.guild_id)
            await slam.open_lobby(services, interaction, usual, players)
        else:
            await split.open_lobby(services, interaction, game.length, players)
    elif verb == Verb.SWITCH_GAME:
        # The evening is under way, and a classic game for a team game's table takes up to an hour.
        await split.open_lobby(services, interaction, Length.QUICK, players)
    else:
        shuffle = verb == Verb.RESHUFFLE
        await slam.open_lobby(services, interaction, game.settings, players, shuffle=shuffle)
