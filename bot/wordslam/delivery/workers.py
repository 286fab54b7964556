"""Background work that coalesces: however often it is asked for, it runs on the latest state."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

import aiohttp
import discord

from wordslam.delivery.rate_limiter import Outdated

log = logging.getLogger(__name__)
K = TypeVar("K", bound=Hashable)

PASSING_FAULTS = (
    discord.HTTPException,
    discord.RateLimited,
    aiohttp.ClientError,
    OSError,
    sqlite3.OperationalError,
)
_RETRY_SECONDS = (1, 8, 8, 15, 15, 30, 60)
_GRACE_SECONDS = 2


def is_final(error: Exception) -> bool:
    """Whether Discord would only give the same answer again."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


class Workers(Generic[K]):
    """Runs `job(key)` whenever it is scheduled, once at a time for each key."""

    def __init__(self, job: Callable[[K], Awaitable[None]]) -> None:
        self._job = job
        self._tasks: dict[K, asyncio.Task[None]] = {}
        self._dirty: set[K] = set()
        self._timers: dict[K, asyncio.TimerHandle] = {}
        self._failures: dict[K, int] = {}
        self._closed = False

    def schedule(self, key: K, delay: float = 0) -> None:
        if self._closed:
            return
        if delay:
            if key not in self._timers:
                self._timers[key] = asyncio.get_running_loop().call_later(delay, self.schedule, key)
            return
        if timer := self._timers.pop(key, None):
            timer.cancel()
        self._dirty.add(key)
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._run(key))

    async def close(self) -> None:
        self._closed = True
        for timer in self._timers.values():
            timer.cancel()
        if self._tasks:
            _, late = await asyncio.wait(self._tasks.values(), timeout=_GRACE_SECONDS)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _run(self, key: K) -> None:
        try:
            while key in self._dirty:
                self._dirty.remove(key)
                failures = self._failures.pop(key, 0)
                try:
                    await self._job(key)
                except Outdated:
                    self._dirty.add(key)
                except PASSING_FAULTS as error:
                    log.warning("An update did not get through: %s", error)
                    if not is_final(error):
                        self._failures[key] = min(failures + 1, len(_RETRY_SECONDS) - 1)
                        self.schedule(key, _RETRY_SECONDS[failures])
                except Exception:
                    log.exception("An update failed")
        finally:
            del self._tasks[key]
