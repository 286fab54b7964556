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
    locales = {}
    plain_payload = simcord.interactions.base_payload

    def in_their_language(*args, **kwargs):
        record, payload = plain_payload(*args, **kwargs)
        return record, payload | {"locale": locales.get(kwargs["user_id"], "en-US")}

    monkeypatch.setattr(simcord.interactions, "base_payload", in_their_language)
    bots = [create_bot()]
    # SimCord waits out any timer shorter than this in real time; the bot's are from 8 s up.
    env = simcord.Env(bots[0], settle_timeout=7)
    try:
        await env.start()
        yield Night(env, bots, locales=locales)
    finally:
        await env.shutdown()
        await bots[-1].close()
    env.raise_errors()
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, [record.getMessage() for record in errors]
