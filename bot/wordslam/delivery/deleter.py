"""Deleting messages: at once where requests are plenty, and in bulk where they are not."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import timedelta

import discord

from wordslam.delivery import codes, http_hooks
from wordslam.delivery.http_hooks import HttpHooks
from wordslam.delivery.rate_limiter import clock
from wordslam.delivery.workers import Workers, is_final
from wordslam.screens.posts import Urgency

log = logging.getLogger(__name__)

_IN_BULK = 100
# Discord refuses the lot if one is two weeks old.
_TOO_OLD_FOR_BULK = timedelta(days=13)


@dataclass(frozen=True)
class Deletion:
    urgency: Urgency
    then: Callable[[], Awaitable[None]] | None = None
    """Run once the message is gone, or can never be deleted."""


@dataclass
class _Backlog:
    since: float = field(default_factory=clock)
    deletions: dict[int, Deletion] = field(default_factory=dict)
    bulk_refused: bool = False


class Deleter:
    def __init__(self, client: discord.Client, hooks: HttpHooks) -> None:
        self._client = client
        self._hooks = hooks
        self._backlogs: dict[int, _Backlog] = {}
        self._workers: Workers[int] = Workers(self._work_off)

    def delete(self, channel: int, message_id: int, deletions: Deletion) -> None:
        backlog = self._backlogs.setdefault(channel, _Backlog())
        backlog.deletions[message_id] = deletions
        if len(backlog.deletions) > _IN_BULK:
            del backlog.deletions[
                max(backlog.deletions, key=lambda old: backlog.deletions[old].urgency)
            ]
        self._workers.schedule(channel)
        self._hooks.rate_limiter.outdate(http_hooks.deletions(channel))

    async def close(self) -> None:
        await self._workers.close()

    async def _work_off(self, channel: int) -> None:
        while backlog := self._backlogs.get(channel):
            urgency = min(deletions.urgency for deletions in backlog.deletions.values())
            async with self._hooks.reserve(http_hooks.deletions(channel), urgency, backlog.since):
                gone = await self._request(channel, backlog)
            backlog.since = clock()
            finished = [backlog.deletions.pop(message_id, None) for message_id in gone]
            if not backlog.deletions:
                del self._backlogs[channel]
            for deletions in finished:
                if deletions and deletions.then:
                    await deletions.then()

    async def _request(self, channel: int, backlog: _Backlog) -> list[int]:
        """Make one request, and give the messages that need no more."""
        ids = sorted(
            backlog.deletions, key=lambda message_id: backlog.deletions[message_id].urgency
        )
        oldest = discord.utils.time_snowflake(discord.utils.utcnow() - _TOO_OLD_FOR_BULK)
        bulk = len(ids) > 1 and min(ids) > oldest and not backlog.bulk_refused
        bulk = bulk and self.may_manage(channel)
        try:
            if bulk:
                await self._client.http.delete_messages(channel, list(ids))
            else:
                await self._client.http.delete_message(channel, ids[0])
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            if bulk:
                backlog.bulk_refused = True
                return []
            if error.code != codes.UNKNOWN_MESSAGE:
                log.info("Messages in channel %d are left as they are: %s", channel, error)
                return ids
        return ids if bulk else ids[:1]

    def may_manage(self, channel_id: int) -> bool:
        """Whether the bot may delete in bulk, and other people's messages."""
        channel = self._client.get_channel(channel_id)
        # A thread that is not cached has no known permissions; then Discord decides.
        if not isinstance(channel, discord.TextChannel | discord.Thread):
            return True
        return channel.permissions_for(channel.guild.me).manage_messages
