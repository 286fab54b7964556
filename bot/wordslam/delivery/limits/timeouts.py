"""Giving up on a request that Discord leaves unanswered. discord.py would wait five minutes."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextvars import ContextVar
from typing import Any, TypeVar

from wordslam.private_api import is_waiting_to_retry

T = TypeVar("T")

REQUEST_SECONDS = 10.0

_left_to_requester = ContextVar("left to the requester", default=False)


def in_time(call: Coroutine[Any, Any, T]) -> Coroutine[Any, Any, T]:
    """A call of discord.py's that raises TimeoutError if Discord does not answer it.

    This is for somebody else's bot. In ours, the `Requester` does it for every request.
    """
    return call if _left_to_requester.get() else _in_time(call, watched=call)


async def list_in_time(items: AsyncIterator[T]) -> list[T]:
    """As `in_time`, for a call such as `history()` that gives its results one by one."""

    async def collect() -> list[T]:
        return [item async for item in items]

    return await (collect() if _left_to_requester.get() else _in_time(collect(), watched=items))


def leave_to_requester() -> None:
    """Switch `in_time` off in this task and in all that it starts."""
    _left_to_requester.set(True)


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
