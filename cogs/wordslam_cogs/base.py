"""What every cog works with, and how an interaction finds its game."""

from dataclasses import dataclass, field

import discord
from discord.ext import commands

from wordslam.delivery.courier import Courier
from wordslam.games.refusal import Refusal, Why
from wordslam.games.slam.actions import Look
from wordslam.games.slam.roster import Actor
from wordslam.games.slam.settings import Venue
from wordslam.store.database import Database
from wordslam.tables.registry import Tables
from wordslam.tables.table import Table


@dataclass(frozen=True)
class Services:
    db: Database
    tables: Tables
    courier: Courier
    starting: set[Table] = field(default_factory=set)
    """Threads take a moment to make, in which Start can be pressed again."""


class GameCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services

    def find(self, interaction: discord.Interaction) -> tuple[Table, Actor]:
        """The game of this channel, and the caller as its rules know them."""
        guild, channel = place(interaction)
        table = self.services.tables.at(guild, channel)
        seat = self.services.tables.seat_of(guild, interaction.user.id)
        if seat and (table is None or table.game.ending):
            raise Refusal(Why.GAME_ELSEWHERE, channel=seat.game.venue.home)
        if table is None:
            raise Refusal(Why.NO_GAME)
        return table, actor(interaction, table.game.venue)

    async def open_panel(self, interaction: discord.Interaction, table: Table, by: Actor) -> None:
        await table.submit(Look(by))
        self.services.courier.readmit(table, by.id)
        await self.services.courier.desks.show(interaction, table)


def place(interaction: discord.Interaction) -> tuple[int, int]:
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal(Why.WRONG_CHANNEL_TYPE)
    return interaction.guild_id, interaction.channel_id


def text_channel(interaction: discord.Interaction) -> discord.TextChannel:
    channel = interaction.client.get_channel(place(interaction)[1])
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise Refusal(Why.WRONG_CHANNEL_TYPE)
    return channel


def actor(interaction: discord.Interaction, venue: Venue) -> Actor:
    may = interaction.permissions
    return Actor(
        interaction.user.id,
        interaction.user.display_name,
        moderator=may.manage_guild or may.manage_messages,
        sees_both=may.administrator or (venue.threads and may.manage_threads),
    )
