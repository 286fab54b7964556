"""Keeps each channel in step with its games: one worker each, always the latest state."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Collection, Iterator
from contextlib import asynccontextmanager
from functools import partial
from weakref import WeakKeyDictionary

import discord
from msgspec.structs import replace

from wordslam.delivery import calls, permissions
from wordslam.delivery.channels import Unsuitable
from wordslam.delivery.limits import routes
from wordslam.delivery.limits.rate_limiter import RateLimiter
from wordslam.delivery.limits.requester import Requester
from wordslam.delivery.panels.panels import Panels
from wordslam.delivery.posts.channel_sync import ChannelSync
from wordslam.delivery.posts.deleter import Deleter, Deletion
from wordslam.delivery.posts.refusals import RefusedPictures
from wordslam.delivery.rooms import preparing
from wordslam.delivery.rooms.recovery import Recovery
from wordslam.delivery.rooms.rooms import Access, Rooms
from wordslam.delivery.server_language import ServerLanguage
from wordslam.delivery.workers import Workers
from wordslam.errors import Refusal
from wordslam.games import rules
from wordslam.games.evening import Evening
from wordslam.games.lifecycle import Gathering, Halt
from wordslam.games.moves import Halted
from wordslam.games.rules import Game
from wordslam.packs import bundled
from wordslam.screens import posts, slowmode
from wordslam.screens.calls import lobby_in_call
from wordslam.screens.interface import Screens, screens_of
from wordslam.screens.languages import speaking
from wordslam.screens.text import lines, say
from wordslam.screens.withheld import Withheld
from wordslam.store.database import Database
from wordslam.store.postings import Posting
from wordslam.tables.registry import Tables
from wordslam.tables.table import ANY_CHANGE, Change, Table

log = logging.getLogger(__name__)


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
        self._latest_screens: WeakKeyDictionary[Table, tuple[Game, Screens]] = WeakKeyDictionary()
        self._evenings: WeakKeyDictionary[Table, tuple[Game, Evening]] = WeakKeyDictionary()
        self._answering: set[Table] = set()
        self._workers: Workers[tuple[int, int]] = Workers(self._serve)
        self._searches: Workers[int] = Workers(self._look_for_unrecorded)
        self._preparing = preparing.Preparing()
        self.rate_limiter = RateLimiter()
        self.requester = Requester(self.rate_limiter)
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
            # A lobby warns of slowmode.
            retry = self._recovery.retry_refused(table) or _is_gathering(table)
            if retry or _has_adult_words(table.game):
                self.changed(table)
        for channel in self.rooms.retry(guild_id, stuck_only=True):
            self._workers.schedule((guild_id, channel))

    def check_resumable(self, table: Table) -> None:
        """Refuse a Resume after which the game would only pause again."""
        game, guild = table.game, self._client.get_guild(table.guild_id)
        if game.ending or not (game.pause and guild):
            return
        if self._must_withhold(table):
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

    def screens(self, table: Table) -> Screens:
        """One for each state, so that a game's channels share the work of making its views."""
        latest = self._latest_screens.get(table)
        if latest is None or latest[0] is not table.game:
            latest = self._latest_screens[table] = table.game, screens_of(table)
        return Withheld(table.id, *latest) if self._must_withhold(table) else latest[1]

    def changed(self, table: Table, change: Change = ANY_CHANGE) -> None:
        """Show a game's new state."""
        venue = table.game.venue
        if rules.is_running(table.game) and self._must_withhold(table):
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
        self.rate_limiter.outdate(routes.messages(channel))

    def _update_soon(self, table: Table, channel: int) -> None:
        self._sync(table, channel).mark_aside()
        self._workers.schedule_roughly((table.guild_id, channel), self.edit_interval)

    def _must_withhold(self, table: Table) -> bool:
        """Whether it has words for adults, and a channel that is not age-restricted right now."""
        guild = _has_adult_words(table.game) and self._client.get_guild(table.guild_id)
        # In an outage nothing is known of a server's channels, and nothing can be shown in them.
        return bool(
            guild and not (guild.unavailable or permissions.is_adult(guild, table.game.venue))
        )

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

    async def _look_up_evening(self, table: Table) -> None:
        game, guild = table.game, self._client.get_guild(table.guild_id)
        if game.ending and not (isinstance(game, Gathering) or self._evening(table)):
            adult = permissions.is_age_restricted(guild, game.venue.home)
            self._evenings[table] = game, await self._tables.evening(table, adult=adult)

    def _evening(self, table: Table) -> Evening | None:
        game, evening = self._evenings.get(table, (None, None))
        return evening if game is table.game else None

    async def _show(self, table: Table, channel: int) -> None:
        await self._look_up_evening(table)
        with speaking(self._language.of(table)):
            wanted = partial(self._posts, table, channel)
            await self._sync(table, channel).show(wanted, paused=bool(table.game.pause))
        if self._sync(table, channel).sent.note_all_out():
            self.panels.pushed_up(table)

    def _posts(self, table: Table, channel: int) -> Iterator[posts.Post]:
        reads_chat, posted = (
            self._client.intents.message_content,
            self._sync(table, channel).sent.keys,
        )
        wanted = self.screens(table).posts(channel, reads_chat=reads_chat, posted=posted)
        if self._preparing.is_waiting(table) and not (table.game.pause or table.game.ending):
            wanted = self._preparing.meanwhile(table, channel, wanted, posted)
        guild, venue = self._client.get_guild(table.guild_id), table.game.venue
        if guild and _is_gathering(table):
            if rules.is_lobby(table.game) and calls.find(self._client, guild.id, venue.home):
                wanted = _redraw_lobby(wanted, lobby_in_call, table.id)
            if slowed := permissions.slowmodes(guild, venue):
                wanted = _redraw_lobby(wanted, slowmode.lobby_with_warning, slowed)
        if table.game.ending:
            wanted = _with_evening(wanted, self._evening(table), posted)
        for post in wanted:
            may_attach = post.picture and guild and permissions.may_attach(guild, venue, channel)
            yield post.as_text() if post.picture and not may_attach else post


def _has_adult_words(game: Game) -> bool:
    return not isinstance(game, Gathering) and bundled.any_adult(game.packs)


def _is_gathering(table: Table) -> bool:
    return isinstance(table.game, Gathering) and not table.game.ending


def _with_evening(
    wanted: Iterator[posts.Post], evening: Evening | None, posted: Collection[str]
) -> Iterator[posts.Post]:
    """A game that has ended during a pass has no evening yet. Its finale goes in the next."""
    for post in wanted:
        if not post.with_evening or post.key in posted:
            yield post
        elif evening:
            yield post.with_evening(evening)


def _redraw_lobby(
    wanted: Iterator[posts.Post], addition: Callable[..., discord.ui.LayoutView], detail: object
) -> Iterator[posts.Post]:
    """With what depends on the channel, of which the rules know nothing."""
    for post in wanted:
        if post.key == posts.LOBBY:
            yield replace(post, draw=posts.Drawing(addition, post.draw, detail))
        else:
            yield post


def _is_call(post: posts.Post) -> bool:
    """Whether it pings players and gives them something to press."""
    return bool(post.pings) and any(
        isinstance(item, discord.ui.Button) for item in post.draw().walk_children()
    )
