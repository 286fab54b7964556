"""The one loop that has stored things handled when they are due.

A row stays until its handler has returned, so after a crash a handler can be given it again.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeAlias

import discord

from wordslam.delivery.limits.rate_limiter import Outdated
from wordslam.delivery.workers import PASSING_FAULTS, Workers, is_final
from wordslam.store import due as stored
from wordslam.store.database import Database
from wordslam.store.due import Due
from wordslam.tables.table import now

log = logging.getLogger(__name__)

Handler: TypeAlias = Callable[[Due], Awaitable[float | None]]
"""Gives the time at which the thing is due again, or None if it is done with."""

HOUR = 60 * 60
_RETRY_SECONDS = 60
# Many servers have the same morning, and running games need Discord's allowance more.
_AT_ONCE = 4


class _ServerAway(Exception):
    pass


class Schedule:
    def __init__(self, client: discord.Client, db: Database) -> None:
        self.handlers: dict[str, Handler] = {}
        """By the kind that is stored with each row."""
        self._client = client
        self._db = db
        self._held: dict[int, int] = {}
        """The rows that wait for their server to be back, each with that server."""
        self._loop: Workers[None] = Workers(self._handle_some)

    async def put(self, *due: Due) -> None:
        await self._db.write_all([*map(stored.put, due)])
        self.wake()

    def wake(self) -> None:
        """Call this after saving a row along with something else."""
        self._loop.schedule(None)

    def server(self, due: Due) -> discord.Guild:
        """For a handler that needs it. If it is away, the handler is run again once it is back."""
        guild = self._client.get_guild(due.guild_id)
        if guild is None or guild.unavailable:
            raise _ServerAway
        return guild

    def server_is_back(self, guild_id: int | None) -> None:
        """None stands for any."""
        held, self._held = self._held, {}
        if guild_id is not None:
            self._held = {row: guild for row, guild in held.items() if guild != guild_id}
        if guild_id is None or held != self._held:
            self.wake()

    async def close(self) -> None:
        await self._loop.close()

    async def _handle_some(self, _: None) -> float | None:
        if not self._client.is_ready():
            return None
        rows = await stored.earliest(self._db, _AT_ONCE, self._held)
        handled = (self._handle(row, due) for row, due in rows.items() if due.at <= now())
        # Waits for all, since one that outlived another's failure could be begun twice.
        for failure in await asyncio.gather(*handled, return_exceptions=True):
            if failure:
                raise failure
        # Timers follow neither a change of the clock nor a machine's sleep.
        return max(0, min(HOUR, *(due.at - now() for due in rows.values()))) if rows else None

    async def _handle(self, row: int, due: Due) -> None:
        try:
            again_at = await self.handlers[due.kind](due)
        except _ServerAway:
            self._held[row] = due.guild_id
            return
        except Outdated:
            again_at = now()
        except PASSING_FAULTS as error:
            log.warning("The %s of server %d has to wait: %r", due.kind, due.guild_id, error)
            again_at = now() + (HOUR if is_final(error) else _RETRY_SECONDS)
        except Exception:
            log.exception("The %s of server %d failed", due.kind, due.guild_id)
            again_at = now() + HOUR
        await stored.settle(self._db, row, again_at)
