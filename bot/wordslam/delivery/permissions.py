"""What the bot needs in each channel of a game."""

from collections import defaultdict
from collections.abc import Iterator

import discord

from wordslam.games.venue import Venue
from wordslam.screens.text import say

TO_POST = discord.Permissions(view_channel=True, send_messages=True)
_FOR_THREADS = discord.Permissions(create_private_threads=True, send_messages_in_threads=True)
# The bot can only grant what it holds, and players are granted the history.
_IN_MAPPED = TO_POST | discord.Permissions(read_message_history=True, manage_roles=True)
_HELPFUL = discord.Permissions(read_message_history=True, manage_messages=True, attach_files=True)
_CHANNELS_A_LINE = 10


def invite_link(application_id: int, *, mapped_channels: bool = False) -> str:
    wanted = TO_POST | _FOR_THREADS | _HELPFUL
    if mapped_channels:
        wanted |= _IN_MAPPED
    return discord.utils.oauth_url(application_id, permissions=wanted)


def problems(guild: discord.Guild, *venues: Venue) -> list[str]:
    """A line for each thing that stands in the way of games there."""
    needs: dict[int, discord.Permissions] = defaultdict(discord.Permissions)
    gone = {}
    for venue in venues:
        needs[venue.home] |= TO_POST | _FOR_THREADS if venue.threads else TO_POST
        for room in _mapped(venue):
            if guild.get_channel(room):
                needs[room] |= _IN_MAPPED
            else:
                gone[venue.home] = say("admin.gone", home=venue.home)
    alike = defaultdict(list)
    for channel, needed in needs.items():
        if lacking := _lacking(guild, channel, needed):
            alike[", ".join(say(f"permission.{name}") for name in lacking)].append(channel)
    missing = (
        say("admin.missing", channels=some, permissions=names)
        for names, channels in alike.items()
        for some in _mentions(channels)
    )
    return [*missing, *gone.values()]


def wishes(guild: discord.Guild, *venues: Venue) -> list[str]:
    """A line for each permission that is missing there, but that games can do without."""
    rooms = [room for venue in venues for room in _mapped(venue)]
    alike = defaultdict(list)
    for channel in dict.fromkeys([venue.home for venue in venues] + rooms):
        if guild.get_channel(channel):
            helpful = _HELPFUL & ~_IN_MAPPED if channel in rooms else _HELPFUL
            for name in _lacking(guild, channel, helpful):
                alike[name].append(channel)
    return [
        say(f"wish.{name}", permission=say(f"permission.{name}"), channels=some)
        for name, channels in alike.items()
        for some in _mentions(channels)
    ]


def may_attach(guild: discord.Guild, venue: Venue, channel_id: int) -> bool:
    channel = guild.get_channel(venue.home if venue.threads else channel_id)
    return channel is not None and channel.permissions_for(guild.me).attach_files


def is_adult(guild: discord.Guild, venue: Venue) -> bool:
    """Whether every channel of a game is age-restricted. Threads follow their parent."""
    channels = map(guild.get_channel, [venue.home] if venue.threads else venue.channels)
    return all(
        isinstance(channel, discord.TextChannel) and channel.is_nsfw() for channel in channels
    )


def _mapped(venue: Venue) -> list[int]:
    return [] if venue.threads else list(venue.rooms.values())


def _lacking(guild: discord.Guild, channel_id: int, needed: discord.Permissions) -> list[str]:
    if (channel := guild.get_channel(channel_id)) is None:
        return ["view_channel"]
    # A text channel's own method denies everything along with View Channel, which would have an
    # admin hunt for permissions that are already given.
    held = discord.abc.GuildChannel.permissions_for(channel, guild.me)
    # discord.py still lists View Channel under its old name.
    return [name.replace("read_messages", "view_channel") for name, on in needed & ~held if on]


def _mentions(channels: list[int]) -> Iterator[str]:
    for start in range(0, len(channels), _CHANNELS_A_LINE):
        yield ", ".join(f"<#{channel}>" for channel in channels[start : start + _CHANNELS_A_LINE])
