"""What a game does about a channel that is gone, or closed to the bot: it moves, or pauses."""

import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import discord
from msgspec.structs import replace

from wordslam.delivery import codes
from wordslam.delivery.rate_limiter import Outdated
from wordslam.delivery.rooms import Rooms
from wordslam.delivery.workers import PASSING_FAULTS
from wordslam.games.lifecycle import Ending, Gathering, Halt, Pause
from wordslam.games.moves import Close, Delayed, Halted, Leave, Rehoused
from wordslam.games.refusal import Refusal
from wordslam.games.venue import Team, Venue
from wordslam.screens.languages import speaking
from wordslam.screens.layout import team_name
from wordslam.screens.text import lines, plain, say
from wordslam.store import postings
from wordslam.store.database import Database
from wordslam.tables.table import Table

log = logging.getLogger(__name__)

# Between pauses. Another bot may be deleting every new thread.
_MOST_MOVES = 3


@dataclass
class _Known:
    gone: set[int] = field(default_factory=set)
    refused: dict[int, Pause | Ending | None] = field(default_factory=dict)
    """How the game stood when each channel answered 403, or could not be drawn."""
    moves: int = 0
    moving: bool = False


class Recovery:
    """Remembers each 403 and 404, since Discord bans an address that collects too many."""

    def __init__(
        self, client: discord.Client, db: Database, rooms: Rooms, language: Callable[[int], str]
    ) -> None:
        self._client = client
        self._db = db
        self._rooms = rooms
        self._language = language
        self._known: WeakKeyDictionary[Table, _Known] = WeakKeyDictionary()

    def deleted(self, table: Table, channel: int) -> None:
        self._of(table).gone.add(channel)

    def retry_refused(self, table: Table) -> bool:
        """Permissions have changed, so try again. False if nothing had been refused."""
        known = self._of(table)
        refused, known.refused = known.refused, {}
        return bool(refused)

    def is_gone(self, table: Table, channel: int) -> bool:
        gone, venue = self._of(table).gone, table.game.venue
        return channel in gone or (venue.threads and venue.home in gone)

    def is_closed(self, table: Table, channel: int) -> bool:
        """Whether a request is bound to fail as the last one did."""
        stopped_by = table.game.ending or table.game.pause
        refused = stopped_by is not None and self._of(table).refused.get(channel) == stopped_by
        return refused or self.is_gone(table, channel)

    @asynccontextmanager
    async def guarding(self, table: Table, channel: int) -> AsyncIterator[None]:
        stopped_by = table.game.ending or table.game.pause
        try:
            yield
        except discord.Forbidden as error:
            log.warning("A permission is missing in channel %d: %s", channel, error)
            self._of(table).refused[channel] = stopped_by
            table.tell(Halted(Halt.LOCKED_OUT))
        except discord.NotFound as error:
            if error.code != codes.UNKNOWN_CHANNEL:
                raise
            self.deleted(table, channel)
        except PASSING_FAULTS:
            if channel == table.game.venue.home:
                table.tell(Delayed())
            raise
        except Outdated:
            raise
        except Exception:
            # The channel's next game must not wait behind this one.
            log.exception("Game %d could not be shown in channel %d", table.id, channel)
            self._of(table).refused[channel] = stopped_by
            table.tell(Halted(Halt.BROKEN))

    async def replace_lost_rooms(self, table: Table) -> None:
        """Replace deleted team channels. A paused game waits for Resume."""
        known, game = self._of(table), table.game
        if game.pause:
            known.moves = 0
        if game.ending or known.moving or known.gone.isdisjoint(game.venue.channels):
            return
        if game.venue.home in known.gone:
            table.tell(Close(Ending.CHANNEL_DELETED))
        elif isinstance(game, Gathering):
            table.tell(Rehoused(Venue(game.venue.home)))
        elif not game.pause:
            known.moving = True
            known.moves += 1
            try:
                if known.moves > _MOST_MOVES or not await self._move(table, known.gone):
                    table.tell(Halted(Halt.ROOM_LOST))
            finally:
                known.moving = False

    async def unseat(self, table: Table, users: Iterable[int]) -> None:
        """For players who cannot be let in: they have left the server, or cannot see the game."""
        home = self._client.get_partial_messageable(table.game.venue.home)
        for player in filter(None, map(table.game.roster.get, users)):
            with suppress(Refusal):
                await table.submit(Leave(player.actor))
                with speaking(self._language(table.guild_id)):
                    await home.send(say("fault.shut_out", name=plain(player.name)))

    def _of(self, table: Table) -> _Known:
        return self._known.setdefault(table, _Known())

    async def _move(self, table: Table, gone: set[int]) -> bool:
        old = table.game.venue
        home = self._client.get_channel(old.home)
        if not isinstance(home, discord.TextChannel):
            # Deleted while the bot was away, unless the whole server is out of reach.
            if (guild := self._client.get_guild(table.guild_id)) and not guild.unavailable:
                table.tell(Close(Ending.CHANNEL_DELETED))
            return False
        # A game is played in threads or in mapped channels, never in one of each.
        teams = [team for team in Team if old.room(team) in gone or not old.threads]
        threads: dict[Team, int] = {}
        try:
            with speaking(self._language(table.guild_id)):
                threads = await self._rooms.make_threads(home, teams)
            for team, thread in threads.items():
                await postings.carry_over(self._db, table.id, old.room(team), thread)
            await table.submit(Rehoused(replace(old, rooms=old.rooms | threads, threads=True)))
        except (Refusal, *PASSING_FAULTS):
            return False
        finally:
            # The game may have ended meanwhile.
            for channel in {*old.rooms.values(), *threads.values()} - {*table.game.venue.channels}:
                await self._rooms.release(channel, deleted=channel in gone)
        # The round's call still links to the old channels.
        with speaking(self._language(table.guild_id)), suppress(*PASSING_FAULTS):
            ways = (say("fault.moved", team=team_name(t), room=room) for t, room in threads.items())
            await home.send(lines(say("fault.room_deleted"), *ways))
        return True
