"""Keeps each channel in step with its games: one request in flight, always the latest state."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakKeyDictionary

import discord

from wordslam import showing
from wordslam.delivery import codes, permissions
from wordslam.delivery.desks import Desks
from wordslam.delivery.noticeboard import Noticeboard
from wordslam.delivery.pumps import PASSING_FAULTS, Pumps
from wordslam.delivery.rooms import Rooms
from wordslam.games.course import Ending, Halt
from wordslam.games.moves import Close, Delayed, Halted
from wordslam.games.slam.state import Match
from wordslam.screens import posts
from wordslam.screens.languages import language_of, speaking
from wordslam.store.database import Database
from wordslam.store.servers import Servers
from wordslam.tables.registry import Tables
from wordslam.tables.table import Table

log = logging.getLogger(__name__)

# Discord allows a bot 50 requests a second. Overheard guesses may use about half.
_CHATTER_PER_SECOND = 25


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
        self.rooms = Rooms(client, db)
        self.desks = Desks(self._is_buried)

    def start(self) -> None:
        """Catch up on whatever the last run left undone, and follow the tables from here on."""
        self._tables.on_change = self.changed
        for table in self._tables:
            for channel in table.game.venue.channels:
                self._board(table, channel).unsure = True
            self.changed(table)
        for channel, guild in self.rooms.borrowed.items():
            self._pumps.poke((guild, channel))

    def language(self, guild_id: int) -> str:
        """That of a server's public messages."""
        guild = self._client.get_guild(guild_id)
        return self._servers.chosen(guild_id).language or language_of(
            guild and guild.preferred_locale
        )

    def changed(self, table: Table, chatter: bool = False) -> None:
        delay = 0.0
        if chatter and self._edit_interval:
            delay = max(self._edit_interval, self._pumps.waiting / _CHATTER_PER_SECOND)
        venue = table.game.venue
        for channel in venue.rooms.values() if chatter and venue.rooms else venue.channels:
            self._pumps.poke((table.guild_id, channel), delay)
        self.desks.changed(table, delay)

    def readmit(self, table: Table, user: int) -> None:
        """Put a guesser back into their thread. The bot is not told when someone leaves one."""
        if not isinstance(table.game, Match):
            return
        roster, venue = table.game.roster, table.game.venue
        player = roster.get(user)
        if player and not roster.leads(user) and venue.threads:
            self.rooms.doubt(venue.rooms[player.team], user)
            self._pumps.poke((table.guild_id, venue.rooms[player.team]))

    def saw_message(self, table: Table, channel: int, message_id: int) -> None:
        self._board(table, channel).saw(message_id)

    async def answer_with_lobby(self, interaction: discord.Interaction, table: Table) -> None:
        """Post a new game's lobby as the answer to the command that opened it."""
        with speaking(self.language(table.guild_id)):
            view = showing.lobby(table)
        self._answering.add(table)
        try:
            answer = await interaction.response.send_message(view=view)
            await self._board(table, table.game.venue.home).adopt(
                posts.LOBBY, answer.message_id, view
            )
        finally:
            self._answering.remove(table)
            self.changed(table)

    async def close(self) -> None:
        await self._pumps.close()
        await self.desks.close()

    def _board(self, table: Table, channel: int) -> Noticeboard:
        boards = self._boards.setdefault(table, {})
        if channel not in boards:
            messageable = self._client.get_partial_messageable(channel, guild_id=table.guild_id)
            boards[channel] = Noticeboard(self._db, table.id, messageable)
        return boards[channel]

    async def _serve(self, place: tuple[int, int]) -> None:
        guild, channel = place
        in_use = False
        for table in self._tables.using(guild, channel):
            if table in self._answering:
                continue
            game = table.game
            team = game.venue.team_in(channel)
            async with self._guarding(table, channel):
                if team and isinstance(game, Match) and not game.ending:
                    in_use = True
                    wanted = {player.id: player.team is team for player in game.roster.players}
                    await self.rooms.admit(guild, channel, wanted, paused=bool(game.pause))
                await self._show(table, channel)
        if not in_use:
            try:
                await self.rooms.give_back(channel)
            except discord.Forbidden as error:
                log.warning(
                    "Access to channel %d is put back at the next start: %s", channel, error
                )

    async def _show(self, table: Table, channel: int) -> None:
        guild = self._client.get_guild(table.guild_id)
        pictures = guild is not None and permissions.may_attach(guild, table.game.venue, channel)
        with speaking(self.language(table.guild_id)):
            wanted = showing.posts(table, channel, reads_chat=self._client.intents.message_content)
            await self._board(table, channel).show(wanted, pictures=pictures)

    def _is_buried(self, table: Table, message: discord.Message) -> bool:
        return self._board(table, message.channel.id).is_buried(message.id)

    @asynccontextmanager
    async def _guarding(self, table: Table, channel: int) -> AsyncIterator[None]:
        """Tell the game when a channel is lost, in place of asking Discord again and again."""
        try:
            yield
        except discord.Forbidden as error:
            log.warning("A permission is missing in channel %d: %s", channel, error)
            table.tell(Halted(Halt.LOCKED_OUT))
        except discord.NotFound as error:
            if error.code != codes.UNKNOWN_CHANNEL:
                raise
            table.tell(Close(Ending.CHANNEL_DELETED))
        except PASSING_FAULTS:
            if channel == table.game.venue.home:
                table.tell(Delayed())
            raise
