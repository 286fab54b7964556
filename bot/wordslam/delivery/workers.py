"""Background work that coalesces: however often it is asked for, it runs on the latest state."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

import aiohttp
import discord

from wordslam.delivery.limits.answers import retry_after
from wordslam.delivery.limits.rate_limiter import Outdated, clock

log = logging.getLogger(__name__)
K = TypeVar("K", bound=Hashable)

PASSING_FAULTS = (
    discord.HTTPException,
    discord.RateLimited,
    aiohttp.ClientError,
    OSError,
    sqlite3.OperationalError,
)
"""What Discord, the network or the disk can cause. A TimeoutError is an OSError."""
_RETRY_SECONDS = (1, 8, 8, 15, 15, 30, 60)
_GRACE_SECONDS = 2
_TICK_SECONDS = 0.25


def is_final(error: Exception) -> bool:
    """Whether Discord would only give the same answer again."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


class Workers(Generic[K]):
    """Runs `job(key)` whenever it is scheduled, once at a time for each key.

    A job may give the seconds after which it is to run again, unless it is scheduled sooner.
    One that meets a passing fault is run again after a growing delay, or when it is next
    scheduled. After a 429 it is not run before the time that Discord named.
    """

    def __init__(self, job: Callable[[K], Awaitable[float | None]]) -> None:
        self._job = job
        self._tasks: dict[K, asyncio.Task[None]] = {}
        self._dirty: set[K] = set()
        self._timers: dict[K, asyncio.TimerHandle] = {}
        self._failures: dict[K, int] = {}
        self._rate_limited: set[K] = set()
        self._closed = False

    def schedule(self, key: K, delay: float = 0) -> None:
        """With a `delay`, a run that is already set for later stands in for this one."""
        if self._closed or key in self._rate_limited:
            return
        if not delay:
            self._start(key)
        elif key not in self._timers:
            self._timers[key] = asyncio.get_running_loop().call_later(delay, self._start, key)

    def schedule_roughly(self, key: K, delay: float) -> None:
        """A long `delay` is made to end on a tick, since jobs take less CPU one after another."""
        if delay > _TICK_SECONDS:
            delay += -(clock() + delay) % _TICK_SECONDS
        self.schedule(key, delay)

    async def close(self) -> None:
        self._closed = True
        for timer in self._timers.values():
            timer.cancel()
        if self._tasks:
            _, late = await asyncio.wait(self._tasks.values(), timeout=_GRACE_SECONDS)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    def _start(self, key: K) -> None:
        self._cancel_timer(key)
        self._rate_limited.discard(key)
        self._dirty.add(key)
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._run(key))

    def _cancel_timer(self, key: K) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()

    def _retry(self, key: K, error: Exception, failures: int) -> None:
        self._failures[key] = min(failures + 1, len(_RETRY_SECONDS) - 1)
        if wait := retry_after(error):
            self._cancel_timer(key)
            self._dirty.discard(key)
            self.schedule(key, wait)
            self._rate_limited.add(key)
        else:
            self.schedule(key, _RETRY_SECONDS[failures])

    async def _run(self, key: K) -> None:
        try:
            while key in self._dirty:
                self._dirty.remove(key)
                failures = self._failures.pop(key, 0)
                try:
                    if (again := await self._job(key)) is not None:
                        self._cancel_timer(key)
                        self.schedule(key, again)
                except Outdated:
                    self._dirty.add(key)
                except PASSING_FAULTS as error:
                    log.warning("An update did not get through: %s", str(error) or repr(error))
                    if not is_final(error):
                        self._retry(key, error, failures)
                except Exception:
                    log.exception("An update failed")
        finally:
            del self._tasks[key]
