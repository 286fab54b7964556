"""Everything that exists, and the events that its changes cause."""

import asyncio
from collections import defaultdict
from itertools import count

from testkit.loopback.guilds import BOT, Channel, Guild, User
from testkit.loopback.messages import Message

MESSAGE_CONTENT_ALLOWED = 1 << 19


class World:
    def __init__(self):
        self.bot = User("wordslam", bot=True)
        self.application_flags = MESSAGE_CONTENT_ALLOWED
        self.add_app_scopes = ["applications.commands"]
        """What the Add App button installs. This is a new application's setting."""
        self.fetches_hidden_channels = False
        """Whether a channel that the bot cannot view is given, disguised, in place of a 403."""
        self.guilds = {}
        self.channels = {}
        self.interactions = {}
        """By token."""
        self.commands = []
        self.dispatch = lambda guild, event, data: None
        self.watchers = defaultdict(list)
        """By server: functions that are given each message as it is sent or edited."""
        self._waiting = defaultdict(list)
        self._guild_numbers = count(1 << 30)

    def add_guild(self, bot_permissions=BOT, locale="en-US", *, with_bot=True):
        """Successive servers fall to successive shards. Without the bot, one has its commands."""
        owner = User("Owner")
        guild = Guild(next(self._guild_numbers) << 22, owner, self.bot, bot_permissions, locale)
        guild.members = {user.id: user for user in (owner, self.bot)}
        if with_bot:
            self.guilds[guild.id] = guild
            self.dispatch(guild, "GUILD_CREATE", guild.payload())
        else:
            del guild.members[self.bot.id]
        return guild

    def add_channel(self, guild, name, parent=None, **settings):
        members = {self.bot.id} if parent else set()
        channel = Channel(guild, name, parent, members=members, **settings)
        self.channels[channel.id] = guild.channels[channel.id] = channel
        self.announce(channel, "CREATE")
        return channel

    def change(self, channel, **settings):
        for name, value in settings.items():
            setattr(channel, name, value)
        self.announce(channel, "UPDATE")

    def give_bot(self, guild, permissions):
        """Replace the permissions of the bot's role."""
        guild.bot_permissions = permissions
        role = guild.role_payload(guild.bot_role)
        self.dispatch(guild, "GUILD_ROLE_UPDATE", {"guild_id": str(guild.id), "role": role})

    def announce(self, channel, change):
        kind = "THREAD" if channel.parent else "CHANNEL"
        self.dispatch(channel.guild, f"{kind}_{change}", channel.payload())
        self.wake(channel.guild)

    def post(self, channel, author, body, files=None, viewer=None):
        message = Message(channel, author, viewer, nonce=body.get("nonce"))
        message.write(body, files or {})
        if channel.archived and not viewer:
            channel.archived = False
            self.announce(channel, "UPDATE")
        channel.messages[message.id] = message
        return self._shown(message, "MESSAGE_CREATE")

    def edit(self, message, body, files):
        message.write(body, files)
        return self._shown(message, "MESSAGE_UPDATE")

    def delete(self, *messages):
        channel = messages[0].channel
        where = {"channel_id": str(channel.id), "guild_id": str(channel.guild.id)}
        ids = [str(channel.messages.pop(message.id).id) for message in messages]
        if len(ids) > 1:
            self.dispatch(channel.guild, "MESSAGE_DELETE_BULK", {"ids": ids, **where})
        elif not messages[0].viewer:
            self.dispatch(channel.guild, "MESSAGE_DELETE", {"id": ids[0], **where})
        self.wake(channel.guild)

    async def until(self, guild, look, seconds=15):
        """What `look()` gives, once that is true. It is tried after each change in the server."""
        async with asyncio.timeout(seconds):
            while not (seen := look()):
                change = asyncio.get_running_loop().create_future()
                self._waiting[guild].append(change)
                await change
        return seen

    def wake(self, guild):
        for change in self._waiting.pop(guild, ()):
            if not change.done():
                change.set_result(None)

    def _shown(self, message, event):
        guild = message.channel.guild
        if not message.viewer and message.channel.permissions(self.bot).view_channel:
            self.dispatch(guild, event, message.payload())
        for watcher in self.watchers[guild]:
            watcher(message)
        self.wake(guild)
        return message
