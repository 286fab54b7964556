"""Keeps each channel in step with its games: one request in flight, always the latest state."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

import discord

from wordslam import showing
from wordslam.delivery import meter, permissions
from wordslam.delivery.allowance import Allowance
from wordslam.delivery.desks import Desks
from wordslam.delivery.mishaps import Mishaps
from wordslam.delivery.noticeboard import Noticeboard
from wordslam.delivery.pumps import Pumps
from wordslam.delivery.rooms import Rooms
from wordslam.delivery.sweeper import Litter, Sweeper
from wordslam.games.slam.state import Match
from wordslam.screens import posts
from wordslam.screens.languages import language_of, speaking
from wordslam.store.database import Database
from wordslam.store.servers import Servers
from wordslam.tables.registry import Tables
from wordslam.tables.table import Table

log = logging.getLogger(__name__)


class Courier:
    def __init__(
        self,
        client: discord.Client,
        db: Database,
        tables: Tables,
        servers: Servers,
        *,
        edit_interval: float,
    ) -> None:
        self._client = client
        self._db = db
        self._tables = tables
        self._servers = servers
        self._edit_interval = edit_interval
        self._boards: WeakKeyDictionary[Table, dict[int, Noticeboard]] = WeakKeyDictionary()
        self._answering: set[Table] = set()
        self._pumps: Pumps[tuple[int, int]] = Pumps(self._serve)
        self.allowance = Allowance()
        self._meter = meter.Meter(self.allowance)
        self._meter.attach(client.http)
        self._sweeper = Sweeper(client, self._meter)
        self.rooms = Rooms(client, db)
        self._mishaps = Mishaps(client, db, self.rooms, self.language)
        self.desks = Desks(self._is_buried, edit_interval)

    def start(self) -> None:
        """Follow the tables from here on."""
        self._tables.on_change = self.changed
        for table in self._tables:
            for channel in table.game.venue.channels:
                self._board(table, channel).unsure = True

    def catch_up(self, guild_id: int) -> None:
        """Do what the last run, or the last connection, left undone in a server."""
        for table in self._tables.of(guild_id):
            self._mishaps.forgive(table)
            self.changed(table)
        for channel, guild in self.rooms.borrowed.items():
            if guild == guild_id:
                self._pumps.poke((guild, channel))

    def try_again(self, guild_id: int) -> None:
        """A server's permissions have changed."""
        for table in self._tables.of(guild_id):
            if self._mishaps.forgive(table):
                self.changed(table)

    def lost(self, guild_id: int, channel: int) -> None:
        for table in self._tables.using(guild_id, channel):
            self._mishaps.deleted(table, channel)
            self.changed(table)

    def archived(self, guild_id: int, thread: int) -> None:
        if (table := self._tables.at(guild_id, thread)) and not table.game.ending:
            self.rooms.archived(thread)
            self._pumps.poke((guild_id, thread))

    def language(self, guild_id: int) -> str:
        """That of a server's public messages."""
        guild = self._client.get_guild(guild_id)
        return self._servers.chosen(guild_id).language or language_of(
            guild and guild.preferred_locale
        )

    def changed(self, table: Table, chatter: bool = False) -> None:
        venue = table.game.venue
        for channel in venue.rooms.values() if chatter and venue.rooms else venue.channels:
            if chatter:
                self._gather(table, channel)
            else:
                self._hurry(table, channel)
        self.desks.changed(table, chatter=chatter)

    def readmit(self, table: Table, user: int) -> None:
        """Put a guesser back into their thread. The bot is not told when someone leaves one."""
        if not isinstance(table.game, Match):
            return
        roster, venue = table.game.roster, table.game.venue
        player = roster.get(user)
        if player and not roster.leads(user) and venue.threads:
            self.rooms.doubt(venue.rooms[player.team], user)
            self._hurry(table, venue.rooms[player.team])

    def saw_message(self, table: Table, channel: int, message_id: int, *, idle: bool) -> None:
        """An `idle` message changes no game, but it may push a board up all the same."""
        self._board(table, channel).ledger.saw(message_id)
        if idle and not table.game.pause:
            self._gather(table, channel)

    def saw_deletion(self, guild_id: int, channel: int, message_ids: Collection[int]) -> None:
        for table in self._tables.using(guild_id, channel):
            if not table.game.ending and self._board(table, channel).ledger.lose(message_ids):
                self._hurry(table, channel)

    def hush(self, channel: int, message_id: int) -> None:
        """Delete what a player should not have written, if the bot may."""
        if self._sweeper.may_manage(channel):
            self._sweeper.discard(channel, message_id, Litter(posts.Urgency.MOVE))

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
        board = self._board(table, channel)
        try:
            with board.pressed(message.id):
                yield
                if not interaction.response.is_done():
                    with speaking(self.language(table.guild_id)):
                        wanted = self._posts(table, channel)
                        await board.redraw_in_answer(interaction, message.id, wanted)
        finally:
            self._hurry(table, channel)

    async def answer_with_lobby(self, interaction: discord.Interaction, table: Table) -> None:
        """Post a new game's lobby as the answer to the command that opened it."""
        with speaking(self.language(table.guild_id)):
            view = showing.lobby(table)
        self._answering.add(table)
        try:
            await self._board(table, table.game.venue.home).answer(interaction, posts.LOBBY, view)
        finally:
            self._answering.remove(table)
            self.changed(table)

    async def close(self) -> None:
        await asyncio.gather(self._pumps.close(), self.desks.close(), self._sweeper.close())

    def _hurry(self, table: Table, channel: int) -> None:
        self._pumps.poke((table.guild_id, channel))
        self.allowance.overtake(meter.messages(channel))

    def _gather(self, table: Table, channel: int) -> None:
        self._board(table, channel).stir()
        self._pumps.poke((table.guild_id, channel), self._edit_interval)

    def _board(self, table: Table, channel: int) -> Noticeboard:
        boards = self._boards.setdefault(table, {})
        if channel not in boards:
            messageable = self._client.get_partial_messageable(channel, guild_id=table.guild_id)
            boards[channel] = Noticeboard(
                self._db, table.id, messageable, self._meter, self._sweeper
            )
        return boards[channel]

    async def _serve(self, place: tuple[int, int]) -> None:
        guild, channel = place
        in_use = False
        for table in self._tables.using(guild, channel):
            if table in self._answering:
                continue
            game = table.game
            team = game.venue.team_in(channel)
            wanted = None
            if team and isinstance(game, Match) and not game.ending:
                in_use = True
                wanted = {player.id: player.team is team for player in game.roster.players}
            if not self._mishaps.is_closed(table, channel):
                async with self._mishaps.guarding(table, channel):
                    if wanted:
                        paused = bool(game.pause)
                        shut_out = await self.rooms.admit(guild, channel, wanted, paused=paused)
                        await self._mishaps.unseat(table, shut_out)
                    await self._show(table, channel)
                    await self._tables.delivered(table, game, channel)
            if self._mishaps.is_gone(table, channel):
                await self._tables.delivered(table, game, channel)
            await self._mishaps.mend(table)
        if not in_use:
            try:
                await self.rooms.give_back(channel)
            except discord.Forbidden as error:
                log.warning(
                    "Access to channel %d is put back at the next start: %s", channel, error
                )

    async def _show(self, table: Table, channel: int) -> None:
        with speaking(self.language(table.guild_id)):
            await self._board(table, channel).show(partial(self._posts, table, channel))

    def _posts(self, table: Table, channel: int) -> Iterator[posts.Post]:
        reads_chat, posted = (
            self._client.intents.message_content,
            self._board(table, channel).ledger.keys,
        )
        wanted = showing.posts(table, channel, reads_chat=reads_chat, posted=posted)
        guild = self._client.get_guild(table.guild_id)
        if guild and permissions.may_attach(guild, table.game.venue, channel):
            return wanted
        return (replace(post, picture=None) if post.picture else post for post in wanted)

    def _is_buried(self, table: Table, message: discord.Message) -> bool:
        return self._board(table, message.channel.id).ledger.is_buried(message.id)
