"""What the bot needs in each channel of a game."""

import discord

from wordslam.games.venue import Venue
from wordslam.screens.text import say

TO_POST = discord.Permissions(view_channel=True, send_messages=True)
_FOR_THREADS = discord.Permissions(create_private_threads=True, send_messages_in_threads=True)
# The bot can only grant what it holds, and players are granted the history.
_IN_MAPPED = TO_POST | discord.Permissions(read_message_history=True, manage_roles=True)
_HELPFUL = discord.Permissions(read_message_history=True, manage_messages=True, attach_files=True)


def invite_link(application_id: int, *, mapped_channels: bool = False) -> str:
    wanted = TO_POST | _FOR_THREADS | _HELPFUL
    if mapped_channels:
        wanted |= _IN_MAPPED
    return discord.utils.oauth_url(application_id, permissions=wanted)


def problems(guild: discord.Guild, venue: Venue) -> list[str]:
    """A line for each channel in which something stands in a game's way."""
    if venue.threads:
        needs = {venue.home: TO_POST | _FOR_THREADS}
    else:
        needs = {venue.home: TO_POST} | dict.fromkeys(venue.rooms.values(), _IN_MAPPED)
    found = []
    for channel_id, needed in needs.items():
        if (channel := guild.get_channel(channel_id)) is None:
            found.append(say("admin.gone"))
        elif lacking := [name for name, on in needed & ~channel.permissions_for(guild.me) if on]:
            # discord.py still lists View Channel under its old name.
            names = (name.replace("read_messages", "view_channel") for name in lacking)
            listed = ", ".join(say(f"permission.{name}") for name in names)
            found.append(say("admin.missing", channel=channel_id, permissions=listed))
    return list(dict.fromkeys(found))


def cannot_delete_in(guild: discord.Guild, venue: Venue) -> list[int]:
    channels = map(guild.get_channel, [venue.home] if venue.threads else venue.rooms.values())
    return [c.id for c in channels if c and not c.permissions_for(guild.me).manage_messages]


def may_attach(guild: discord.Guild, venue: Venue, channel_id: int) -> bool:
    channel = guild.get_channel(venue.home if venue.threads else channel_id)
    return channel is not None and channel.permissions_for(guild.me).attach_files


def is_adult(guild: discord.Guild, venue: Venue) -> bool:
    """Whether every channel of a game is age-restricted. Threads follow their parent."""
    channels = map(guild.get_channel, [venue.home] if venue.threads else venue.channels)
    return all(
        isinstance(channel, discord.TextChannel) and channel.is_nsfw() for channel in channels
    )
