"""Really doing in one channel what a game will need, and noting how Discord answers."""

import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any, cast

import aiohttp
import discord

from wordslam.delivery import codes
from wordslam.delivery.channels import Home
from wordslam.delivery.limits.timeouts import in_time
from wordslam.delivery.panels.private_messages import Handle
from wordslam.delivery.rooms import overwrites, threads
from wordslam.delivery.rooms.access import (
    CannotManageRoom,
    Obstacle,
    PlayerOutOfReach,
    RoomHidden,
    ThreadUnusable,
    fetch_room,
)
from wordslam.delivery.workers import PASSING_FAULTS, is_final
from wordslam.screens.layout import NO_PINGS, illustrate
from wordslam.screens.self_test import Fix, Largest, Limit, Outcome, Report, Step
from wordslam.screens.text import say

_FAULTS = (CannotManageRoom, PlayerOutOfReach, RoomHidden, ThreadUnusable, *PASSING_FAULTS)
_FIXES = {
    codes.TWO_FACTOR_REQUIRED: Fix.TWO_FACTOR,
    codes.UPLOADS_LIMITED: Fix.UPLOADS_LIMITED,
    codes.THREAD_LOCKED: Fix.UNLOCK,
    codes.TOO_MANY_THREADS: Fix.TOO_MANY_THREADS,
    **dict.fromkeys(codes.BLOCKED_BY_AUTOMOD, Fix.AUTOMOD),
}
_running: ContextVar[Report | None] = ContextVar("self-test", default=None)


@dataclass
class SelfTest:
    """Each method tries a few steps, cleans up after them and adds them to the report."""

    interaction: discord.Interaction
    report: Report = field(default_factory=Report)

    @contextmanager
    def watching_limits(self) -> Iterator[None]:
        token = _running.set(self.report)
        try:
            yield
        finally:
            _running.reset(token)

    async def public_screens(self, home: Home, largest: Largest) -> None:
        # Games know their channels and messages by id alone, and discord.py edits those otherwise.
        channel = self.interaction.client.get_partial_messageable(home.id, guild_id=home.guild.id)
        messages = []
        async with self._step(Step.POST):
            messages.append(await _send_quietly(channel, view=largest.lobby()))
        if not messages:
            return
        async with self._step(Step.EDIT):
            lobby = channel.get_partial_message(messages[0].id)
            await in_time(lobby.edit(view=largest.lobby(), allowed_mentions=NO_PINGS))
        view = largest.result()
        file = illustrate(view, largest.picture)
        async with self._step(Step.PICTURE):
            messages.append(await _send_quietly(channel, view=view, file=file))
        async with self._step(Step.DELETE):
            for message in messages:
                await in_time(message.delete())

    async def private_panel(self, largest: Largest) -> None:
        panel = None
        async with self._step(Step.PANEL):
            panel = await Handle(self.interaction).send_below(largest.desk())
        if panel:
            async with self._step(Step.EDIT_PANEL):
                try:
                    await panel.edit(largest.desk())
                finally:
                    await panel.delete()

    async def thread(self, home: discord.TextChannel) -> None:
        thread, user = None, self.interaction.user.id
        async with self._step(Step.THREAD):
            thread = await threads.create(home, say("self_test.thread_name"))
        if not thread:
            return
        async with self._step(Step.ADD) as added, threads.Members(thread) as members:
            await members.add(user)
            added.note = say("self_test.made_invitable") if members.made_invitable else None
        async with self._step(Step.POST_IN_THREAD):
            await _write_briefly(thread)
        if not added.fix:
            async with self._step(Step.REMOVE):
                await members.remove(user)
        async with self._step(Step.CLOSE_THREAD) as closed:
            if home.permissions_for(home.guild.me).manage_threads:
                await in_time(thread.delete())
            else:
                await in_time(thread.edit(archived=True))
                closed.note = say("self_test.archived")

    async def mapped_channel(self, channel_id: int) -> None:
        user, channel, had = self.interaction.user.id, None, None
        async with self._step(Step.OVERWRITE, channel_id):
            found = await self._fetch(channel_id)
            had = overwrites.by_player(found).get(user)
            if not overwrites.is_settable(found, had):
                raise CannotManageRoom(Obstacle.OWN_OVERWRITE)
            # Whichever changes something. From here on it may have arrived, even if it fails.
            is_in = overwrites.changed(had, overwrites.LET_IN) == had
            channel = found
            await overwrites.write(found, user, overwrites.KEPT_OUT if is_in else overwrites.LET_IN)
        if not channel:
            return
        async with self._step(Step.RESTORE, channel_id) as restored:
            channel = await self._fetch(channel_id)
            was_changed = overwrites.by_player(channel).get(user) != had
            await overwrites.write(channel, user, had)
        if not restored.fix and not was_changed:
            self.report.outcomes.remove(restored)
        async with self._step(Step.POST_IN_ROOM, channel_id):
            await _write_briefly(channel)

    async def _fetch(self, channel_id: int) -> discord.TextChannel:
        return cast(discord.TextChannel, await fetch_room(self.interaction.client, channel_id))

    @asynccontextmanager
    async def _step(self, step: Step, channel: int | None = None) -> AsyncIterator[Outcome]:
        """A fault ends the step, not the test."""
        outcome, began = Outcome(step, channel), time.monotonic()
        self.report.outcomes.append(outcome)
        try:
            yield outcome
        except _FAULTS as error:
            cause = error if isinstance(error, PASSING_FAULTS) else error.__cause__ or error
            outcome.reason, outcome.fix = _reason(cause), _fix(cause)
        outcome.seconds = time.monotonic() - began


