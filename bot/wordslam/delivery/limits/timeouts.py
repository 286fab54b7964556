"""Giving up on a request that Discord leaves unanswered. discord.py would wait five minutes."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextvars import ContextVar
from typing import Any, TypeVar

from wordslam.alarm import Alarm
from wordslam.delivery.limits.rate_limiter import clock
from wordslam.private_api import is_waiting_to_retry

T = TypeVar("T")

REQUEST_SECONDS = 10.0

_left_to_hooks = ContextVar("left to hooks", default=False)


class Deadlines:
    """Times out the requests that take too long, with one timer in place of one for each."""

    def __init__(self) -> None:
        self._due: dict[asyncio.Timeout, float] = {}
        """The earliest first, as every request is given the same time."""
        self._alarm = Alarm(self._expire)

    async def begin(self) -> asyncio.Timeout:
        """The same task must then `end` it."""
        timeout = await asyncio.timeout(None).__aenter__()
        self._due[timeout] = clock() + REQUEST_SECONDS
        self._alarm.set(REQUEST_SECONDS)
        return timeout

    async def end(self, begun: asyncio.Timeout, error: BaseException | None) -> None:
        """Raises TimeoutError if the `error` is a cancellation for taking too long."""
        self._due.pop(begun, None)
        await begun.__aexit__(type(error) if error else None, error, None)

    def _expire(self) -> None:
        now = clock()
        for timeout, due in list(self._due.items()):
            if due > now:
                self._alarm.set(due - now)
                return
            del self._due[timeout]
            timeout.reschedule(now)


def in_time(call: Coroutine[Any, Any, T]) -> Coroutine[Any, Any, T]:
    """A call of discord.py's that raises TimeoutError if Discord does not answer it.

    This is for somebody else's bot. In ours, the HTTP hooks do it for every request.
    """
    return call if _left_to_hooks.get() else _in_time(call, watched=call)


async def list_in_time(items: AsyncIterator[T]) -> list[T]:
    """As `in_time`, for a call such as `history()` that gives its results one by one."""

    async def collect() -> list[T]:
        return [item async for item in items]

    return await (collect() if _left_to_hooks.get() else _in_time(collect(), watched=items))


def leave_to_hooks() -> None:
    """Switch `in_time` off in this task and in all that it starts.

    The hooks time each try of a request, without its wait for a slot.
    """
    _left_to_hooks.set(True)


async def _in_time(call: Coroutine[Any, Any, T], watched: object) -> T:
    loop = asyncio.get_running_loop()
    timers: list[asyncio.TimerHandle] = []

    def give_up() -> None:
        # discord.py sleeps out a Retry-After. Cancelled in that sleep, it would forget the wait
        # or, after a global 429, never make another request.
        if is_waiting_to_retry(watched):
            timers.append(loop.call_later(REQUEST_SECONDS, give_up))
        else:
            timeout.reschedule(loop.time())

    timers.append(loop.call_later(REQUEST_SECONDS, give_up))
    try:
        async with asyncio.timeout(None) as timeout:
            return await call
    finally:
        timers[-1].cancel()
