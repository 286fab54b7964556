"""Things that go wrong at Discord."""

import asyncio
import math
import time
from dataclasses import dataclass

from aiohttp import web
from discord import Permissions

from testkit.loopback.errors import UPLOADS_LIMITED, ApiError
from testkit.loopback.limits import RateLimited

DROP, BLOCK_PAGE = "drop", "block page"
"""In place of a status: the connection is cut, or Cloudflare answers 403 with a web page."""


class Dropped(Exception):
    pass


@dataclass
class Burst:
    status: int | str | None
    """None for no answer at all."""
    left: int
    route: str | None
    channel: int | None
    applied: bool
    code: int
    retry_after: float


class Faults:
    def __init__(self, server):
        self._server = server
        self._world = server.world
        self._bursts = []
        self._calmed = asyncio.Event()
        self._banned_until = 0
        self.ban_names_its_end = True
        self._without_uploads = set()

    def fail(self, status, times, route=None, channel=None, *, applied=False, code=0, wait=0.2):
        """Answer the next requests with `status`. If `applied`, they take effect all the same."""
        burst = Burst(status, times, route, channel and channel.id, applied, code, wait)
        self._bursts.append(burst)
        return burst

    def hang(self, times, route=None, channel=None, *, applied=False):
        """Leave the next requests unanswered until `calm`."""
        return self.fail(None, times, route, channel, applied=applied)

    def ban(self, seconds, *, names_its_end=True):
        """Refuse every request from the bot's address, those of interactions too."""
        self._banned_until = time.monotonic() + seconds
        self.ban_names_its_end = names_its_end

    def ban_left(self):
        return max(0, math.ceil(self._banned_until - time.monotonic()))

    def limit_uploads(self, guild):
        self._without_uploads.add(guild)

    def age(self, message, seconds=2 * 60 * 60):
        message.sent_at -= seconds

    def calm(self):
        self._bursts.clear()
        self._calmed.set()
        self._calmed = asyncio.Event()
        self._banned_until = 0
        self.repeat_events()

    async def strike(self, request, applied):
        channel = self._world.channels.get(request.channel)
        if request.files and channel and channel.guild in self._without_uploads:
            raise ApiError(*UPLOADS_LIMITED)
        for burst in self._bursts:
            aimed = burst.route in (None, request.route) and burst.channel in (
                None,
                request.channel,
            )
            if burst.left and aimed and burst.applied == applied:
                burst.left -= 1
                if burst.status == 429:
                    raise RateLimited(burst.retry_after, "shared", code=burst.code)
                if burst.status == DROP:
                    raise Dropped
                if burst.status == BLOCK_PAGE:
                    raise web.HTTPForbidden(text="<html>Blocked</html>", content_type="text/html")
                if burst.status is None:
                    await self._calmed.wait()
                raise ApiError(burst.status or 504, burst.code, "Injected fault")

    def drop_gateway(self, *, resumable=True, seconds=0, shard=None):
        """Events meanwhile are replayed on a resume, and lost with the session."""
        gateway = self._server.gateway
        gateway.closed_until = asyncio.get_running_loop().time() + seconds
        gateway.hang_up(4000, shard)
        if not resumable:
            gateway.sessions = {n: s for n, s in gateway.sessions.items() if shard not in (None, n)}

    def repeat_events(self, *events):
        """Send each of these twice from now on; with none named, stop."""
        self._server.gateway.repeats = lambda event: event in events

    def expire_interactions(self):
        for interaction in self._world.interactions.values():
            interaction.expires = 0

    def forget_nonces(self):
        self._server.nonces.clear()

    def revoke_token(self):
        self._server.token = None
        self._server.gateway.hang_up(4004)

    def delete_message(self, message):
        self._world.delete(message)

    def delete_channel(self, channel):
        for gone in [*channel.threads, channel]:
            del self._world.channels[gone.id], gone.guild.channels[gone.id]
        self._world.announce(channel, "DELETE")

    def archive(self, thread):
        thread.archived = True
        self._world.announce(thread, "UPDATE")

    def withdraw(self, channel, *permissions):
        """Deny the bot exactly these; with none named, nothing. A thread follows its parent."""
        channel = channel.parent or channel
        denied = Permissions(**dict.fromkeys(permissions, True))
        channel.overwrites[self._world.bot.id] = 0, denied.value
        self._world.announce(channel, "UPDATE")
