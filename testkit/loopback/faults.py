"""Things that go wrong at Discord."""

import asyncio
from dataclasses import dataclass

from discord import Permissions

from testkit.loopback.errors import ApiError
from testkit.loopback.limits import RateLimited


@dataclass
class Burst:
    status: int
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

    def fail(self, status, times, route=None, channel=None, *, applied=False, code=0, wait=0.2):
        """Answer the next requests with `status`. If `applied`, they take effect all the same."""
        burst = Burst(status, times, route, channel and channel.id, applied, code, wait)
        self._bursts.append(burst)
        return burst

    def calm(self):
        self._bursts.clear()
        self.repeat_events()

    def strike(self, request, applied):
        for burst in self._bursts:
            aimed = burst.route in (None, request.route) and burst.channel in (
                None,
                request.channel,
            )
            if burst.left and aimed and burst.applied == applied:
                burst.left -= 1
                if burst.status == 429:
                    raise RateLimited(burst.retry_after, "shared")
                raise ApiError(burst.status, burst.code, "Injected fault")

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
