"""Passes on Discord's news of deleted channels, changed permissions and lost connections."""

import asyncio

import discord
from discord.ext import commands

from wordslam.delivery import channels
from wordslam.games.lifecycle import Halt
from wordslam.games.moves import Halted
from wordslam_cogs.base import GameCog

# Most connections are back in a second, and nothing is missed.
_PATIENCE_SECONDS = 10


class Faults(GameCog):
    async def cog_load(self) -> None:
        self._away: dict[int, asyncio.TimerHandle] = {}

    async def cog_unload(self) -> None:
        for timer in self._away.values():
            timer.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self.services.schedule.server_is_back(None)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        # discord.py does not announce the servers that were still queued when it stopped waiting.
        for guild in self.services.client.guilds:
            if guild.shard_id == shard and not guild.unavailable:
                self.services.dispatcher.catch_up(guild.id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.services.dispatcher.catch_up(guild.id)
        self.services.schedule.server_is_back(guild.id)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        if shard not in self._away:
            loop = asyncio.get_running_loop()
            self._away[shard] = loop.call_later(_PATIENCE_SECONDS, self._pause, shard)

    @commands.Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        if timer := self._away.pop(shard, None):
            timer.cancel()

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        # Unlike a resumed session, a new one does not bring the guesses that were missed.
        if timer := self._away.pop(shard, None):
            timer.cancel()
            self._pause(shard)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.services.dispatcher.lost(event.guild_id, event.thread_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.services.dispatcher.lost(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        # Commands do not work in an archived thread.
        if event.data["thread_metadata"]["archived"]:
            self.services.dispatcher.archived(event.guild_id, event.thread_id)

    @commands.Cog.listener()
    async def on_thread_update(self, before: discord.Thread, after: discord.Thread) -> None:
        await self.on_thread_join(after)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        """discord.py also sends this for a change to a thread that it has not cached."""
        table = self.services.tables.at(thread.guild.id, thread.id)
        if not table or table.game.venue.home != thread.id:
            return
        channels.remember(thread)
        if thread.locked:
            table.tell(Halted(Halt.THREAD_LOCKED))
        elif thread.archived:
            table.tell(Halted(Halt.THREAD_ARCHIVED))
        else:
            self.services.dispatcher.try_again(thread.guild.id)
            # Nothing was tried while it was locked, so its pause may be yet to be announced.
            self.services.dispatcher.changed(table)

    @commands.Cog.listener()
    async def on_member_update(self, before: object, after: discord.Member) -> None:
        if after == after.guild.me:
            self.services.dispatcher.try_again(after.guild.id)

    @commands.Cog.listener()
    async def on_guild_update(self, before: object, after: discord.Guild) -> None:
        self.services.dispatcher.try_again(after.id)

    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_guild_channel_update")
    async def permissions_changed(
        self, before: object, after: discord.abc.GuildChannel | discord.Role
    ) -> None:
        self.services.dispatcher.try_again(after.guild.id)

    def _pause(self, shard: int) -> None:
        for table in self.services.tables:
            guild = self.services.client.get_guild(table.guild_id)
            if guild and guild.shard_id == shard:
                table.tell(Halted(Halt.DISCONNECTED))
