"""Keeps each channel in step with its games: one worker each, always the latest state."""

import asyncio
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import asynccontextmanager
from functools import partial
from weakref import WeakKeyDictionary

import discord

from wordslam.delivery import permissions
from wordslam.delivery.channels import Unsuitable
from wordslam.delivery.limits import routes
from wordslam.delivery.limits.rate_limiter import RateLimiter
from wordslam.delivery.limits.requester import Requester
from wordslam.delivery.panels.panels import Panels
from wordslam.delivery.posts.channel_sync import ChannelSync, ThreadArchived
from wordslam.delivery.posts.deleter import Deleter, Deletion
from wordslam.delivery.posts.refusals import RefusedPictures
from wordslam.delivery.rooms import preparing
from wordslam.delivery.rooms.recovery import Recovery
from wordslam.delivery.rooms.rooms import Access, Rooms
from wordslam.delivery.server_language import ServerLanguage
from wordslam.delivery.surroundings import Surroundings
from wordslam.delivery.workers import Workers
from wordslam.errors import Refusal
from wordslam.games import rules
from wordslam.games.lifecycle import Gathering, Halt
from wordslam.games.moves import Halted
from wordslam.packs.bundled import any_adult
from wordslam.screens import posts
from wordslam.screens.languages import speaking
from wordslam.screens.text import lines, say
from wordslam.store.database import Database
from wordslam.store.postings import Posting
from wordslam.tables.registry import Tables
from wordslam.tables.table import ANY_CHANGE, Change, Table


