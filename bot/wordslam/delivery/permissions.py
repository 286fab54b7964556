"""What the bot needs in each channel of a game, and what each kind of channel allows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

import discord
from discord import Permissions

from wordslam.delivery import channels
from wordslam.errors import Refusal
from wordslam.games.venue import Venue
from wordslam.screens.text import listed, say

TO_POST = Permissions(view_channel=True, send_messages=True)
TO_PLAY = TO_POST | Permissions(read_message_history=True)
"""What a player is granted in their team's mapped channel."""

_TO_POST_IN_THREAD = Permissions(view_channel=True, send_messages_in_threads=True)
_FOR_THREADS = _TO_POST_IN_THREAD | Permissions(create_private_threads=True)
_IN_MAPPED = TO_PLAY | Permissions(manage_roles=True)
_HELPFUL = Permissions(read_message_history=True, manage_messages=True, attach_files=True)
_CHANNELS_A_LINE = 10


def invite_link(application_id: int, *, mapped_channels: bool = False, roles: bool = False) -> str:
    wanted = TO_POST | _FOR_THREADS | _HELPFUL
    if mapped_channels:
        wanted |= _IN_MAPPED
    if roles:
        wanted |= Permissions(manage_roles=True)
    return discord.utils.oauth_url(application_id, permissions=wanted)


def may_read_chat(flags: discord.ApplicationFlags) -> bool:
    # Discord sets the first after a review, and the second for a bot too small to need one.
    return flags.gateway_message_content or flags.gateway_message_content_limited


def require_bot_in_server(interaction: discord.Interaction) -> None:
    """Discord's Add App button can install the commands without the bot."""
    if interaction.guild_id and interaction.client.get_guild(interaction.guild_id) is None:
        link = invite_link(interaction.application_id)
        raise Refusal(channels.Unsuitable.NOT_IN_SERVER, link=link)


def problems(guild: discord.Guild, *venues: Venue) -> list[str]:
    """A line for each thing that stands in the way of games there.

    Where the kind of channel has no private threads, nothing is asked for on their account.
    """
    needs: dict[int, Permissions] = defaultdict(Permissions)
    others = []
    for venue in venues:
        needs[venue.home] |= _to_post(guild, venue.home)
        if venue.threads and has_private_threads(guild, venue.home):
            needs[venue.home] |= _FOR_THREADS
        if is_locked(guild, venue.home):
            others.append(say("admin.locked", thread=venue.home))
        for room in _mapped(venue):
            if not (channel := guild.get_channel(room)):
                others.append(say("admin.gone", home=venue.home))
                continue
            needs[room] |= _IN_MAPPED
            # What is missing in the channel itself is named already.
            if withheld := TO_PLAY & _held(guild, room) & ~grantable(channel):
                others.append(say("admin.cannot_grant", channel=room, permissions=_named(withheld)))
    return [*_missing(guild, needs), *dict.fromkeys(others)]


def posting_problems(guild: discord.Guild, venue: Venue) -> list[str]:
    """A line for each thing that keeps the bot from writing where a running game is played."""
    known = [c for c in (venue.home, *_mapped(venue)) if channels.find(guild, c)]
    needs = {channel: _to_post(guild, channel) for channel in known}
    if venue.threads and venue.rooms and venue.home in needs:
        needs[venue.home] = needs[venue.home] | _TO_POST_IN_THREAD
    locked = [say("admin.locked", thread=venue.home)] if is_locked(guild, venue.home) else []
    return [*_missing(guild, needs), *locked]


def wishes(guild: discord.Guild, *venues: Venue) -> list[str]:
    """A line for each permission that is missing there, but that games can do without."""
    rooms = [room for venue in venues for room in _mapped(venue)]
    alike = defaultdict(list)
    for channel_id in dict.fromkeys([venue.home for venue in venues] + rooms):
        if not (channel := channels.governing(guild, channel_id)):
            continue
        helpful = _HELPFUL & ~_IN_MAPPED if channel_id in rooms else _HELPFUL
        if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
            # Without it, the history of a voice or stage chat cannot be read.
            helpful = helpful | Permissions(connect=True)
        for name in _names(helpful & ~_held(guild, channel_id)):
            alike[name].append(channel.id)
    return [
        say(f"wish.{name}", permission=say(f"permission.{name}"), channels=some)
        for name, lacking_in in alike.items()
        for some in _mentions(lacking_in)
    ]


