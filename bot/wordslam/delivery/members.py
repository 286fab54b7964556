"""A server's members, and who has left it. Without the Members intent, the bot has to ask."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress

import discord

from wordslam.delivery import codes
from wordslam.delivery.limits.rate_limiter import clock
from wordslam.delivery.limits.requester import Requester
from wordslam.delivery.limits.routes import MEMBER, Route
from wordslam.delivery.limits.timeouts import in_time
from wordslam.delivery.workers import PASSING_FAULTS
from wordslam.games.moves import Unseat
from wordslam.games.people import Person, is_user
from wordslam.screens.posts import Urgency
from wordslam.tables.table import Table
from wordslam.words.visible import visible

log = logging.getLogger(__name__)

# Start waits for this. Whoever it does not get to is looked up when they miss a call.
_MOST_SECONDS = 3


def name_of(user: discord.User | discord.Member) -> str:
    """What the server calls them, unless that cannot be seen."""
    return visible(user.display_name) or user.name


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, name_of(user))


async def fetch(guild: discord.Guild, user: int) -> discord.Member | None:
    """None if they are not on the server."""
    try:
        return await in_time(guild.fetch_member(user))
    except discord.NotFound as error:
        if error.code not in (codes.UNKNOWN_MEMBER, codes.UNKNOWN_USER):
            raise
        return None


async def fetch_in_turn(
    requester: Requester, guild: discord.Guild, user: int, urgency: Urgency
) -> discord.Member | None:
    """As `fetch`, for work that running games are to go before."""
    async with requester.reserve(Route(MEMBER, guild.id), urgency, clock()):
        return await fetch(guild, user)


async def unseat_departed(client: discord.Client, table: Table, users: Iterable[int]) -> None:
    guild = client.get_guild(table.guild_id)
    if guild is None:
        return

    async def look_up(user: int) -> None:
        try:
            if await fetch(guild, user) is None:
                await table.submit(Unseat(user))
        except PASSING_FAULTS as error:
            log.warning("A player of game %d could not be looked up: %s", table.id, error)

    with suppress(TimeoutError):
        async with asyncio.timeout(_MOST_SECONDS):
            await asyncio.gather(*map(look_up, filter(is_user, users)))
