"""A team's private thread: making it, reopening it, and adding and removing players."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Self

import discord

from wordslam.delivery import codes
from wordslam.delivery.limits.timeouts import in_time
from wordslam.delivery.rooms.access import (
    CannotManageRoom,
    Obstacle,
    PlayerOutOfReach,
    ThreadUnusable,
    about_a_player,
    permissions_of,
)
from wordslam.delivery.workers import PASSING_FAULTS, is_final
from wordslam.games.venue import Team
from wordslam.screens.layout import dot, team_name
from wordslam.screens.text import say

log = logging.getLogger(__name__)


def name(team: Team) -> str:
    return say("thread.name", dot=dot(team), team=team_name(team))


async def create(home: discord.TextChannel, title: str) -> discord.Thread:
    creating = home.create_thread(
        name=title,
        type=discord.ChannelType.private_thread,
        # Otherwise a player could pull in an opponent just by mentioning them.
        invitable=False,
        # Otherwise it takes the channel's default slowmode.
        slowmode_delay=0,
        reason="Word Slam team channel",
    )
    return await in_time(creating)


async def reopen(thread: discord.Thread) -> None:
    if thread.locked:
        raise ThreadUnusable
    if thread.archived:
        with _refusal_as(ThreadUnusable()):
            await in_time(thread.edit(archived=False))


class Members:
    """Within `async with`, changes who is in a thread.

    Discord's documents leave open whether a bot without Manage Threads may add people to its own
    thread while that is not invitable. If it may not, the thread is invitable until the end.
    """

    def __init__(self, thread: discord.Thread, *, was_refused: bool = False) -> None:
        self._thread = thread
        self._was_refused = was_refused
        self.made_invitable = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        if self.made_invitable:
            try:
                await in_time(self._thread.edit(invitable=False))
            except PASSING_FAULTS as fault:
                log.warning("Players can add others to thread %d: %s", self._thread.id, fault)

    async def add(self, user: int) -> None:
        with _refusal_as(CannotManageRoom(Obstacle.REFUSED)):
            if not (self._was_refused or self.made_invitable):
                with suppress(discord.Forbidden):
                    return await self._add(user)
            if not self.made_invitable:
                await in_time(self._thread.edit(invitable=True))
                self.made_invitable = True
            return await self._add(user)

    async def remove(self, user: int) -> None:
        with _refusal_as(ThreadUnusable()), about_a_player():
            await in_time(self._thread.remove_user(discord.Object(user)))

    async def _add(self, user: int) -> None:
        try:
            with about_a_player():
                await in_time(self._thread.add_user(discord.Object(user)))
        except discord.Forbidden as error:
            # The same code is given whether it is the player or the bot that lacks access.
            parent = self._thread.parent if error.code == codes.MISSING_ACCESS else None
            if parent and not (await permissions_of(user, parent)).view_channel:
                raise PlayerOutOfReach from error
            raise


@contextmanager
def _refusal_as(outcome: Exception) -> Iterator[None]:
    """A thread that is deleted, or archived just now, is dealt with when its event arrives."""
    try:
        yield
    except discord.HTTPException as error:
        if not is_final(error) or error.code in (codes.UNKNOWN_CHANNEL, codes.THREAD_ARCHIVED):
            raise
        raise outcome from error
