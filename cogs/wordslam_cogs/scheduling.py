"""Starts the loop of things that are due, and tells it of servers that are back."""

import discord
from discord.ext import commands

from wordslam_cogs.base import GameCog


class Scheduling(GameCog):
    async def cog_unload(self) -> None:
        await self.services.schedule.close()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        # discord.py does not announce every server that it finds at the start.
        self.services.schedule.server_is_back(None)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_available(self, guild: discord.Guild) -> None:
        self.services.schedule.server_is_back(guild.id)
