"""Which clues may be shown, where and to whom."""

import discord

from wordslam.clues.cards import Word
from wordslam.delivery import channels
from wordslam.errors import Refusal
from wordslam.games.left import LeftClue, LeftWhy
from wordslam.store import left_clues
from wordslam.tables.table import now
from wordslam.words.languages import word_key, word_keys
from wordslam_cogs.base import Services, home_channel, is_adult


def require_adult(interaction: discord.Interaction, *, needed: bool) -> None:
    if needed and not is_adult(interaction):
        raise Refusal(LeftWhy.ADULT_CLUE)


async def why_not(
    services: Services, guild: int, word: Word, language: str, *, own: bool
) -> LeftWhy | None:
    """An admin may forbid a word at any time, so this is asked again before each use."""
    if own and not services.servers.chosen(guild).own_words:
        return LeftWhy.OWN_WORDS_OFF
    blocked = word_keys((await services.library.blocklist.words(guild)).values(), language)
    return LeftWhy.WORD_BLOCKED if word_key(word.text, language) in blocked else None


async def is_forbidden(services: Services, left: LeftClue) -> bool:
    word, language = left.clue.word, left.clue.deck.language
    return bool(await why_not(services, left.guild_id, word, language, own=left.clue.own))


async def next_clue(services: Services, interaction: discord.Interaction) -> LeftClue | None:
    """One that the caller has not tried, and that may be shown to them here."""
    home, member = home_channel(interaction), interaction.user
    for left in await left_clues.open_to(services.db, home.guild.id, member.id):
        can_see = left.channel_id == home.id or _can_see(member, left.channel_id)
        if can_see and left.is_open(now()) and (is_adult(interaction) or not left.clue.adult):
            return left
    return None


def _can_see(member: discord.User | discord.Member, channel_id: int) -> bool:
    if not isinstance(member, discord.Member):
        return False
    channel = channels.find(member.guild, channel_id)
    # The bot is not told who is in a private thread.
    if isinstance(channel, discord.Thread) and channel.is_private():
        return False
    governing = channels.governing(member.guild, channel_id)
    return governing is not None and governing.permissions_for(member).view_channel
