"""Giving up on a request that Discord leaves unanswered. discord.py would wait five minutes."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextvars import ContextVar
from typing import Any, TypeVar

from wordslam.private_api import is_waiting_to_retry

T = TypeVar("T")

REQUEST_SECONDS = 10.0

_timer: ContextVar[asyncio.TimerHandle | None] = ContextVar("timer", default=None)


async def in_time(call: Coroutine[Any, Any, T]) -> T:
    """Await a call of discord.py's, but raise TimeoutError if Discord does not answer it.

    The HTTP hooks do this for every request. This also works on a client that has none of them.
    """
    return await _in_time(call, watched=call)


async def list_in_time(items: AsyncIterator[T]) -> list[T]:
    """As `in_time`, for a call such as `history()` that gives its results one by one."""

    async def collect() -> list[T]:
        return [item async for item in items]

    return await _in_time(collect(), watched=items)


def leave_to_hooks() -> None:
    """Stop the clock of `in_time`. The hooks time each try, without its wait for a slot."""
    if timer := _timer.get():
        timer.cancel()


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
    token = _timer.set(timers[0])
    try:
        async with asyncio.timeout(None) as timeout:
            return await call
    finally:
        timers[-1].cancel()
        _timer.reset(token)
