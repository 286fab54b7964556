"""Last week's champions, and the role that moves to them on Monday morning."""

import asyncio
import logging
from collections.abc import Collection
from datetime import date, timedelta

import discord

from wordslam.delivery import roles
from wordslam.delivery.limits.rate_limiter import Outdated
from wordslam.delivery.names import Names
from wordslam.delivery.schedule import HOUR
from wordslam.delivery.workers import PASSING_FAULTS
from wordslam.games import points
from wordslam.games.record import Rank
from wordslam.screens.posts import Urgency
from wordslam.store import champion_roles
from wordslam.store.champion_roles import CHAMPION_ROLE, Given
from wordslam.store.due import Due
from wordslam.store.points import Period, Points
from wordslam.tables.table import now
from wordslam_cogs.base import GameCog, Services

log = logging.getLogger(__name__)

_DAY = timedelta(days=1)
# An erasure waits no longer than this for Discord.
_MOST_SECONDS = 10


class ChampionRole(GameCog):
    """It has its own row among the things due, so it needs no morning post and holds up none."""

    async def cog_load(self) -> None:
        self.services.schedule.handlers[CHAMPION_ROLE] = self._move

    async def _move(self, due: Due) -> float | None:
        """Leave the role with the champions alone. Doing so twice changes nothing."""
        services = self.services
        guild = services.schedule.server(due)
        role_id = services.servers.chosen(guild.id).champion_role
        day = await services.daily.today(guild.id)
        if now() < services.servers.morning_of(guild.id, day):
            day -= _DAY
        names = Names(guild, services.requester, Urgency.TIDYING)
        wanted = []
        if role_id:
            champions = await of_week_before(services, guild.id, day, names)
            wanted = [Given(guild.id, champion.user, role_id) for champion in champions]
        taken = await self._take_from_others(guild, wanted)
        given = [await self._give(guild, each) for each in wanted]
        next_week = services.servers.morning_of(guild.id, Period.week_of(day).last + _DAY)
        if not (taken and all(given)):
            return min(next_week, now() + HOUR)
        return next_week if role_id else None

    async def _take_from_others(self, guild: discord.Guild, wanted: Collection[Given]) -> bool:
        """False if the bot may not, for now."""
        db, done = self.services.db, True
        for given in set(await champion_roles.on_server(db, guild.id)).difference(wanted):
            if await roles.take(self.services.requester, guild, given.user_id, given.role_id):
                await champion_roles.drop(db, given)
            else:
                done = False
        return done

    async def _give(self, guild: discord.Guild, given: Given) -> bool:
        """False if the bot may not, for now."""
        requester, role = self.services.requester, guild.get_role(given.role_id)
        if role is None or roles.unfit(role):
            return role is None
        # Whoever has it from somebody else is not noted, and so keeps it.
        if member := await roles.lacks(requester, role, given.user_id):
            await champion_roles.note(self.services.db, given)
            await roles.give(requester, member, role)
        return True


async def of_week_before(services: Services, guild_id: int, day: date, names: Names) -> list[Rank]:
    totals = await Points(services.db, services.servers, guild_id).totals(Period.week_before(day))

    async def best(without: Collection[int]) -> list[Rank]:
        return points.champions(totals, without)

    return await names.current(best)


async def take_role_back(services: Services, user: int, guild_id: int | None) -> None:
    """Before a player is erased, as nothing will say afterwards that they were given it."""
    for given in await champion_roles.of_player(services.db, user, guild_id):
        if guild := services.client.get_guild(given.guild_id):
            try:
                async with asyncio.timeout(_MOST_SECONDS):
                    await roles.take(services.requester, guild, user, given.role_id)
            except (Outdated, *PASSING_FAULTS) as error:
                log.warning("An erased player keeps role %d: %r", given.role_id, error)
