"""Messages in a game's channels."""

import discord
from discord.ext import commands

from wordslam.games.moves import Chat, MessageDeleted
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
        dispatcher = self.services.dispatcher
        plays = not author.bot and not message.is_system() and table.game.roster.get(author.id)
        dispatcher.saw_message(table, channel, message.id, idle=not plays and not author.bot)
        if not plays:
            return
        media = bool(
            message.attachments or message.stickers or message.message_snapshots or message.poll
        )
        chat = Chat(
            Actor(author.id, author.display_name), channel, message.content, media, message.id
        )
        if must_delete(table.game, chat):
            dispatcher.delete_chat(channel, message.id)
        # Nothing is awaited before this, so the first guess received is the first judged.
        table.tell(chat)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted(event.guild_id or 0, event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.guild_id or 0, event.channel_id, event.message_ids)

    def _deleted(self, guild_id: int, channel: int, messages: set[int]) -> None:
        self.services.dispatcher.saw_deletion(guild_id, channel, messages)
        if (table := self.services.tables.at(guild_id, channel)) and not table.game.ending:
            table.tell(MessageDeleted(frozenset(messages)))
