"""Reaching a team's room and its players, and the ways in which that can fail."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from typing import TypeAlias

import discord

from wordslam.delivery import codes, members
from wordslam.delivery.limits.timeouts import in_time

Room: TypeAlias = discord.TextChannel | discord.Thread


class Obstacle(StrEnum):
    """Selects the line that tells the players."""

    REFUSED = auto()
    TWO_FACTOR = auto()
    OWN_OVERWRITE = auto()


class PlayerOutOfReach(Exception):
    """The player has left the server, or cannot see the game's channel."""


class CannotManageRoom(Exception):
    """The bot may not decide who is in this room, and a new thread would be no better."""

    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle)
        self.obstacle = obstacle


class ThreadUnusable(Exception):
    """This thread cannot be reopened or cleared of opponents, but a new one would do."""


class RoomHidden(Exception):
    """The bot cannot view this channel, so Discord does not show it the real overwrites."""


async def fetch_room(client: discord.Client, channel_id: int) -> Room:
    # Not from the cache, which may still show overwrites that have just been put back.
    room = await in_time(client.fetch_channel(channel_id))
    assert isinstance(room, Room)
    # While a server is unavailable, discord.py does not know the bot's roles there.
    me = room.guild.me
    if isinstance(room, discord.TextChannel) and not (me and room.permissions_for(me).view_channel):
        raise RoomHidden
    return room


async def permissions_of(user: int, channel: discord.abc.GuildChannel) -> discord.Permissions:
    """This costs a request, since members are not cached."""
    if member := await members.fetch(channel.guild, user):
        return channel.permissions_for(member)
    raise PlayerOutOfReach


@contextmanager
def about_a_player() -> Iterator[None]:
    """Around a request in which Discord may not find the player, or else the room."""
    try:
        yield
    except discord.NotFound as error:
        if error.code == codes.UNKNOWN_CHANNEL:
            raise
        raise PlayerOutOfReach from error
