import asyncio
import time
from itertools import count

import pytest

from wordslam.steps import collect, in_turns


def slow(log, name, steps):
    """Each step outlasts a turn."""
    for _ in range(steps):
        time.sleep(0.004)
        log.append(name)
        yield
    return name


async def test_however_much_work_waits_the_loop_runs_after_every_turn_or_two():
    log = []
    work = asyncio.gather(*(in_turns(slow(log, n, 4)) for n in range(10)))
    while not work.done():
        log.append("loop")
        await asyncio.sleep(0)
    assert work.result() == list(range(10))
    between = "".join(" " if entry == "loop" else "x" for entry in log).split()
    assert max(map(len, between)) <= 2


async def test_short_work_does_not_queue_behind_long_work():
    log = []
    long = asyncio.gather(*(in_turns(slow(log, "long", 8)) for _ in range(10)))
    await asyncio.sleep(0)
    await in_turns(slow(log, "until they have had their first turns", 2))
    before = len(log)
    await in_turns(slow(log, "short", 1))
    assert log.index("short") - before <= 1
    await long


async def test_work_that_fails_or_is_cancelled_gives_up_its_turn():
    endless = asyncio.create_task(in_turns(collect(count())))
    with pytest.raises(ZeroDivisionError):
        await in_turns(collect(1 / n for n in range(1)))
    await asyncio.sleep(0.02)
    endless.cancel()
    assert await in_turns(slow([], "next", 3)) == "next"


async def test_work_of_many_turns_goes_before_all_that_has_had_more():
    log = []
    long = asyncio.gather(*(in_turns(slow(log, "long", 14)) for _ in range(6)))
    await in_turns(slow(log, "until they have had eight turns each", 9))
    before = len(log)
    await in_turns(slow(log, "middling", 6))
    assert log[before:].count("long") <= 7
    await long
