"""A left clue's one public message: posting it, keeping its counts, and naming its word.

Whatever changes a clue makes it due, and one handler then brings the message up to date from what
is stored. So edits coalesce, and a crash loses none.
"""

import logging
from contextlib import suppress
from dataclasses import dataclass

import discord
from discord import ui
from discord.ext import commands

from wordslam.delivery import channels, codes, permissions
from wordslam.delivery.limits.rate_limiter import clock
from wordslam.delivery.limits.routes import EDIT, SEND, Route
from wordslam.delivery.limits.timeouts import in_time
from wordslam.delivery.posts.history import find_control
from wordslam.delivery.posts.outgoing import OutgoingMessage, SendId
from wordslam.delivery.posts.refusals import may_be_about_picture
from wordslam.delivery.workers import PASSING_FAULTS, is_final
from wordslam.games.left import LeftClue, Stage
from wordslam.games.venue import Venue
from wordslam.screens import left as screens
from wordslam.screens.languages import speaking
from wordslam.screens.layout import NO_PINGS, illustrate
from wordslam.screens.pictures import board_picture
from wordslam.screens.posts import Drawing, Post, Urgency
from wordslam.store import left_clues
from wordslam.store.due import Due
from wordslam.tables.table import now
from wordslam_cogs.base import GameCog, Services
from wordslam_cogs.left import access

log = logging.getLogger(__name__)

# Behind every request of a running game.
_URGENCY = Urgency.TIDYING
_LONGEST_DELAY = 7 * 24 * 60 * 60


class PostingClues(GameCog):
    async def cog_load(self) -> None:
        self.services.schedule.handlers[left_clues.CLUE_DUE] = self._update
        await left_clues.close_restored(self.services.db)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted({event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.message_ids)

    async def _deleted(self, message_ids: set[int]) -> None:
        for left in await left_clues.posted_as(self.services.db, message_ids):
            if left.stage is Stage.OPEN:
                await left_clues.end(self.services.db, left, Stage.WITHDRAWN, now())

    async def _update(self, due: Due) -> float | None:
        services, db = self.services, self.services.db
        left = await left_clues.load(db, due.guild_id, due.subject)
        if left is None or left.stage in (Stage.REVEALED, Stage.WITHDRAWN):
            return None
        if left.stage is Stage.OPEN and not left.is_open(now()):
            # That makes it due again.
            await left_clues.close(db, left)
            return None
        rested = left.shown_at + 2 * services.dispatcher.edit_interval
        if left.shown_at <= now() < rested:
            return rested
        try:
            with speaking(services.language.about(left.guild_id, left.clue.deck.language)):
                stage = await self._show(services.schedule.server(due), left)
        except discord.HTTPException as error:
            is_lost = isinstance(error, discord.NotFound) or not left.message_id
            if not (is_final(error) and (is_lost or now() > left.closes_at + _LONGEST_DELAY)):
                raise
            log.info("Left clue %d cannot be shown (code %d)", left.id, error.code)
            stage = Stage.WITHDRAWN
        if stage is Stage.OPEN:
            return left.closes_at
        await left_clues.end(db, left, stage, now())
        return None

    async def _show(self, guild: discord.Guild, left: LeftClue) -> Stage:
        """Gives the stage that the channel now shows."""
        home = channels.find(guild, left.channel_id) or await channels.fetch(guild, left.channel_id)
        message = _Message(self.services, home, left)
        too_adult = left.clue.adult and not permissions.is_age_restricted(guild, home.id)
        if too_adult or await access.is_forbidden(self.services, left):
            await message.withdraw()
            return Stage.WITHDRAWN
        await message.show()
        if left.stage is Stage.OPEN:
            return Stage.OPEN
        if left.solved:
            await message.ping_author()
        return Stage.REVEALED


async def withdraw_all(services: Services, user: int, guild_id: int | None) -> None:
    """Take a member's open clues out of their channels, before their rows are erased."""
    for left in await left_clues.open_by(services.db, user, guild_id):
        await left_clues.end(services.db, left, Stage.WITHDRAWN, now())
        if left.message_id:
            channel = services.client.get_partial_messageable(left.channel_id)
            # If it stays, its button says that it is over.
            with suppress(*PASSING_FAULTS):
                await in_time(channel.get_partial_message(left.message_id).delete())


@dataclass
class _Message:
    services: Services
    home: channels.Home
    left: LeftClue

    async def show(self) -> None:
        home = self.home
        may_attach = permissions.may_attach(home.guild, Venue.one_channel(home.id), home.id)
        try:
            message_id = await self._write(pictured=may_attach)
        except discord.HTTPException as error:
            if not (may_attach and may_be_about_picture(error)):
                raise
            message_id = await self._write(pictured=False)
        await left_clues.mark_shown(self.services.db, self.left.id, message_id, now())

    async def withdraw(self) -> None:
        if message_id := await self._find():
            await self._edit(message_id, screens.withdrawn(), [])

    async def ping_author(self) -> None:
        left, send_id = self.left, SendId.of(self.left.id, "ping")
        # After a restore, a clue closes before the time at which it may have closed already.
        if await self._search(screens.ping_id(left), min(left.closes_at, now())):
            return
        ping = OutgoingMessage(is_plain=True)
        ping.add(Post("ping", Drawing(screens.ping, left), pings=(left.author.id,)), send_id)
        await left_clues.mark_sending(self.services.db, left.id)
        try:
            async with self.services.requester.reserve(self._route(SEND), _URGENCY, clock()):
                await ping.send(self.services.client.get_partial_messageable(self.home.id))
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            log.info("The author of left clue %d cannot be pinged (code %d)", left.id, error.code)

    async def _write(self, *, pictured: bool) -> int:
        left, db = self.left, self.services.db
        view = screens.post(left, pictured=pictured)
        picture = board_picture(left.clue.board, left.clue.deck) if pictured else None
        files = [illustrate(view, picture)] if picture else []
        solvers = await left_clues.solvers(db, left.id, screens.SOLVERS_NAMED)
        view = screens.post_foot(view, left, solvers)
        if message_id := await self._find():
            await self._edit(message_id, view, files)
            return message_id
        await left_clues.mark_sending(db, left.id)
        async with self.services.requester.reserve(self._route(SEND), _URGENCY, clock()):
            send = self.home.send(view=view, files=files, nonce=left.id, allowed_mentions=NO_PINGS)
            return (await in_time(send)).id

    async def _edit(self, message_id: int, view: ui.LayoutView, files: list[discord.File]) -> None:
        message = self.home.get_partial_message(message_id)

        async def edit() -> None:
            async with self.services.requester.reserve(self._route(EDIT), _URGENCY, clock()):
                await in_time(message.edit(view=view, attachments=files, allowed_mentions=NO_PINGS))

        try:
            await edit()
        except discord.HTTPException as error:
            if not (error.code == codes.THREAD_ARCHIVED and isinstance(self.home, discord.Thread)):
                raise
            await in_time(self.home.edit(archived=False))
            for file in files:
                file.reset()
            await edit()

    async def _find(self) -> int | None:
        left = self.left
        posted_at = discord.utils.snowflake_time(left.id).timestamp()
        return left.message_id or await self._search(screens.post_id(left), posted_at)

    async def _search(self, custom_id: str, since: float) -> int | None:
        return await find_control(self.home, custom_id, since) if self.left.sending else None

    def _route(self, name: str) -> Route:
        return Route(name, self.home.id)
