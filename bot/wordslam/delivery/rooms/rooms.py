"""The rooms in which teams guess: two private threads, or two channels that an admin has mapped.

A game borrows its rooms and gives them back. What that takes is saved before each change, and by
channel, not by game, so that a rematch cannot mistake the last game's access for the server's own.
"""

import asyncio
import logging
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

import discord

from wordslam.delivery.channels import Home, is_team_thread
from wordslam.delivery.limits.timeouts import in_time
from wordslam.delivery.rooms import overwrites, threads
from wordslam.delivery.rooms.access import (
    CannotManageRoom,
    Obstacle,
    PlayerOutOfReach,
    Room,
    RoomHidden,
    ThreadUnusable,
    fetch_room,
)
from wordslam.delivery.workers import PASSING_FAULTS
from wordslam.games.venue import Team
from wordslam.store import rooms as store
from wordslam.store.database import Database

log = logging.getLogger(__name__)

Access: TypeAlias = Mapping[int, bool]
"""For each player of a game, whether a room is their own team's."""

# Discord can make a new thread wait for minutes.
_THREADS_SECONDS = 10


@dataclass
class _Loan:
    """What this run knows of a borrowed room."""

    guild_id: int
    applied: dict[int, bool] | None = None
    """The access that it has set. None until it has looked at the room."""
    is_new: bool = False
    """A thread that was made for this game, and so holds nobody whom the bot did not add."""
    maybe_archived: bool = False
    must_be_invitable: bool = False
    """Discord has refused to add a player to this thread while it was not."""
    stuck: bool = False
    """Giving it back was refused, and is not tried again until permissions change."""


