"""Messages in a game's channels."""

import logging

import discord
from discord.ext import commands

from wordslam.delivery import permissions
from wordslam.delivery.members import name_of
from wordslam.delivery.workers import PASSING_FAULTS
from wordslam.games.moves import Chat, MessageDeleted
from wordslam.games.people import Actor
from wordslam.games.rules import must_delete
from wordslam.screens.languages import speaking
from wordslam.screens.layout import NO_PINGS
from wordslam.screens.text import say
from wordslam.tables.table import now
from wordslam_cogs.base import GameCog
from wordslam_cogs.daily.choosing import language_so_far

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_HELP = 30
# The other types are Discord's own notices, such as that somebody has pinned a message.
_WRITTEN = (discord.MessageType.default, discord.MessageType.reply)


class Listening(GameCog):
    async def cog_load(self) -> None:
        self._helped_at: dict[int, float] = {}
        """The channels in which a mention has lately been answered."""

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        playing = self._hear(message)
        if self._asks_for_help(message, playing=playing):
            await self._help(message)

    def _hear(self, message: discord.Message) -> bool:
        """Pass a message on to the game of its channel. True if its author plays in that game."""
        channel, author, dispatcher = message.channel.id, message.author, self.services.dispatcher
        table = self.services.tables.at(message.guild.id, channel) if message.guild else None
        if table is None or table.game.ending:
            return False
        roster, by_person = table.game.roster, message.type in _WRITTEN and not author.bot
        seated = by_person and roster.get(author.id) is not None
        dispatcher.saw_message(table, channel, message.id, idle=not (seated or author.bot))
        if not (by_person and roster.hears(author.id)):
            return False
        by = Actor(author.id, name_of(author), username=author.name)
        media = message.attachments or message.stickers or message.message_snapshots or message.poll
        chat = Chat(by, channel, message.content, bool(media), message.id)
        if must_delete(table.game, chat):
            dispatcher.delete_chat(channel, message.id)
        # Nothing is awaited before this, so the first guess received is the first judged.
        table.tell(chat)
        return True

    def _asks_for_help(self, message: discord.Message, *, playing: bool) -> bool:
        """Somebody else's bot has its own answer to a mention, and a player's may be a guess."""
        me = self.services.client.user
        if message.author.bot or not (
            me and self.services.own_bot and me.id in message.raw_mentions
        ):
            return False
        return not playing or len(message.content.split()) == 1

    async def _help(self, message: discord.Message) -> None:
        guild, channel = message.guild, message.channel
        if not guild or not permissions.may_post(guild, channel.id):
            return
        since = now() - _SECONDS_BETWEEN_HELP
        self._helped_at = {each: at for each, at in self._helped_at.items() if at > since}
        if channel.id in self._helped_at:
            return
        self._helped_at[channel.id] = now()
        with speaking(await self._language_in(guild.id, channel.id)):
            try:
                await channel.send(say("game.mentioned"), allowed_mentions=NO_PINGS)
            except PASSING_FAULTS as error:
                log.warning("A mention in channel %d was not answered: %s", channel.id, error)

    async def _language_in(self, guild: int, channel: int) -> str:
        """A message does not tell its author's, so this goes by what has been played."""
        services = self.services
        await services.tables.recall_latest(guild, channel)
        if table := services.tables.at(guild, channel):
            return services.language.of(table)
        return services.language.about(guild, await language_so_far(services, guild))

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.guild_id or 0, event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.guild_id or 0, event.channel_id, event.message_ids)

    async def _deleted(self, guild_id: int, channel: int, messages: set[int]) -> None:
        services = self.services
        services.dispatcher.saw_deletion(guild_id, channel, messages)
        by_command = (id for shown, id in services.shown_guesses if shown in messages)
        deleted = MessageDeleted(frozenset({*messages, *by_command}))
        # The guess that won a game is quoted in its last result.
        await services.tables.recall_latest(guild_id, channel)
        for table in services.tables.using(guild_id, channel):
            table.tell(deleted)
