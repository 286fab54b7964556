"""Deleting messages: at once where requests are plenty, and in bulk where they are not."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import timedelta

import discord
from msgspec import Struct

from wordslam.delivery import codes
from wordslam.delivery.channels import Home
from wordslam.delivery.limits import routes
from wordslam.delivery.limits.rate_limiter import clock
from wordslam.delivery.limits.requester import Requester
from wordslam.delivery.limits.routes import Route
from wordslam.delivery.limits.timeouts import in_time
from wordslam.delivery.workers import Workers, is_final
from wordslam.screens.posts import Urgency

log = logging.getLogger(__name__)

_MOST_IN_BULK = 100
# Discord refuses the lot if one is two weeks old.
_TOO_OLD_FOR_BULK = timedelta(days=13)


class Deletion(Struct, frozen=True):
    urgency: Urgency
    then: Callable[[], Awaitable[None]] | None = None
    """Run once the message is gone, or can never be deleted."""


@dataclass
class _Backlog:
    since: float = field(default_factory=clock)
    deletions: dict[int, Deletion] = field(default_factory=dict)
    """By message id."""
    bulk_refused: bool = False

    def by_urgency(self) -> list[int]:
        return sorted(self.deletions, key=lambda message_id: self.deletions[message_id].urgency)


class Deleter:
    def __init__(self, client: discord.Client, requester: Requester) -> None:
        self._client = client
        self._requester = requester
        self._backlogs: dict[int, _Backlog] = {}
        self._workers: Workers[int] = Workers(self._clear_backlog)

    def delete(self, channel_id: int, message_id: int, deletion: Deletion) -> None:
        """In the background. Where more wait than one request takes, the least urgent stays."""
        backlog = self._backlogs.setdefault(channel_id, _Backlog())
        backlog.deletions[message_id] = deletion
        if len(backlog.deletions) > _MOST_IN_BULK:
            del backlog.deletions[backlog.by_urgency()[-1]]
        self._workers.schedule(channel_id)
        self._requester.rate_limiter.outdate(routes.deletions(channel_id))

    def may_manage(self, channel_id: int) -> bool:
        """Whether the bot may delete in bulk, and other people's messages."""
        channel = self._client.get_channel(channel_id)
        # A thread that is not cached has no known permissions; then Discord decides.
        if not isinstance(channel, Home):
            return True
        return channel.permissions_for(channel.guild.me).manage_messages

    async def close(self) -> None:
        await self._workers.close()

    async def _clear_backlog(self, channel_id: int) -> None:
        while backlog := self._backlogs.get(channel_id):
            channel = self._channel_for_bulk(channel_id, backlog)
            route = Route(routes.BULK_DELETE if channel else routes.DELETE, channel_id)
            urgency = min(deletion.urgency for deletion in backlog.deletions.values())
            async with self._requester.reserve(route, urgency, backlog.since):
                if channel:
                    settled = await self._delete_all(channel, backlog)
                else:
                    settled = await self._delete_one(channel_id, backlog)
            backlog.since = clock()
            finished = [backlog.deletions.pop(message_id, None) for message_id in settled]
            if not backlog.deletions:
                del self._backlogs[channel_id]
            for deletion in finished:
                if deletion and deletion.then:
                    await deletion.then()

    def _channel_for_bulk(self, channel_id: int, backlog: _Backlog) -> Home | None:
        """None where the messages have to go one by one."""
        if len(backlog.deletions) == 1 or backlog.bulk_refused:
            return None
        oldest = discord.utils.time_snowflake(discord.utils.utcnow() - _TOO_OLD_FOR_BULK)
        channel = self._client.get_channel(channel_id)
        allowed = min(backlog.deletions) > oldest and self.may_manage(channel_id)
        return channel if allowed and isinstance(channel, Home) else None

    async def _delete_all(self, channel: Home, backlog: _Backlog) -> list[int]:
        """Gives the messages that need no further request."""
        ids = backlog.by_urgency()
        try:
            await in_time(channel.delete_messages(map(discord.Object, ids)))
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            log.info("Messages in channel %d are deleted one by one: %s", channel.id, error)
            backlog.bulk_refused = True
            return []
        return ids

    async def _delete_one(self, channel_id: int, backlog: _Backlog) -> list[int]:
        """Gives the messages that need no further request."""
        ids = backlog.by_urgency()
        message = self._client.get_partial_messageable(channel_id).get_partial_message(ids[0])
        try:
            await in_time(message.delete())
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            if error.code != codes.UNKNOWN_MESSAGE:
                # The others would be refused alike, and Discord bans for too many refusals.
                log.info("Messages in channel %d are left as they are: %s", channel_id, error)
                return ids
        return ids[:1]
