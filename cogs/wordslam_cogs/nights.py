"""Opens a lobby each time that a tied event starts, and pings those who are interested.

An update from Discord only makes a tie due. Its handler then goes by the event's present state, so
an update that is missed or comes twice does no harm.
"""

from collections.abc import Iterable
from contextlib import suppress

import discord
from discord import EventStatus
from discord.ext import commands

from wordslam.delivery import channels, members
from wordslam.delivery.limits.rate_limiter import clock
from wordslam.delivery.limits.routes import SEND, Route
from wordslam.delivery.limits.timeouts import in_time, list_in_time
from wordslam.delivery.members import person_of
from wordslam.errors import Refusal
from wordslam.games.people import Person
from wordslam.screens import nights as screens
from wordslam.screens.languages import speaking
from wordslam.screens.layout import NO_PINGS
from wordslam.screens.posts import Urgency
from wordslam.store import nights
from wordslam.store.due import Due
from wordslam.store.nights import GAME_NIGHT, Lost, Tie
from wordslam.tables.table import Change, Table, now
from wordslam_cogs.base import GameCog
from wordslam_cogs.hosting import new_game_id
from wordslam_cogs.slam.hosting import post_lobby

_RETRY_SECONDS = 60
_PAGE, _MOST_PAGES = 100, 6


class GameNights(GameCog):
    async def cog_load(self) -> None:
        self._reviews = self.workers(self._review)
        self._waiting: set[int] = set()
        """The servers in which a lobby waits for its channel."""
        self.services.schedule.handlers[GAME_NIGHT] = self._open_if_started
        self.services.tables.on_change.append(self._changed)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._reviews.schedule(None)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.services.client.is_ready():
            self._reviews.schedule(guild.id)

    @commands.Cog.listener()
    async def on_scheduled_event_update(self, _: object, event: discord.ScheduledEvent) -> None:
        self._reviews.schedule(event.guild_id)

    @commands.Cog.listener()
    async def on_scheduled_event_delete(self, event: discord.ScheduledEvent) -> None:
        ties = await nights.in_force(self.services.db, event.guild_id)
        await self._end((tie for tie in ties if tie.event_id == event.id), Lost.EVENT)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        # Its threads have gone with it, unannounced.
        self._reviews.schedule(channel.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        ties = await nights.in_force(self.services.db, event.guild_id)
        await self._end((tie for tie in ties if tie.channel_id == event.thread_id), Lost.CHANNEL)

    def _changed(self, table: Table, change: Change) -> None:
        if table.game.ending and table.guild_id in self._waiting:
            self._waiting.remove(table.guild_id)
            self._reviews.schedule(table.guild_id)

    async def _review(self, guild_id: int | None) -> None:
        """Make the ties of one server, or of all, due now."""
        if ties := await nights.in_force(self.services.db, guild_id):
            due = (Due(GAME_NIGHT, tie.guild_id, now(), tie.event_id) for tie in ties)
            await self.services.schedule.put(*due)

    async def _end(self, ties: Iterable[Tie], lost: Lost) -> None:
        for tie in ties:
            await nights.note(self.services.db, tie, lost=lost)

    async def _open_if_started(self, due: Due) -> float | None:
        """Gives the time at which to try again, if something is in the lobby's way."""
        services = self.services
        guild = services.schedule.server(due)
        tie = discord.utils.get(await nights.in_force(services.db, guild.id), event_id=due.subject)
        if tie is None:
            return None
        event, home = await _event(guild, tie.event_id), await _channel(guild, tie.channel_id)
        if event is None or home is None:
            await self._end([tie], Lost.CHANNEL if home is None else Lost.EVENT)
            return None
        if event.name != tie.title:
            await nights.note(services.db, tie, title=event.name)
        start = event.start_time.timestamp()
        if event.status is not EventStatus.active or start == tie.opened_for:
            return None
        # Before the attempt, since the game that is in the way may end during it.
        self._waiting.add(guild.id)
        try:
            table = await self._lobby(tie, event, home)
        except Refusal:
            return now() + _RETRY_SECONDS
        if not table.game.ending:
            await self._invite(table, event)
        await nights.note(services.db, tie, opened_for=start)
        return None

    async def _lobby(self, tie: Tie, event: discord.ScheduledEvent, home: channels.Home) -> Table:
        services, start = self.services, event.start_time.timestamp()
        begun = tie.game_id if tie.opening_for == start else None
        if begun and (table := await services.tables.recall(tie.guild_id, begun)):
            return table
        host, game_id = await _host(event, home), new_game_id()
        await nights.note(services.db, tie, game_id=game_id, opening_for=start)
        with speaking(tie.language):
            return await post_lobby(services, home, host, game_id)

    async def _invite(self, table: Table, event: discord.ScheduledEvent) -> None:
        services, home = self.services, table.game.venue.home
        channel = services.client.get_partial_messageable(home, guild_id=table.guild_id)
        interested = await _interested(event)
        with speaking(services.language.of(table)):
            messages = list(screens.invitation(event.name, interested))
        for number, (text, users) in enumerate(messages):
            pings = NO_PINGS.merge(discord.AllowedMentions(users=[*map(discord.Object, users)]))
            # For some minutes, Discord takes a second message with this nonce for the first.
            nonce = f"{table.id:x}/{number}"
            async with services.requester.reserve(Route(SEND, home), Urgency.NEWS, clock()):
                await in_time(channel.send(text, nonce=nonce, allowed_mentions=pings))


async def _event(guild: discord.Guild, event_id: int) -> discord.ScheduledEvent | None:
    """None if it is deleted or cancelled. One that is over may yet recur."""
    try:
        event = guild.get_scheduled_event(event_id) or await in_time(
            guild.fetch_scheduled_event(event_id)
        )
    except discord.NotFound:
        return None
    return None if event.status is EventStatus.cancelled else event


async def _channel(guild: discord.Guild, channel_id: int) -> channels.Home | None:
    with suppress(discord.NotFound):
        return await channels.fetch(guild, channel_id)
    return None


async def _host(event: discord.ScheduledEvent, home: channels.Home) -> Person | None:
    """The event's creator, if that is a person who can come to this channel."""
    member = await members.fetch(home.guild, event.creator_id) if event.creator_id else None
    if member and not member.bot and home.permissions_for(member).view_channel:
        return person_of(member)
    return None


async def _interested(event: discord.ScheduledEvent) -> list[int]:
    """Paged here, since discord.py takes the first id of a page for its highest."""
    users: set[discord.User] = set()
    for _ in range(_MOST_PAGES):
        last = max((user.id for user in users), default=0)
        page = await list_in_time(event.users(limit=_PAGE, after=discord.Object(last)))
        users.update(page)
        if len(page) < _PAGE:
            break
    return sorted(user.id for user in users if not user.bot)
