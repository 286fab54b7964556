"""What a game does about a channel that is gone, or closed to the bot: it moves, or pauses."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import discord
from msgspec.structs import replace

from wordslam.delivery import channels, codes, permissions
from wordslam.delivery.limits.rate_limiter import Outdated
from wordslam.delivery.limits.timeouts import in_time
from wordslam.delivery.rooms.access import CannotManageRoom, Obstacle, RoomHidden, ThreadUnusable
from wordslam.delivery.rooms.rooms import Rooms
from wordslam.delivery.workers import PASSING_FAULTS
from wordslam.errors import Refusal
from wordslam.games.lifecycle import Ending, Gathering, Halt
from wordslam.games.moves import Close, Delayed, Halted, Rehoused, Unseat
from wordslam.games.rules import Game
from wordslam.games.venue import Team, Venue
from wordslam.screens.languages import speaking
from wordslam.screens.layout import NO_PINGS, team_name
from wordslam.screens.text import lines, plain, say
from wordslam.store import postings
from wordslam.store.database import Database
from wordslam.tables.table import Table

log = logging.getLogger(__name__)

# Another bot may be deleting every new thread.
_MOST_MOVES = 3


@dataclass
class _Troubles:
    """What has gone wrong with one game's channels."""

    gone: set[int] = field(default_factory=set)
    """Channels that were deleted, and threads that are of no more use."""
    refused: dict[int, object] = field(default_factory=dict)
    """The game's `_standstill` when each channel answered 403, or could not be drawn."""
    obstacle: Obstacle | None = None
    """Why the game must do without team rooms."""
    moves: int = 0
    moving: bool = False


