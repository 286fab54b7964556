"""Messages in a game's channels, and channels that disappear."""

from contextlib import suppress

import discord
from discord.ext import commands

from wordslam.games.course import Ending
from wordslam.games.moves import Chat, Close
from wordslam.games.people import Actor
from wordslam.games.rules import must_delete
from wordslam_cogs.base import GameCog


class Listening(GameCog):
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        channel, author = message.channel.id, message.author
        table = message.guild and self.services.tables.at(message.guild.id, channel)
        if not table or table.game.ending:
            return
        self.services.courier.saw_message(table, channel, message.id)
        if author.bot or message.is_system() or not table.game.roster.get(author.id):
            return
        chat = Chat(Actor(author.id, author.display_name), channel, message.content)
        hush = must_delete(table.game, chat)
        # Nothing is awaited before this, so the first guess received is the first judged.
        table.tell(chat)
        if hush and self._may_delete(message):
            with suppress(discord.NotFound, discord.Forbidden):
                await message.delete()

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._lost(event.guild_id, event.thread_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._lost(channel.guild.id, channel.id)

    def _lost(self, guild: int, channel: int) -> None:
        if table := self.services.tables.at(guild, channel):
            table.tell(Close(Ending.CHANNEL_DELETED))

    @staticmethod
    def _may_delete(message: discord.Message) -> bool:
        # A thread that is not cached has no known permissions; then Discord decides.
        channel, guild = message.channel, message.guild
        if guild is None or isinstance(channel, discord.PartialMessageable):
            return True
        return channel.permissions_for(guild.me).manage_messages