def has_private_threads(guild: discord.Guild, channel_id: int) -> bool:
    """Whether this kind of channel has them at all. Only an ordinary text channel does."""
    channel = guild.get_channel(channel_id)
    return channel is not None and channel.type is discord.ChannelType.text


def can_have_threads(guild: discord.Guild, home_id: int) -> bool:
    """Whether the bot can give each team a private thread in this channel."""
    return has_private_threads(guild, home_id) and _held(guild, home_id) >= _FOR_THREADS


def slowmodes(guild: discord.Guild, *venues: Venue) -> dict[int, int]:
    """For each channel there that has slowmode, the seconds between two messages of a player."""
    return {
        channel: seconds
        for venue in venues
        for channel in venue.channels
        if (seconds := getattr(channels.find(guild, channel), "slowmode_delay", 0))
    }


def may_post(guild: discord.Guild, channel_id: int) -> bool:
    needed = _to_post(guild, channel_id)
    return _held(guild, channel_id) >= needed and not is_locked(guild, channel_id)


def may_attach(guild: discord.Guild, venue: Venue, channel_id: int) -> bool:
    return _held(guild, venue.home if venue.threads else channel_id).attach_files


def is_locked(guild: discord.Guild, channel_id: int) -> bool:
    """Whether this is a thread in which only moderators may write, and the bot is none."""
    thread = channels.find(guild, channel_id)
    locked = isinstance(thread, discord.Thread) and thread.locked
    return locked and not _held(guild, channel_id).manage_threads


def is_adult(guild: discord.Guild | None, venue: Venue) -> bool:
    """Whether every channel of a game is age-restricted."""
    ids = [venue.home] if venue.threads else venue.channels
    return all(is_age_restricted(guild, each) for each in ids)


def is_age_restricted(guild: discord.Guild | None, channel_id: int) -> bool:
    """A thread follows its parent. On a server that is not known, no channel is."""
    return guild is not None and getattr(channels.governing(guild, channel_id), "nsfw", False)


def grantable(channel: discord.abc.GuildChannel) -> Permissions:
    """What the bot may allow or deny in an overwrite: what it holds in the server or category."""
    me, category = channel.guild.me, channel.category
    return me.guild_permissions | (category.permissions_for(me) if category else Permissions())


def _mapped(venue: Venue) -> list[int]:
    return [] if venue.threads else list(venue.rooms.values())


def _to_post(guild: discord.Guild, channel_id: int) -> Permissions:
    in_thread = isinstance(channels.find(guild, channel_id), discord.Thread)
    return _TO_POST_IN_THREAD if in_thread else TO_POST


def _held(guild: discord.Guild, channel_id: int) -> Permissions:
    if (channel := channels.governing(guild, channel_id)) is None:
        return Permissions.none()
    # A text channel's own method denies everything along with View Channel, which would have an
    # admin hunt for permissions that are already given.
    return discord.abc.GuildChannel.permissions_for(channel, guild.me)


def _missing(guild: discord.Guild, needs: Mapping[int, Permissions]) -> Iterator[str]:
    alike = defaultdict(list)
    for channel_id, needed in needs.items():
        # A thread has no settings of its own, so the admin is sent to its parent.
        channel = channels.governing(guild, channel_id)
        lacking = needed & ~_held(guild, channel_id) if channel else Permissions(view_channel=True)
        if lacking:
            alike[_named(lacking)].append(channel.id if channel else channel_id)
    for names, lacking_in in alike.items():
        for some in _mentions(lacking_in):
            yield say("admin.missing", channels=some, permissions=names)


def _names(permissions: Permissions) -> list[str]:
    # discord.py still lists View Channel under its old name.
    return [name.replace("read_messages", "view_channel") for name, on in permissions if on]


def _named(permissions: Permissions) -> str:
    return listed(say(f"permission.{name}") for name in _names(permissions))


def _mentions(channel_ids: list[int]) -> Iterator[str]:
    for some in discord.utils.as_chunks(dict.fromkeys(channel_ids), _CHANNELS_A_LINE):
        yield listed(f"<#{channel}>" for channel in some)