class Recovery:
    """Remembers each 403 and 404, since Discord bans an address that collects too many."""

    def __init__(
        self, client: discord.Client, db: Database, rooms: Rooms, language: Callable[[Table], str]
    ) -> None:
        self._client = client
        self._db = db
        self._rooms = rooms
        self._language = language
        self._troubles: WeakKeyDictionary[Table, _Troubles] = WeakKeyDictionary()

    def deleted(self, table: Table, channel: int) -> None:
        self._of(table).gone.add(channel)

    def retry_refused(self, table: Table) -> bool:
        """Permissions have changed, so try again. False if nothing had been refused."""
        troubles = self._of(table)
        refused, troubles.refused = troubles.refused, {}
        return bool(refused)

    def is_gone(self, table: Table, channel: int) -> bool:
        gone, venue = self._of(table).gone, table.game.venue
        return channel in gone or (venue.threads and venue.home in gone)

    def is_closed(self, table: Table, channel: int) -> bool:
        """Whether a request is bound to fail."""
        troubles, standstill = self._of(table), _standstill(table.game)
        guild = self._client.get_guild(table.guild_id)
        at_home = channel == table.game.venue.home
        return (
            (standstill is not None and troubles.refused.get(channel) == standstill)
            or self.is_gone(table, channel)
            or (not at_home and troubles.obstacle is not None)
            or (at_home and guild is not None and permissions.is_locked(guild, channel))
        )

    @contextmanager
    def guarding(self, table: Table, channel: int) -> Iterator[None]:
        """Around a game's requests in one channel. Passing faults are left to the caller."""
        troubles, standstill = self._of(table), _standstill(table.game)
        try:
            yield
        except CannotManageRoom as error:
            log.warning("Players cannot be let into %d: %s", channel, error.__cause__ or error)
            if table.game.pause:
                # Whatever paused the game may be the cause, so Resume tries once more.
                troubles.refused[channel] = _standstill(table.game)
            else:
                troubles.obstacle = error.obstacle
        except ThreadUnusable as error:
            log.warning("Thread %d is replaced: %s", channel, error.__cause__ or "it is locked")
            troubles.gone.add(channel)
        except (discord.Forbidden, RoomHidden) as error:
            log.warning("A permission is missing in channel %d: %r", channel, error)
            code = error.code if isinstance(error, discord.Forbidden) else None
            if self._is_shut_out_of_thread(table, channel, code):
                troubles.gone.add(channel)
            else:
                troubles.refused[channel] = standstill
                locked = code == codes.THREAD_LOCKED
                table.tell(Halted(Halt.THREAD_LOCKED if locked else Halt.LOCKED_OUT))
        except discord.NotFound as error:
            if error.code != codes.UNKNOWN_CHANNEL:
                raise
            troubles.gone.add(channel)
        except PASSING_FAULTS:
            if channel == table.game.venue.home:
                table.tell(Delayed())
            raise
        except Outdated:
            raise
        except Exception:
            # The channel's next game must not wait behind this one.
            log.exception("Game %d could not be shown in channel %d", table.id, channel)
            troubles.refused[channel] = table.game.ending or table.game.pause
            table.tell(Halted(Halt.BROKEN))

    async def replace_lost_rooms(self, table: Table) -> None:
        """Give a game new threads, or else private boards. A paused game waits for Resume."""
        troubles, game = self._of(table), table.game
        lost = troubles.gone.intersection(game.venue.channels)
        if game.ending or troubles.moving or not (lost or (troubles.obstacle and game.venue.rooms)):
            return
        if game.venue.home in lost:
            table.tell(Close(Ending.CHANNEL_DELETED))
        elif isinstance(game, Gathering):
            table.tell(Rehoused(Venue(game.venue.home)))
        elif not game.pause:
            troubles.moving = True
            troubles.moves += 1
            try:
                for room in lost:
                    await self._rooms.abandon(room)
                hopeless = troubles.obstacle or troubles.moves > _MOST_MOVES
                if hopeless or not await self._move_to_threads(table, lost):
                    await self._move_to_private_boards(table, troubles.obstacle)
            finally:
                troubles.moving = False

    async def unseat(self, table: Table, users: Iterable[int]) -> None:
        """For players who cannot be let in: they have left the server, or cannot see the game."""
        for player in filter(None, map(table.game.roster.get, users)):
            with suppress(Refusal), speaking(self._language(table)):
                await table.submit(Unseat(player.id))
                await self._announce(table, say("fault.shut_out", name=plain(player.name)))

    def _of(self, table: Table) -> _Troubles:
        return self._troubles.get(table) or self._troubles.setdefault(table, _Troubles())

    def _is_shut_out_of_thread(self, table: Table, channel: int, code: int | None) -> bool:
        """Whether somebody has locked a team's thread, or removed the bot from it."""
        venue, guild = table.game.venue, self._client.get_guild(table.guild_id)
        return (
            venue.threads
            and channel != venue.home
            and code in (codes.THREAD_LOCKED, codes.MISSING_ACCESS)
            and guild is not None
            and not permissions.posting_problems(guild, venue)
        )

    async def _move_to_threads(self, table: Table, lost: set[int]) -> bool:
        old, guild = table.game.venue, self._client.get_guild(table.guild_id)
        home = guild and channels.find(guild, old.home)
        if not (home and permissions.can_have_threads(home.guild, home.id)):
            return False
        # A game is played in threads or in mapped channels, never in one of each.
        teams = [team for team in Team if old.room(team) in lost or not old.threads]
        with speaking(self._language(table)):
            if not (threads := await self._rooms.make_threads(home, teams)):
                return False
            try:
                for team, thread in threads.items():
                    await postings.carry_over(self._db, table.id, old.room(team), thread)
                await table.submit(Rehoused(replace(old, rooms=old.rooms | threads, threads=True)))
            except (Refusal, *PASSING_FAULTS):
                return False
            finally:
                # The game may have ended meanwhile.
                for unused in {*threads.values()} - {*table.game.venue.channels}:
                    await self._rooms.release(unused)
            # The round's call still links to the old channels.
            ways = (say("fault.moved", team=team_name(t), room=room) for t, room in threads.items())
            await self._announce(table, lines(say("fault.room_replaced"), *ways))
        return True

    async def _move_to_private_boards(self, table: Table, obstacle: Obstacle | None) -> None:
        """The game announces the change itself, but does not know what an admin could mend."""
        with suppress(Refusal), speaking(self._language(table)):
            await table.submit(Rehoused(Venue.one_channel(table.game.venue.home)))
            if obstacle and not table.game.ending:
                await self._announce(table, say(f"obstacle.{obstacle}"))

    async def _announce(self, table: Table, text: str) -> None:
        home = self._client.get_partial_messageable(table.game.venue.home)
        try:
            await in_time(home.send(text, allowed_mentions=NO_PINGS))
        except PASSING_FAULTS as error:
            log.warning("A notice for game %d did not get through: %s", table.id, error)


def _standstill(game: Game) -> object:
    """What keeps a game from running, if anything. A refusal stands until this changes."""
    return game.ending or game.pause or (type(game) if isinstance(game, Gathering) else None)
