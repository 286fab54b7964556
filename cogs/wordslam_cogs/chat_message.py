"""What a game needs to know of a message, from discord.py's object or from Discord's payload."""

from typing import NamedTuple, Self

import discord

from wordslam.games.people import Actor
from wordslam.private_api import Payload
from wordslam.words.visible import visible
from wordslam_cogs.base import name_of

_WRITTEN = (discord.MessageType.default.value, discord.MessageType.reply.value)
_MEDIA = ("attachments", "sticker_items", "message_snapshots", "poll")


class ChatMessage(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    author: Actor
    by_bot: bool
    is_written: bool
    """False for Discord's own notices, such as that somebody has pinned a message."""
    text: str
    has_media: bool

    @classmethod
    def of(cls, message: discord.Message) -> Self:
        assert message.guild is not None
        author = message.author
        media = message.attachments or message.stickers or message.message_snapshots or message.poll
        return cls(
            message.id,
            message.guild.id,
            message.channel.id,
            Actor(author.id, name_of(author), username=author.name),
            author.bot,
            message.type.value in _WRITTEN,
            message.content,
            bool(media),
        )

    @classmethod
    def read(cls, payload: Payload) -> Self:
        """As `of`. Guesses are most of the traffic, and discord.py's object is slow to make."""
        user = payload["author"]
        name = payload.get("member", {}).get("nick") or user.get("global_name") or user["username"]
        return cls(
            int(payload["id"]),
            int(payload["guild_id"]),
            int(payload["channel_id"]),
            Actor(int(user["id"]), visible(name) or user["username"], username=user["username"]),
            user.get("bot", False),
            payload["type"] in _WRITTEN,
            payload["content"],
            any(map(payload.get, _MEDIA)),
        )