class Dispatcher:
    def __init__(
        self,
        client: discord.Client,
        db: Database,
        tables: Tables,
        language: ServerLanguage,
        *,
        edit_interval: float,
    ) -> None:
        self._client = client
        self._db = db
        self._tables = tables
        self._language = language
        self.edit_interval = edit_interval
        self._syncs: WeakKeyDictionary[Table, dict[int, ChannelSync]] = WeakKeyDictionary()
        self._surroundings = Surroundings(client, tables)
        self.screens = self._surroundings.screens
        self._answering: set[Table] = set()
        self._workers: Workers[tuple[int, int]] = Workers(self._serve)
        self._searches: Workers[int] = Workers(self._look_for_unrecorded)
        self._preparing = preparing.Preparing()
        self.requester = Requester(RateLimiter())
        self._deleter = Deleter(client, self.requester)
        self._refused_pictures = RefusedPictures()
        self.rooms = Rooms(client, db)
        self._recovery = Recovery(client, db, self.rooms, language.of)
        self.panels = Panels(
            self.screens,
            lambda table, channel: self._sync(table, channel).sent,
            self.requester.private_edits,
            edit_interval,
        )

    def start(self) -> None:
        """Follow the tables from here on."""
        self._tables.on_change.append(self.changed)
        for table in self._tables:
            if table.game.pause:
                self._preparing.finish(table)
            for channel in table.game.venue.channels:
                self._sync(table, channel).mark_restarted()

    def catch_up(self, guild_id: int) -> None:
        """Do what the last run, or the last connection, left undone in a server."""
        for table in self._tables.of(guild_id):
            self._recovery.retry_refused(table)
            self.changed(table)
        for channel in self.rooms.retry(guild_id, stuck_only=False):
            self._workers.schedule((guild_id, channel))
        self._searches.schedule(guild_id)

    def try_again(self, guild_id: int) -> None:
        """A server's permissions have changed, or the settings of one of its channels."""
        for table in self._tables.of(guild_id):
            # A lobby warns of slowmode, and words for adults need an age restriction.
            game, retry = table.game, self._recovery.retry_refused(table)
            if retry or (isinstance(game, Gathering) and not game.ending) or any_adult(game.packs):
                self.changed(table)
        for channel in self.rooms.retry(guild_id, stuck_only=True):
            self._workers.schedule((guild_id, channel))

    def check_resumable(self, table: Table) -> None:
        """Refuse a Resume after which the game would only pause again."""
        game, guild = table.game, self._client.get_guild(table.guild_id)
        if game.ending or not (game.pause and guild):
            return
        if self._surroundings.must_withhold(table):
            raise Refusal(Unsuitable.CANNOT_RESUME, problems=say(f"halt.{Halt.NOT_AGE_RESTRICTED}"))
        if problems := permissions.posting_problems(guild, game.venue):
            raise Refusal(Unsuitable.CANNOT_RESUME, problems=lines(*problems))

    async def lost(self, guild_id: int, channel: int) -> None:
        """A channel or thread has been deleted."""
        for table in self._tables.using(guild_id, channel):
            self._recovery.deleted(table, channel)
            self.changed(table)
        await self.rooms.abandon(channel)

    def archived(self, guild_id: int, thread: int) -> None:
        """Reopen a team's thread, if its game is running."""
        if (table := self._tables.at(guild_id, thread)) and not table.game.ending:
            self.rooms.archived(thread)
            self._workers.schedule((guild_id, thread))

    def changed(self, table: Table, change: Change = ANY_CHANGE) -> None:
        """Show a game's new state."""
        venue = table.game.venue
        if rules.is_running(table.game) and self._surroundings.must_withhold(table):
            table.tell(Halted(Halt.NOT_AGE_RESTRICTED))
        if change.chatter:
            for channel in venue.rooms.values() or [venue.home]:
                self._update_soon(table, channel)
        else:
            for channel in filter(change.shows_to, venue.channels):
                self._update_now(table, channel)
                if change.only_seen_by is None:
                    sync = self._sync(table, channel)
                    sync.sent.is_catching_up = True
                    with speaking(self._language.of(table)):
                        sync.hurry()
        self.panels.changed(table, change)

    def readmit(self, table: Table, user: int) -> None:
        """Put a player back into their thread. The bot is not told when someone leaves one."""
        if self.screens(table).panel(user).redraw_key:
            # Leaders open their cards every round, and need no thread to lead.
            return
        for room in table.game.venue.rooms.values() if table.game.venue.threads else ():
            if self.screens(table).access(room).get(user):
                self.rooms.recheck_member(room, user)
                self._update_now(table, room)

    def saw_message(self, table: Table, channel: int, message_id: int, *, idle: bool) -> None:
        """An `idle` message changes no game, but it may push a board up all the same."""
        self._sync(table, channel).sent.saw(message_id)
        self.panels.pushed_up(table, by_chat=True)
        if idle and not table.game.pause:
            self._update_soon(table, channel)

    def saw_deletion(self, guild_id: int, channel: int, message_ids: Collection[int]) -> None:
        for table in self._tables.using(guild_id, channel):
            if not table.game.ending and self._sync(table, channel).sent.lose(message_ids):
                self._update_now(table, channel)

    def delete_chat(self, channel: int, message_id: int) -> None:
        """Delete what a player should not have written, if the bot may."""
        if self._deleter.may_manage(channel):
            self._deleter.delete(channel, message_id, Deletion(posts.Urgency.MOVE))

    @asynccontextmanager
    async def answering(
        self, interaction: discord.Interaction, table: Table
    ) -> AsyncIterator[None]:
        """Around a press. If that changes the public message pressed, the answer redraws it."""
        message = interaction.message
        if (
            not message
            or message.flags.ephemeral
            or message.channel.id not in table.game.venue.channels
        ):
            yield
            return
        channel = message.channel.id
        sync = self._sync(table, channel)
        try:
            with sync.pressed(message.id):
                yield
                if not interaction.response.is_done():
                    with speaking(self._language.of(table)):
                        wanted = self._posts(table, channel)
                        await sync.redraw_in_answer(interaction, message.id, wanted)
        finally:
            self._update_now(table, channel)

    async def answer_with_lobby(self, interaction: discord.Interaction, table: Table) -> None:
        """Post a new game's lobby as the answer to the command that opened it."""
        with speaking(self._language.of(table)):
            view = next(self._posts(table, table.game.venue.home)).draw()
        self._answering.add(table)
        try:
            await self._sync(table, table.game.venue.home).answer(interaction, posts.LOBBY, view)
        finally:
            self._answering.remove(table)
            self.changed(table)

    async def close(self) -> None:
        parts = self._workers, self._searches, self.rooms, self.panels, self._deleter
        await asyncio.gather(*(part.close() for part in parts))

    def _update_now(self, table: Table, channel: int) -> None:
        self._workers.schedule((table.guild_id, channel))
        self.requester.rate_limiter.outdate(routes.messages(channel))

    def _update_soon(self, table: Table, channel: int) -> None:
        self._sync(table, channel).mark_aside()
        self._workers.schedule_roughly((table.guild_id, channel), self.edit_interval)

    def _sync(self, table: Table, channel: int) -> ChannelSync:
        syncs = self._syncs.get(table) or self._syncs.setdefault(table, {})
        if channel not in syncs:
            messageable = self._client.get_partial_messageable(channel, guild_id=table.guild_id)
            syncs[channel] = ChannelSync(
                self._db,
                table.id,
                messageable,
                self.requester,
                self._deleter,
                self._refused_pictures,
            )
        return syncs[channel]

    async def _serve(self, place: tuple[int, int]) -> None:
        """Bring one channel up to date with each of its games, and give it back if it is free."""
        guild, channel = place
        in_use = False
        for table in self._tables.using(guild, channel):
            if table in self._answering:
                continue
            game, access = table.game, self.screens(table).access(channel)
            in_use |= bool(access)
            await self._drop_missed_calls(table, channel)
            if not self._recovery.is_closed(table, channel):
                with self._recovery.guarding(table, channel):
                    self._watch_rooms(table)
                    if access:
                        await self._admit(table, channel, access)
                    await self._show(table, channel)
                    await self._tables.delivered(table, game, channel)
            if self._recovery.is_gone(table, channel):
                await self._tables.delivered(table, game, channel)
            await self._recovery.replace_lost_rooms(table)
            for left in {*game.venue.channels} - {*table.game.venue.channels}:
                self._workers.schedule((guild, left))
        if not in_use:
            await self.rooms.give_back(channel)

    async def _admit(self, table: Table, room: int, access: Access) -> None:
        paused = bool(table.game.pause)
        if out_of_reach := await self.rooms.admit(table.guild_id, room, access, paused=paused):
            await self._recovery.unseat(table, out_of_reach)
        self._watch_rooms(table)

    def _watch_rooms(self, table: Table) -> None:
        """Hold a game's posts while its rooms are being opened, and release them afterwards."""
        screens, venue = self.screens(table), table.game.venue
        if table.game.ending:
            self._preparing.reset(table)
        elif self._preparing.is_done(table):
            return
        elif accesses := {room: who for room in venue.channels if (who := screens.access(room))}:
            if not all(self.rooms.is_open(room, who) for room, who in accesses.items()):
                self._preparing.wait(table)
                if not table.game.pause:
                    self._workers.schedule((table.guild_id, venue.home), preparing.PATIENCE_SECONDS)
            elif self._preparing.finish(table):
                self.changed(table)
        elif self._preparing.is_waiting(table):
            # It has moved to private boards.
            self._preparing.finish(table)

    async def _drop_missed_calls(self, table: Table, channel: int) -> None:
        """Resume calls the players again, so a call that was refused must not go out as well."""
        pause = table.game.pause
        if not pause or pause.why not in (Halt.LOCKED_OUT, Halt.THREAD_LOCKED):
            return
        sent = self._sync(table, channel).sent
        await sent.load()
        with speaking(self._language.of(table)):
            wanted = self.screens(table).posts(channel, reads_chat=True, posted=sent.keys)
            calls = [post.key for post in wanted if post.key not in sent.keys and _is_call(post)]
        for key in calls:
            sent.note(key, Posting(None, "", times=1, fleeting=False))
            await sent.save(key)

    async def _look_for_unrecorded(self, guild_id: int) -> None:
        for channel in await self.rooms.find_unrecorded(guild_id):
            self._workers.schedule((guild_id, channel))

    async def _show(self, table: Table, channel: int) -> None:
        await self._surroundings.look_up_evening(table)
        sync, wanted = self._sync(table, channel), partial(self._posts, table, channel)
        paused, game_over = bool(table.game.pause), bool(table.game.ending)
        with speaking(self._language.of(table)):
            try:
                await sync.show(wanted, paused=paused, game_over=game_over)
            except ThreadArchived:
                await self.rooms.reopen(table.guild_id, channel)
                await sync.show(wanted, paused=paused, game_over=game_over)
        if sync.sent.note_all_out():
            self.panels.pushed_up(table)

    def _posts(self, table: Table, channel: int) -> Iterator[posts.Post]:
        reads_chat = self._client.intents.message_content
        posted = self._sync(table, channel).sent.keys
        wanted = self.screens(table).posts(channel, reads_chat=reads_chat, posted=posted)
        if self._preparing.is_waiting(table) and not (table.game.pause or table.game.ending):
            wanted = self._preparing.meanwhile(table, channel, wanted, posted)
        return self._surroundings.fitted(table, channel, wanted, posted)


def _is_call(post: posts.Post) -> bool:
    """Whether it pings players and gives them something to press."""
    return bool(post.pings) and any(
        isinstance(item, discord.ui.Button) for item in post.draw().walk_children()
    )
