import logging

import pytest
import simcord

from testkit.simulated import simulator
from testkit.simulated.night import Night
from wordslam.app import create_bot


@pytest.fixture
def settings():
    """Further environment variables. A test overrides this by parametrizing it."""
    return {}


@pytest.fixture
async def night(settings, monkeypatch, caplog):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    locales = {}
    simulator.adjust(monkeypatch, lambda user: locales.get(user, "en-US"))
    bots = [create_bot()]
    env = simcord.Env(bots[0], settle_timeout=30)
    try:
        await env.start()
        yield Night(env, bots, locales=locales)
    finally:
        await env.shutdown()
        await bots[-1].close()
    env.raise_errors()
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, [record.getMessage() for record in errors]
