"""Work over a whole pack, done a little at a time so that no server holds up another.

Such work is written as a generator that yields after each word. A thread would not do: it shares
the interpreter, and the event loop would wait for it after every system call.
"""

import asyncio
from collections.abc import AsyncIterator, Generator, Iterable
from contextlib import asynccontextmanager
from functools import lru_cache
from time import perf_counter
from typing import TypeAlias, TypeVar, cast

T = TypeVar("T")
Steps: TypeAlias = Generator[None, None, T]
"""Work that can be interrupted at each `yield`, and returns a T."""

_TURN_SECONDS = 0.003
# Between turns the interpreter is left to the database's threads.
_REST_SECONDS = 0.001


async def in_turns(steps: Steps[T]) -> T:
    """Do the work on the event loop, taking turns with all other such work."""
    had = 0
    while True:
        async with _turn(had):
            until = perf_counter() + _TURN_SECONDS
            try:
                while perf_counter() < until:
                    next(steps)
            except StopIteration as done:
                return cast(T, done.value)
            await asyncio.sleep(_REST_SECONDS)
        had += 1


async def wait_for_turn() -> None:
    """Before a moment's work that cannot be interrupted, so that several do not add up."""
    async with _turn(had=0):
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


@asynccontextmanager
async def _turn(had: int) -> AsyncIterator[None]:
    """One at a time, and next the work that has had the fewest, so small work is never held up."""
    waiting, mine = _waiting(asyncio.get_running_loop()), asyncio.Event()
    if not waiting:
        mine.set()
    waiting[mine] = had
    try:
        await mine.wait()
        yield
    finally:
        del waiting[mine]
        if mine.is_set() and waiting:
            min(waiting, key=waiting.__getitem__).set()


@lru_cache(maxsize=1)
def _waiting(loop: asyncio.AbstractEventLoop) -> dict[asyncio.Event, int]:
    """How many turns each piece of work has had. The one whose event is set has this turn."""
    return {}