class Rooms:
    def __init__(self, client: discord.Client, db: Database) -> None:
        self._client = client
        self._db = db
        self._loans: dict[int, _Loan] = {}
        self._making: dict[int, asyncio.Task[dict[Team, int]]] = {}

    async def restore(self) -> None:
        borrowed = await store.borrowed(self._db)
        self._loans = {channel: _Loan(guild) for channel, guild in borrowed.items()}

    async def close(self) -> None:
        for task in self._making.values():
            task.cancel()
        await asyncio.gather(*self._making.values(), return_exceptions=True)

    async def make_threads(self, home: Home, teams: Iterable[Team] = Team) -> dict[Team, int]:
        """A thread for each team: that of the channel's last game, or else a new one.

        Empty if Discord refuses any of them, or takes too long.
        """
        if not isinstance(home, discord.TextChannel) or home.is_news() or home.id in self._making:
            return {}
        # Not cancelled when time is up: a thread that comes late is kept for the next game.
        too_late = asyncio.Event()
        task = self._making[home.id] = asyncio.create_task(self._get_threads(home, teams, too_late))
        task.add_done_callback(lambda _: self._making.pop(home.id))
        await asyncio.wait([task], timeout=_THREADS_SECONDS)
        too_late.set()
        return task.result() if task.done() else {}

    def is_open(self, channel_id: int, access: Access) -> bool:
        """Whether every player has been let in or kept out."""
        loan = self._loans.get(channel_id)
        return loan is not None and loan.applied == access

    async def admit(
        self, guild_id: int, channel_id: int, access: Access, *, paused: bool
    ) -> list[int]:
        """Let the team in, and keep everybody else out. Gives the players who are out of reach."""
        loan = await self._borrow(guild_id, channel_id)
        # Discord archives a quiet thread.
        loan.maybe_archived |= paused
        if loan.applied == access and (paused or not loan.maybe_archived):
            return []
        if paused and loan.applied is None:
            # After a restart, checking on everyone in every game would hold up the news of it.
            recorded = (await store.earlier_access(self._db, channel_id)).keys()
            if {user for user, own in access.items() if own} <= recorded <= access.keys():
                return []
        room = await fetch_room(self._client, channel_id)
        loan.maybe_archived, loan.stuck = paused, False
        if isinstance(room, discord.Thread):
            await threads.reopen(room)
            return await self._admit_to_thread(room, loan, access)
        return await self._admit_to_channel(room, loan, access)

    async def reopen(self, guild_id: int, thread_id: int) -> None:
        """Open an archived thread. A team's is borrowed, so that `give_back` archives it again."""
        thread = await fetch_room(self._client, thread_id)
        assert isinstance(thread, discord.Thread)
        if is_team_thread(thread):
            await self._borrow(guild_id, thread_id)
        await threads.reopen(thread)

    async def give_back(self, channel_id: int) -> None:
        """Put a channel's overwrites back, or archive a thread."""
        if (loan := self._loans.get(channel_id)) is None or loan.stuck:
            return
        loan.applied = None
        # Set first, so that a change of permissions in the meantime clears it.
        loan.stuck = True
        try:
            if not await self._put_back(await fetch_room(self._client, channel_id)):
                return
        except discord.NotFound:
            await store.forget_threads(self._db, channel_id)
        except (discord.Forbidden, RoomHidden):
            log.warning("Channel %d is put back once the bot can view it again", channel_id)
            return
        except BaseException:
            loan.stuck = False
            raise
        await self._end_loan(channel_id)

    async def release(self, channel_id: int) -> None:
        """Give a room back if Discord answers now. Otherwise the next start sees to it."""
        try:
            await self.give_back(channel_id)
        except PASSING_FAULTS as error:
            log.warning("Channel %d is put back at the next start: %s", channel_id, error)

    async def abandon(self, channel_id: int) -> None:
        """Forget a room that is deleted or unusable, or the threads of a deleted channel."""
        await store.forget_threads(self._db, channel_id)
        if channel_id in self._loans:
            await self._end_loan(channel_id)

    async def find_unrecorded(self, guild_id: int) -> list[int]:
        """Borrow again the mapped channels that have the bot's overwrites but no record of them.

        That is how a backup from before a game leaves them. Gives the channels.
        """
        found = []
        for pair in await store.mapped_pairs(self._db, guild_id):
            # The cache can rule them out, but it may lag behind a game that has just ended.
            if await self._unrecorded(map(self._client.get_channel, pair)):
                fetched = []
                for channel_id in pair:
                    with suppress(discord.NotFound, discord.Forbidden, RoomHidden):
                        fetched.append(await fetch_room(self._client, channel_id))
                for channel_id, user in await self._unrecorded(fetched):
                    (await self._borrow(guild_id, channel_id)).applied = None
                    await store.remember_access(self._db, channel_id, user, None)
                    found.append(channel_id)
        return found

    def retry(self, guild_id: int, *, stuck_only: bool) -> list[int]:
        """Allow another try at giving a server's borrowed rooms back. Gives those rooms."""
        loans = {
            channel: loan
            for channel, loan in self._loans.items()
            if loan.guild_id == guild_id and (loan.stuck or not stuck_only)
        }
        for loan in loans.values():
            loan.stuck = False
        return list(loans)

    def drop(self, guild_id: int) -> None:
        """Forget a server's rooms. Their rows are the caller's to delete."""
        self._loans = {c: loan for c, loan in self._loans.items() if loan.guild_id != guild_id}

    def archived(self, channel_id: int) -> None:
        """Have the next `admit` reopen this thread."""
        if loan := self._loans.get(channel_id):
            loan.maybe_archived = True

    def recheck_member(self, channel_id: int, user: int) -> None:
        """Have the next `admit` let this player in again."""
        if (loan := self._loans.get(channel_id)) and loan.applied:
            loan.applied.pop(user, None)

    async def _get_threads(
        self, home: discord.TextChannel, teams: Iterable[Team], too_late: asyncio.Event
    ) -> dict[Team, int]:
        """All of them, or none."""
        found: dict[Team, int] = {}
        try:
            for team in teams:
                found[team] = await self._reuse(home, team) or await self._create(home, team)
                if too_late.is_set():
                    raise TimeoutError
        except PASSING_FAULTS as error:
            log.warning("No team threads in channel %d: %r", home.id, error)
            for thread in found.values():
                await self.release(thread)
            return {}
        return found

    async def _reuse(self, home: discord.TextChannel, team: Team) -> int | None:
        if (thread_id := await store.team_thread(self._db, home.id, team)) is None:
            return None
        with suppress(discord.NotFound, discord.Forbidden, ThreadUnusable):
            thread = await fetch_room(self._client, thread_id)
            # After a change of language it has the wrong name, and renaming is severely limited.
            if isinstance(thread, discord.Thread) and thread.name == threads.name(team):
                await self._borrow(home.guild.id, thread.id)
                await threads.reopen(thread)
                return thread.id
        await self.abandon(thread_id)
        return None

    async def _create(self, home: discord.TextChannel, team: Team) -> int:
        thread = await threads.create(home, threads.name(team))
        await store.keep_thread(self._db, home.guild.id, home.id, team, thread.id)
        (await self._borrow(home.guild.id, thread.id)).is_new = True
        return thread.id

    async def _admit_to_thread(
        self, thread: discord.Thread, loan: _Loan, access: Access
    ) -> list[int]:
        inside = (await store.earlier_access(self._db, thread.id)).keys()
        applied = loan.applied = {u: own for u, own in (loan.applied or {}).items() if u in access}
        out_of_reach = []
        async with threads.Members(thread, was_refused=loan.must_be_invitable) as members:
            for user in inside - access.keys():
                # Whoever is not playing can spoil nothing, so a refusal stops no game.
                with suppress(ThreadUnusable):
                    await self._take_out(members, thread, user)
            for user, own in access.items():
                if applied.get(user) is own:
                    continue
                if own:
                    await store.remember_access(self._db, thread.id, user, None)
                    try:
                        await members.add(user)
                    except PlayerOutOfReach:
                        out_of_reach.append(user)
                        if user not in inside:
                            await store.forget_access(self._db, thread.id, user)
                elif user in inside or not loan.is_new:
                    await self._take_out(members, thread, user)
                applied[user] = own
        loan.must_be_invitable |= members.made_invitable
        return out_of_reach

    async def _take_out(self, members: threads.Members, thread: discord.Thread, user: int) -> None:
        with suppress(PlayerOutOfReach):
            await members.remove(user)
        await store.forget_access(self._db, thread.id, user)

    async def _admit_to_channel(
        self, channel: discord.TextChannel, loan: _Loan, access: Access
    ) -> list[int]:
        applied = loan.applied = {u: own for u, own in (loan.applied or {}).items() if u in access}
        await self._restore_players(channel, but=access.keys())
        out_of_reach, before = [], overwrites.by_player(channel)
        for user, own in access.items():
            if applied.get(user) is own:
                continue
            await store.remember_access(self._db, channel.id, user, before.get(user))
            try:
                await overwrites.admit(channel, user, own_team=own)
            except PlayerOutOfReach:
                out_of_reach += [user] if own else []
            applied[user] = own
        return out_of_reach

    async def _put_back(self, room: Room) -> bool:
        """False if something is left to do."""
        if isinstance(room, discord.TextChannel):
            return await self._restore_players(room)
        # Players stay in an archived thread until the next game, and can read theirs again.
        if not room.archived:
            with suppress(discord.Forbidden):
                await in_time(room.edit(archived=True))
        return True

    async def _restore_players(
        self, channel: discord.TextChannel, but: Container[int] = ()
    ) -> bool:
        """Give players the overwrites that they had before. False if that was refused for any."""
        if not channel.permissions_for(channel.guild.me).manage_roles:
            return not await store.earlier_access(self._db, channel.id)
        restored_all = True
        for user, had in (await store.earlier_access(self._db, channel.id)).items():
            if user in but:
                continue
            try:
                with suppress(PlayerOutOfReach):
                    await overwrites.write(channel, user, had)
            except CannotManageRoom as error:
                log.warning(
                    "Access to channel %d is put back for %d once permissions allow: %s",
                    channel.id,
                    user,
                    error.__cause__ or "the overwrite has a permission that the bot may not grant",
                )
                if error.obstacle is Obstacle.TWO_FACTOR:
                    return False
                restored_all = False
            else:
                await store.forget_access(self._db, channel.id, user)
        return restored_all

    async def _unrecorded(self, pair: Iterable[object]) -> list[tuple[int, int]]:
        """A player whom the bot keeps out of one team's channel was let into the other's."""
        rooms = [room for room in pair if isinstance(room, discord.TextChannel)]
        players = {user for room in rooms for user in overwrites.holders(room, overwrites.KEPT_OUT)}
        found = []
        for room in rooms if players else ():
            let_in = overwrites.holders(room, overwrites.LET_IN) & players
            ours = let_in | overwrites.holders(room, overwrites.KEPT_OUT)
            recorded = await store.earlier_access(self._db, room.id)
            found += [(room.id, user) for user in ours - recorded.keys()]
        return found

    async def _borrow(self, guild_id: int, channel_id: int) -> _Loan:
        if channel_id not in self._loans:
            await store.borrow(self._db, guild_id, channel_id)
        return self._loans.setdefault(channel_id, _Loan(guild_id))

    async def _end_loan(self, channel_id: int) -> None:
        self._loans.pop(channel_id, None)
        await store.give_back(self._db, channel_id)
