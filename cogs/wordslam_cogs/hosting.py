"""Opening a lobby, whatever the game."""

import discord

from wordslam.delivery import permissions
from wordslam.games.people import Seated
from wordslam.games.refusal import Refusal, Why
from wordslam.games.rules import Game
from wordslam.games.venue import Venue
from wordslam.packs import bundled
from wordslam.screens.text import lines
from wordslam.store import rooms
from wordslam.store.database import Database
from wordslam.tables.table import Table
from wordslam_cogs.base import Services, text_channel


async def venue_for(db: Database, home: int) -> Venue:
    """Where a team game opened in this channel is played."""
    mapped = await rooms.mapped(db, home)
    return Venue(home, mapped, threads=not mapped)


def default_packs(services: Services, guild_id: int) -> tuple[str, ...]:
    chosen = services.servers.chosen(guild_id).slam.packs
    return chosen or (bundled.classic(services.dispatcher.language(guild_id)),)


def returning(services: Services, interaction: discord.Interaction, earlier: Table) -> list[Seated]:
    """Who of an earlier game comes along to the next: those who are free, if one of them asks."""
    roster = earlier.game.roster
    return [
        player
        for player in (roster.players if roster.get(interaction.user.id) else ())
        if not services.tables.seat_of(earlier.guild_id, player.id) and not player.is_erased
    ]


async def open_lobby(services: Services, interaction: discord.Interaction, lobby: Game) -> None:
    home = text_channel(interaction)
    if blocked := missing_permissions(home.guild, lobby.venue):
        raise blocked
    table = await services.tables.open(interaction.id, home.guild.id, lobby)
    await services.dispatcher.answer_with_lobby(interaction, table)


def missing_permissions(guild: discord.Guild, venue: Venue) -> Refusal | None:
    problems = permissions.problems(guild, venue)
    return Refusal(Why.MISSING_PERMISSIONS, problems=lines(*problems)) if problems else None
