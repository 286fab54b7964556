import asyncio

import pytest

from testkit.skipping_clock import run
from wordslam.alarm import Alarm


@pytest.mark.parametrize(
    ("settings", "rings"), [([5], [5]), ([5, 2], [2]), ([2, 5], [5]), ([5, None], [])]
)
def test_it_rings_once_at_the_time_that_was_set_last(settings, rings):
    async def scene():
        loop, rung = asyncio.get_running_loop(), []
        alarm = Alarm(lambda: rung.append(round(loop.time())))
        for seconds in settings:
            alarm.set(seconds)
        await asyncio.sleep(10)
        return rung

    assert run(scene) == rings
