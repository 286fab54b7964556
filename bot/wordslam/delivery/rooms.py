"""Team channels: making threads, letting players in, and putting everything back."""

import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Final, TypeAlias

import discord

from wordslam.delivery import codes
from wordslam.delivery.channels import Home
from wordslam.delivery.workers import PASSING_FAULTS
from wordslam.games.refusal import Refusal, Why
from wordslam.games.venue import Team
from wordslam.screens.layout import dot, team_name
from wordslam.screens.text import say
from wordslam.store import rooms as store
from wordslam.store.database import Database
from wordslam.store.rooms import Overwrite

log = logging.getLogger(__name__)

Room: TypeAlias = discord.TextChannel | discord.Thread

_VIEW = discord.Permissions(view_channel=True).value
_PLAY = discord.Permissions(view_channel=True, send_messages=True, read_message_history=True).value
_MEMBER_OVERWRITE: Final = 1
_REASON = "Word Slam team channel"


class Rooms:
    """Keyed by channel and not by game, so a rematch cannot take the last game's access for the
    server's own."""

    def __init__(self, client: discord.Client, db: Database) -> None:
        self._client = client
        self._db = db
        self._applied: dict[int, dict[int, bool]] = {}
        self._maybe_archived: set[int] = set()
        self.borrowed: dict[int, int] = {}
        """The server of each channel that has yet to be given back."""

    async def restore(self) -> None:
        self.borrowed = await store.borrowed(self._db)

    async def make_threads(self, home: Home, teams: Iterable[Team] = Team) -> dict[Team, int]:
        if not isinstance(home, discord.TextChannel) or home.is_news():
            raise Refusal(Why.THREADS_FAILED)
        threads = {}
        try:
            for team in teams:
                name = say("thread.name", dot=dot(team), team=team_name(team))
                thread = await home.create_thread(
                    name=name,
                    type=discord.ChannelType.private_thread,
                    invitable=False,
                    reason=_REASON,
                )
                threads[team] = thread.id
                await self._borrow(home.guild.id, thread.id)
        except PASSING_FAULTS as error:
            log.warning("No team threads in channel %d: %s", home.id, error)
            for made in threads.values():
                await self.release(made)
            raise Refusal(Why.THREADS_FAILED) from None
        return threads

    async def admit(
        self, guild_id: int, channel_id: int, wanted: Mapping[int, bool], *, paused: bool
    ) -> list[int]:
        """`wanted` says of each player whether this is their own team's channel.

        Gives those who cannot be let in.
        """
        if paused:
            # Discord archives a quiet thread.
            self._maybe_archived.add(channel_id)
        reopen = channel_id in self._maybe_archived and not paused
        if self._applied.get(channel_id) == wanted and not reopen:
            return []
        # After a restart, checking on everyone in every game would hold up the news of it.
        unchecked = paused and channel_id not in self._applied
        if unchecked and (await store.earlier_access(self._db, channel_id)).keys() == wanted.keys():
            return []
        room = await self._fetch(channel_id)
        await self._borrow(guild_id, channel_id)
        if isinstance(room, discord.Thread) and room.archived:
            await room.edit(archived=False)
        if not paused:
            self._maybe_archived.discard(channel_id)
        return await self._apply(room, wanted)

    async def give_back(self, channel_id: int) -> None:
        if channel_id not in self.borrowed:
            return
        with suppress(discord.NotFound):
            room = await self._fetch(channel_id)
            if isinstance(room, discord.TextChannel):
                await self._apply(room, {})
            elif not room.archived:
                # Players stay in an archived thread, where they can read their game again.
                with suppress(discord.Forbidden):
                    await room.edit(archived=True)
        await store.give_back(self._db, channel_id)
        self._forget(channel_id)

    async def release(self, channel_id: int, *, deleted: bool = False) -> None:
        """Give a channel back if that can be done now. Otherwise the next start sees to it."""
        try:
            if deleted:
                self._forget(channel_id)
                await store.give_back(self._db, channel_id)
            await self.give_back(channel_id)
        except PASSING_FAULTS as error:
            log.warning("Channel %d is put back at the next start: %s", channel_id, error)

    def drop(self, guild_id: int) -> None:
        """Forget a server's channels. Their rows are the caller's to delete."""
        for channel_id in [c for c, guild in self.borrowed.items() if guild == guild_id]:
            self._forget(channel_id)

    def archived(self, channel_id: int) -> None:
        """Have the next `admit` reopen this thread."""
        self._maybe_archived.add(channel_id)

    def recheck_member(self, channel_id: int, user: int) -> None:
        """Have the next `admit` let this player in again."""
        self._applied.get(channel_id, {}).pop(user, None)

    def _forget(self, channel_id: int) -> None:
        self.borrowed.pop(channel_id, None)
        self._applied.pop(channel_id, None)
        self._maybe_archived.discard(channel_id)

    async def _borrow(self, guild_id: int, channel_id: int) -> None:
        if channel_id not in self.borrowed:
            await store.borrow(self._db, guild_id, channel_id)
            self.borrowed[channel_id] = guild_id

    async def _fetch(self, channel_id: int) -> Room:
        # Not from the cache, which may still show overwrites that have just been put back.
        room = await self._client.fetch_channel(channel_id)
        assert isinstance(room, Room)
        return room

    async def _apply(self, room: Room, wanted: Mapping[int, bool]) -> list[int]:
        shut_out = []
        applied = self._applied.setdefault(room.id, {})
        earlier = await store.earlier_access(self._db, room.id)
        for user in earlier.keys() - wanted.keys():
            await self._set(room, user, None, earlier[user])
            await store.forget_access(self._db, room.id, user)
            applied.pop(user, None)
        for user, own in wanted.items():
            if applied.get(user) is own:
                continue
            known = user in earlier
            if not known:
                # Saved before the change, so that a crash cannot lose what was there.
                earlier[user] = _overwrite(room, user)
                await store.remember_access(self._db, room.id, user, earlier[user])
            needed = own or known or isinstance(room, discord.TextChannel)
            if needed and not await self._set(room, user, own, earlier[user]) and own:
                shut_out.append(user)
            applied[user] = own
        return shut_out

    async def _set(self, room: Room, user: int, own: bool | None, earlier: Overwrite) -> bool:
        """Let a player in, shut them out or, with None, put back what they had. False if not."""
        try:
            if isinstance(room, discord.Thread):
                await (room.add_user if own else room.remove_user)(discord.Object(user))
            elif (overwrite := _changed(earlier, own)) is None:
                await self._client.http.delete_channel_permissions(room.id, user, reason=_REASON)
            else:
                # set_permissions wants a Member, and members are not cached.
                allow, deny = map(str, overwrite)
                await self._client.http.edit_channel_permissions(
                    room.id, user, allow, deny, _MEMBER_OVERWRITE, reason=_REASON
                )
        except (discord.NotFound, discord.Forbidden) as error:
            # One player who has left the server, or cannot see the parent, stops no game.
            about_player = isinstance(error, discord.NotFound) or (
                isinstance(room, discord.Thread) and (error.code == codes.MISSING_ACCESS or not own)
            )
            if error.code == codes.UNKNOWN_CHANNEL or not about_player:
                raise
            log.warning("Could not change access to channel %d for %d: %s", room.id, user, error)
            return False
        return True


def _overwrite(room: Room, user: int) -> Overwrite:
    if isinstance(room, discord.TextChannel):
        for target, overwrite in room.overwrites.items():
            if target.id == user:
                allow, deny = overwrite.pair()
                return allow.value, deny.value
    return None


def _changed(earlier: Overwrite, own: bool | None) -> Overwrite:
    if own is None:
        return earlier
    allow, deny = earlier or (0, 0)
    return (allow | _PLAY, deny & ~_PLAY) if own else (allow & ~_VIEW, deny | _VIEW)