async def _send_quietly(channel: discord.abc.Messageable, **message: Any) -> discord.Message:
    return await in_time(channel.send(silent=True, allowed_mentions=NO_PINGS, **message))


async def _write_briefly(channel: discord.abc.Messageable) -> None:
    message = await _send_quietly(channel, content=say("self_test.message"))
    await in_time(message.delete())


def _reason(error: BaseException) -> str | None:
    if isinstance(error, discord.HTTPException):
        return f"{error.status}, code {error.code}: {error.text}"
    if isinstance(error, discord.RateLimited):
        return f"429, retry after {error.retry_after:.0f} s"
    # The text of a network error can hold an address, and so an interaction's token.
    return type(error).__name__ if isinstance(error, PASSING_FAULTS) else None


def _fix(error: BaseException) -> Fix:
    match error:
        case discord.HTTPException(code=code) if code in _FIXES:
            return _FIXES[code]
        case discord.HTTPException(code=codes.UNKNOWN_CHANNEL):
            return Fix.MAP_AGAIN
        case CannotManageRoom(obstacle=Obstacle.OWN_OVERWRITE):
            return Fix.OWN_OVERWRITE
        case discord.Forbidden() | RoomHidden() | CannotManageRoom():
            return Fix.PERMISSION
        case discord.HTTPException() if is_final(error):
            return Fix.REPORT
    return Fix.TRY_AGAIN


def note_limit(response: aiohttp.ClientResponse | None) -> None:
    """Have the report of a test that is running list the rate limit that this answer shows."""
    if response is None or (report := _running.get()) is None:
        return
    route = f"{response.method} {_resource(response.url.parts)}"
    if response.status == HTTPStatus.TOO_MANY_REQUESTS:
        scope = response.headers.get("X-RateLimit-Scope", "?")
        report.limits_met[route, scope] += 1
    limit, reset = (response.headers.get(f"X-RateLimit-{key}") for key in ("Limit", "Reset-After"))
    if limit and reset:
        report.limits.setdefault(route, Limit(int(limit), float(reset)))


def _resource(path: tuple[str, ...]) -> str:
    """What a request is about, such as `messages`. Never a part of the path that can be a token."""
    if "webhooks" in path or "interactions" in path:
        return "webhooks"
    return next(part for part in reversed(path) if not part.isdecimal())
