"""Work over a whole pack, done a little at a time so that no server holds up another.

Such work is written as a generator that yields after each word. A thread would not do: it shares
the interpreter, and the event loop would wait for it after every system call.
"""

import asyncio
from bisect import bisect
from collections.abc import Generator, Iterable
from functools import lru_cache
from time import perf_counter
from typing import TypeAlias, TypeVar, cast

T = TypeVar("T")
Steps: TypeAlias = Generator[None, None, T]
"""Work that can be interrupted at each `yield`, and returns a T."""

_TURN_SECONDS = 0.003
# Between turns the interpreter is left to the database's threads.
_REST_SECONDS = 0.001
# Work moves to the next queue after so many turns, so that it waits only behind its like: a
# small pack, a large one, and a bot that learns a large one.
_QUEUE_AFTER_TURNS = (2, 60)


async def in_turns(steps: Steps[T]) -> T:
    """Do the work on the event loop, taking turns with all other such work."""
    queues = _queues(asyncio.get_running_loop())
    turns = 0
    while True:
        async with queues[bisect(_QUEUE_AFTER_TURNS, turns)]:
            until = perf_counter() + _TURN_SECONDS
            try:
                while perf_counter() < until:
                    next(steps)
            except StopIteration as done:
                return cast(T, done.value)
            await asyncio.sleep(_REST_SECONDS)
        turns += 1


async def wait_for_turn() -> None:
    """Before a moment's work that cannot be interrupted, so that several do not add up."""
    async with _queues(asyncio.get_running_loop())[0]:
        await asyncio.sleep(_REST_SECONDS)


def at_once(steps: Steps[T]) -> T:
    """Do the work without a break, where no game can be waiting."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        return cast(T, done.value)


def collect(items: Iterable[T]) -> Steps[list[T]]:
    """Like `list`, for items that take time to make."""
    made = []
    for item in items:
        made.append(item)
        yield
    return made


@lru_cache(maxsize=1)
def _queues(loop: asyncio.AbstractEventLoop) -> list[asyncio.Lock]:
    """A lock serves one loop only, and lets those who wait for it in by turns."""
    return [asyncio.Lock() for _ in range(len(_QUEUE_AFTER_TURNS) + 1)]
