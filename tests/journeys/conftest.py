import logging
import os
import random
import secrets

import pytest
import simcord

from testkit.simulated import simulator
from testkit.simulated.night import Night
from wordslam.app import create_bot
from wordslam.words.referee import warm_up

SEED = os.environ.get("WORDSLAM_JOURNEY_SEED", "1")


@pytest.fixture(autouse=True, scope="session")
def languages_loaded():
    """Or else the first test in a language would wait for it, while its clock runs on."""
    warm_up()


@pytest.fixture(autouse=True)
def same_chance(request, monkeypatch):
    """A test draws the same words and teams in every run, so that a failure can be repeated."""
    chance, seed = random.Random(f"{SEED} {request.node.name}"), random.Random.seed

    def seed_by_chance(generator, given=None):
        seed(generator, chance.getrandbits(64) if given is None else given)

    monkeypatch.setattr(random.Random, "seed", seed_by_chance)
    monkeypatch.setattr(secrets, "randbits", chance.getrandbits)
    random.seed(chance.getrandbits(64))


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
