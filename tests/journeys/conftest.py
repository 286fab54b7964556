import logging

import pytest
import simcord

from tests.journeys.night import Night
from wordslam.app import create_bot


@pytest.fixture
def settings():
    """Further environment variables. A test overrides this by parametrizing it."""
    return {}


@pytest.fixture
async def night(settings, monkeypatch, caplog):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    # SimCord otherwise idles for 50 ms after every action.
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.0005)
    bots = [create_bot()]
    try:
        async with simcord.run(bots[0], settle_timeout=20) as env:
            yield Night(env, bots)
    finally:
        await bots[-1].close()
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, [record.getMessage() for record in errors]
