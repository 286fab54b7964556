"""The morning post: one a day in the channel that an admin chose."""

from datetime import date, timedelta
from functools import partial

import discord
from discord import ui

from wordslam.delivery import permissions
from wordslam.delivery.limits.rate_limiter import clock
from wordslam.delivery.limits.routes import SEND, Route
from wordslam.delivery.limits.timeouts import in_time
from wordslam.delivery.names import Names
from wordslam.delivery.posts.history import find_control
from wordslam.delivery.schedule import HOUR
from wordslam.games.daily.puzzle import DAYS_NAMED
from wordslam.games.record import Rank
from wordslam.screens import daily as screens
from wordslam.screens.languages import speaking
from wordslam.screens.layout import NO_PINGS
from wordslam.screens.posts import Urgency
from wordslam.store import left_clues, morning_posts, postings
from wordslam.store.champion_roles import CHAMPION_ROLE
from wordslam.store.due import Due
from wordslam.store.morning_posts import MORNING_POST, PostHistory
from wordslam.store.points import Period
from wordslam.tables.table import now
from wordslam_cogs.base import GameCog
from wordslam_cogs.daily.champions import of_week_before
from wordslam_cogs.daily.choosing import fit_to_name, language_so_far

_DAY, _WEEK = timedelta(days=1), timedelta(days=7)
# Behind every request of a running game.
_URGENCY = Urgency.TIDYING
_BEST = 5


class MorningPosts(GameCog):
    async def cog_load(self) -> None:
        self.services.schedule.handlers[MORNING_POST] = self._post_if_due

    async def _post_if_due(self, due: Due) -> float | None:
        """Gives the time at which the next post is due, or this one is to be tried again."""
        services = self.services
        guild = services.schedule.server(due)
        channel = services.servers.chosen(guild.id).daily_channel
        today = await services.daily.today(guild.id)
        await morning_posts.note_channel(services.db, guild.id, channel, today)
        if channel is None:
            return None
        if (morning := services.servers.morning_of(guild.id, today)) > now():
            return morning
        next_morning = services.servers.morning_of(guild.id, today + _DAY)
        if not permissions.may_post(guild, channel):
            return min(now() + HOUR, next_morning)
        await self._post(guild, channel, today)
        return next_morning

    async def _post(self, guild: discord.Guild, channel_id: int, today: date) -> None:
        db, requester = self.services.db, self.services.requester
        posted = await morning_posts.load(db, guild.id)
        played = await self.services.daily.days_played(guild.id, today - _WEEK, today - _DAY)
        if posted.posted_on == today:
            return
        names, champions = Names(guild, requester, _URGENCY), []
        # The week's first post names them, which is Monday's unless the bot was away.
        if (posted.posted_on or date.min) < Period.week_of(today).first:
            champions = await of_week_before(self.services, guild.id, today, names)
        if not (played or champions or today - posted.chosen_on < _WEEK):
            return
        channel = self.services.client.get_partial_messageable(channel_id, guild_id=guild.id)
        morning = self.services.servers.morning_of(guild.id, today)
        # A backup from before today's post does not know of it.
        restored = (await postings.last_restore(db) or 0) > morning
        since = morning if restored else posted.tried_at
        if not (since and await find_control(channel, screens.morning_post_id(today), since)):
            view = await self._draw(guild, today, _to_recap(played, posted), champions, names)
            await morning_posts.mark_tried(db, guild.id, since or now())
            # For some minutes, Discord takes a second message with this nonce for the first.
            nonce = f"{channel_id:x}{today.toordinal():x}"
            async with requester.reserve(Route(SEND, channel_id), _URGENCY, clock()):
                await in_time(channel.send(view=view, nonce=nonce, allowed_mentions=NO_PINGS))
        if champions and self.services.servers.chosen(guild.id).champion_role:
            # After a change of time zone, its own time can be later than this post's.
            await self.services.schedule.put(Due(CHAMPION_ROLE, guild.id, now()))
        await morning_posts.mark_posted(db, guild.id, today)

    async def _draw(
        self,
        guild: discord.Guild,
        today: date,
        days: list[date],
        champions: list[Rank],
        names: Names,
    ) -> ui.LayoutView:
        services, daily = self.services, self.services.daily
        recaps = [
            screens.Recap(
                day,
                await fit_to_name(services, guild.id, puzzle.words, puzzle.deck.language),
                await names.current(partial(daily.best_scores, guild.id, day, _BEST)),
                await daily.count_players(guild.id, day),
            )
            for day in days
            if (puzzle := await daily.puzzle(guild.id, day))
        ]
        streak = await daily.server_streak(guild.id, today)
        open_clues = await left_clues.count_open(services.db, guild.id)
        with speaking(services.language.about(guild.id, await language_so_far(services, guild.id))):
            return screens.morning_post(today, recaps, streak, champions, open_clues)


def _to_recap(played: list[date], posted: PostHistory) -> list[date]:
    """Yesterday, and the day before if the bot was away when its post was due."""
    first = max(posted.posted_on or date.min, posted.chosen_on - _DAY)
    return [day for day in played if day >= first][-DAYS_NAMED:]
