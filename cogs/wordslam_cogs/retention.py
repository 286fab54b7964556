"""Data that expires.

A server that removes the bot has its games ended at once, and its data erased 30 days later. The
database's copy from before an upgrade goes after 14.
"""

import asyncio
import logging
from pathlib import Path

import discord
from discord.ext import commands

from wordslam.games.lifecycle import Ending
from wordslam.games.moves import Close
from wordslam.store import erasure, upgrade_copies
from wordslam.tables.table import now
from wordslam_cogs.base import GameCog

log = logging.getLogger(__name__)

_KEEP_SECONDS = 30 * 24 * 60 * 60


class Retention(GameCog):
    async def cog_load(self) -> None:
        self._reviews = self.workers(self._review)
        self._waiting: set[int] = set()
        self.workers(_expire_copies).schedule(self.services.db.path)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Servers may have come and gone while the bot was away."""
        db = self.services.db
        missing = {guild for guild in await erasure.stored_servers(db) if not self._is_in(guild)}
        for guild in missing | await erasure.removed_servers(db):
            self._reviews.schedule(guild)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._reviews.schedule(guild.id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_return(self, guild: discord.Guild) -> None:
        if guild.id in self._waiting:
            self._reviews.schedule(guild.id)

    def _is_in(self, guild: int) -> bool:
        # A server that is unavailable in an outage stays in the cache.
        return self.services.client.get_guild(guild) is not None

    async def _review(self, guild: int) -> float | None:
        services = self.services
        if not services.client.is_ready():
            # Until every shard has reported, a missing server says nothing.
            return None
        if self._is_in(guild):
            await erasure.mark_back(services.db, guild)
            self._waiting.discard(guild)
            # Games that ended with the removal have yet to say so, and to give their channels back.
            for table in services.tables.of(guild):
                services.dispatcher.changed(table)
            return None
        self._waiting.add(guild)
        due = await erasure.mark_removed(services.db, guild, now()) + _KEEP_SECONDS
        for table in services.tables.running(guild):
            table.tell(Close(Ending.BOT_REMOVED))
        if (left := due - now()) > 0:
            return left
        await services.tables.drop(guild)
        await erasure.erase_server(services.db, guild)
        services.servers.drop(guild)
        services.rooms.drop(guild)
        self._waiting.discard(guild)
        log.info("Erased the data of server %d, 30 days after it removed the bot.", guild)
        return None


async def _expire_copies(database: Path) -> float | None:
    return await asyncio.to_thread(upgrade_copies.delete_expired, database, now())
