"""The kinds of channel in which a game can be opened, and finding one by its id."""

from enum import StrEnum, auto
from typing import TypeAlias

import discord

from wordslam.delivery.limits.timeouts import in_time
from wordslam.errors import Refusal
from wordslam.games.refusal import Why

Home: TypeAlias = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread
"""An announcement channel is a TextChannel too, and a forum post is a Thread."""

_MOST_REMEMBERED = 500
_threads: dict[int, discord.Thread] = {}


class Unsuitable(StrEnum):
    """Why a game cannot be played in a channel."""

    CANNOT_RESUME = auto()
    TEAM_THREAD = auto()
    NOT_IN_THREAD = auto()
    NOT_IN_SERVER = auto()


def home_of(interaction: discord.Interaction) -> Home:
    """The channel of an interaction, if a game can be opened there."""
    channel, guild = interaction.channel, interaction.guild
    if guild is None or not isinstance(channel, Home):
        raise Refusal(Why.WRONG_CHANNEL_TYPE)
    if isinstance(channel, discord.Thread):
        if is_team_thread(channel):
            raise Refusal(Unsuitable.TEAM_THREAD, channel=channel.parent_id)
        # Commands arrive from any private thread, but Discord announces only those with the bot.
        if channel.is_private() and not guild.get_thread(channel.id):
            raise Refusal(Unsuitable.NOT_IN_THREAD, bot=guild.me.id)
        remember(channel)
    return channel


def is_team_thread(thread: discord.Thread) -> bool:
    return thread.is_private() and thread.owner_id == thread.guild.me.id


def remember(thread: discord.Thread) -> None:
    """Have `find` know this thread. discord.py caches only those that are not archived."""
    _threads.pop(thread.id, None)
    _threads[thread.id] = thread
    if len(_threads) > _MOST_REMEMBERED:
        del _threads[next(iter(_threads))]


def find(guild: discord.Guild, channel_id: int) -> Home | None:
    channel = guild.get_channel_or_thread(channel_id)
    if channel is None and (thread := _threads.get(channel_id)) and thread.guild is guild:
        return thread
    return channel if isinstance(channel, Home) else None


async def fetch(guild: discord.Guild, channel_id: int) -> Home:
    """This asks Discord about a thread that is archived. Raises NotFound if it is deleted."""
    cached = guild.get_channel_or_thread(channel_id)
    channel = cached or await in_time(guild.fetch_channel(channel_id))
    assert isinstance(channel, Home)
    if isinstance(channel, discord.Thread):
        remember(channel)
    return channel


def governing(guild: discord.Guild, channel_id: int) -> discord.abc.GuildChannel | None:
    """The channel whose permissions and age restriction apply: for a thread, its parent."""
    channel = find(guild, channel_id)
    return channel.parent if isinstance(channel, discord.Thread) else channel
