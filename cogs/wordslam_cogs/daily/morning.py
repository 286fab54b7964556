"""The morning post: one a day in the channel that an admin chose."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

import discord
from discord import ui
from discord.ext import commands

from wordslam.delivery import permissions
from wordslam.delivery.limits.timeouts import in_time, list_in_time
from wordslam.delivery.workers import Workers, is_final
from wordslam.screens import daily as screens
from wordslam.screens.languages import speaking
from wordslam.screens.layout import NO_PINGS
from wordslam.store import morning_posts, postings
from wordslam.store.morning_posts import Posted
from wordslam.tables.table import now
from wordslam.words.folding import spelling_key
from wordslam_cogs.base import GameCog, Services

log = logging.getLogger(__name__)

_HOUR = 8
_DAY, _WEEK = timedelta(days=1), timedelta(days=7)
# Timers follow neither a change of the clock nor a machine's sleep, so the time is read afresh.
_LOOK_AGAIN_SECONDS = 60 * 60
# Many servers have the same morning, and running games need their share of Discord's limit.
_AT_ONCE = 2
_BEST, _MOST_RECAPS = 5, 2
# Discord's clock, which dates the messages, may differ from ours.
_CLOCK_SLACK_SECONDS = 60


class MorningPosts(GameCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._looks: Workers[int] = Workers(self._look)
        self._sending = asyncio.Semaphore(_AT_ONCE)

    async def cog_unload(self) -> None:
        await self._looks.close()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        # discord.py does not announce every server that it finds at the start.
        for guild in self.services.client.guilds:
            await self.on_available(guild)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_available(self, guild: discord.Guild) -> None:
        if self.services.servers.chosen(guild.id).daily_channel:
            self._looks.schedule(guild.id)

    @commands.Cog.listener()
    async def on_wordslam_daily_settings(self, guild_id: int) -> None:
        """An admin has changed the channel or the time zone."""
        self._looks.schedule(guild_id)

    async def _look(self, guild_id: int) -> None:
        """Post if it is time to, and come back later."""
        services = self.services
        guild = services.client.get_guild(guild_id)
        channel = services.servers.chosen(guild_id).daily_channel
        if guild is None or guild.unavailable:
            if channel:
                self._looks.schedule(guild_id, _LOOK_AGAIN_SECONDS)
            return
        today = await services.daily.today(guild_id)
        await morning_posts.note_channel(services.db, guild_id, channel, today)
        if channel is None:
            return
        wait = self._due(guild_id, today) - now()
        if wait <= 0 and permissions.may_post(guild, channel):
            try:
                await self._post(guild_id, channel, today)
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                log.warning("Discord refused the morning post in %d: %s", channel, error)
        self._looks.schedule(
            guild_id, wait if 0 < wait < _LOOK_AGAIN_SECONDS else _LOOK_AGAIN_SECONDS
        )

    def _due(self, guild: int, day: date) -> float:
        return self.services.servers.start_of(guild, day).replace(hour=_HOUR).timestamp()

    async def _post(self, guild: int, channel_id: int, today: date) -> None:
        db = self.services.db
        posted = await morning_posts.load(db, guild)
        played = await self.services.daily.days_played(guild, today - _WEEK, today - _DAY)
        if posted.posted_on == today or not (played or today - posted.chosen_on < _WEEK):
            return
        channel = self.services.client.get_partial_messageable(channel_id, guild_id=guild)
        due = self._due(guild, today)
        # A backup from before today's post does not know of it.
        restored = (await postings.last_restore(db) or 0) > due
        since = due if restored else posted.tried_at
        async with self._sending:
            if not (since and await _has_arrived(channel, today, since)):
                view = await self._draw(guild, today, _to_recap(played, posted))
                await morning_posts.mark_tried(db, guild, now())
                # For some minutes, Discord takes a second message with this nonce for the first.
                nonce = f"{channel_id:x}{today.toordinal():x}"
                await in_time(channel.send(view=view, nonce=nonce, allowed_mentions=NO_PINGS))
            await morning_posts.mark_posted(db, guild, today)

    async def _draw(self, guild: int, today: date, days: list[date]) -> ui.LayoutView:
        daily = self.services.daily
        hidden = {*await self.services.library.blocklist.words(guild)}
        # With a tiny pack, one of yesterday's words can be one of today's.
        hidden.update(map(spelling_key, await daily.words_today(guild)))
        recaps = [
            screens.Recap(
                day,
                [word for word in puzzle.words if spelling_key(word.text) not in hidden],
                await daily.best_scores(guild, day, _BEST),
            )
            for day in days
            if (puzzle := await daily.puzzle(guild, day))
        ]
        streak = await daily.server_streak(guild, today)
        with speaking(self.services.dispatcher.language(guild)):
            return screens.morning_post(today, recaps, streak)


def _to_recap(played: list[date], posted: Posted) -> list[date]:
    """Yesterday, and the day before if the bot was away when its post was due."""
    first = max(posted.posted_on or date.min, posted.chosen_on - _DAY)
    return [day for day in played if day >= first][-_MOST_RECAPS:]


async def _has_arrived(channel: discord.PartialMessageable, day: date, tried_at: float) -> bool:
    since = datetime.fromtimestamp(tried_at - _CLOCK_SLACK_SECONDS, UTC)
    with suppress(discord.Forbidden):
        for message in await list_in_time(channel.history(after=since)):
            controls = ui.LayoutView.from_message(message).walk_children()
            ids = (getattr(control, "custom_id", None) for control in controls)
            if screens.morning_post_id(day) in ids:
                return True
    return False
