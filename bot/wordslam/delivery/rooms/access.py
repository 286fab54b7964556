"""The ways in which letting a player into a team's room, or keeping them out, can fail."""

from enum import StrEnum, auto

import discord

from wordslam.delivery import members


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


async def permissions_of(user: int, channel: discord.abc.GuildChannel) -> discord.Permissions:
    """This costs a request, since members are not cached."""
    if member := await members.fetch(channel.guild, user):
        return channel.permissions_for(member)
    raise PlayerOutOfReach
