"""Giving up on a request that Discord leaves unanswered. discord.py would wait five minutes."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextvars import ContextVar
from typing import Any, TypeVar

import discord

from wordslam.delivery.limits.answers import Blocked, is_block
from wordslam.private_api import is_waiting_to_retry

T = TypeVar("T")

REQUEST_SECONDS = 10.0
# discord.py does not tell how long it would wait. The limit on follow-ups is reported to ask this.
_ASSUMED_WAIT_SECONDS = 40

_left_to_requester = ContextVar("left to the requester", default=False)
is_hurried = ContextVar("hurried", default=False)


def in_time(call: Coroutine[Any, Any, T]) -> Coroutine[Any, Any, T]:
    """A call of discord.py's that raises TimeoutError if Discord does not answer it.

    Cloudflare's 403 is raised as `Blocked`. This is for somebody else's bot.
    In ours, the `Requester` does both for every request.
    """
    return call if _left_to_requester.get() else _in_time(call, watched=call)


async def in_a_hurry(call: Coroutine[Any, Any, T]) -> T:
    """As `in_time`, for a call through an interaction's token that holds up a player's panel.

    It raises RateLimited rather than sleep out a long 429.
    """
    token = is_hurried.set(True)
    try:
        return await in_time(call)
    finally:
        is_hurried.reset(token)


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

    was_limited = False

    def give_up() -> None:
        nonlocal was_limited
        was_limited = is_waiting_to_retry(watched)
        # discord.py sleeps out a Retry-After. Cancelled in that sleep, it would forget the wait
        # or, after a global 429, never make another request.
        if was_limited and not is_hurried.get():
            timers.append(loop.call_later(REQUEST_SECONDS, give_up))
        else:
            timeout.reschedule(loop.time())

    timers.append(loop.call_later(REQUEST_SECONDS, give_up))
    try:
        async with asyncio.timeout(None) as timeout:
            return await call
    except TimeoutError:
        if was_limited and is_hurried.get():
            raise discord.RateLimited(_ASSUMED_WAIT_SECONDS) from None
        raise
    except discord.Forbidden as error:
        if is_block(error):
            raise Blocked from None
        raise
    finally:
        timers[-1].cancel()
