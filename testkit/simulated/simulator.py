"""Changes to SimCord. Most are to private parts, so they are for tests and pictures only."""

import pickle
from contextlib import contextmanager
from types import SimpleNamespace

import simcord
from simcord import builders, components, gateway, results
from simcord.backend import serializers
from simcord.http import router

from wordslam import steps

_waited_out = [5]
"""The last is the longest timer, in seconds, that is waited out in real time."""


@contextmanager
def holding_short_timers():
    """Timers that are set meanwhile wait for `advance_time` too, unless they are due at once."""
    _waited_out.append(0.5)
    try:
        yield
    finally:
        _waited_out.pop()


def adjust(patch, locale_of):
    """`patch` is a MonkeyPatch, and `locale_of` gives a user id's Discord language."""
    # It otherwise idles for 50 ms after every action.
    patch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.0005)
    # Or else the simulated clock would move by a millisecond for each turn that some work takes.
    patch.setattr(steps, "_REST_SECONDS", 0)
    schedule, payload_for = simcord.Env._schedule_timer, simcord.interactions.base_payload

    def long_timers_wait_for_advance_time(env, record, *args):
        # They also fire by the wall clock, so a slow machine would play a different game.
        schedule(env, record, *args)
        if record.real_handle and record.when - env._virtual_time > _waited_out[-1]:
            record.real_handle.cancel()

    def in_their_language(*args, **kwargs):
        record, payload = payload_for(*args, **kwargs)
        return record, payload | {"locale": locale_of(kwargs["user_id"])}

    patch.setattr(simcord.Env, "_schedule_timer", long_timers_wait_for_advance_time)
    patch.setattr(simcord.interactions, "base_payload", in_their_language)
    _copy_less(patch)


def _copy_less(patch):
    """Copying payloads, and whole histories at every look, would take half of a journey's time."""
    for module in (components, results, serializers):
        patch.setattr(module, "deepcopy", _copied)
    for module in (gateway, router):
        patch.setattr(module, "copy", SimpleNamespace(deepcopy=_copied))
    built = {}

    def unless_unchanged(env, message):
        key = env.bot, pickle.dumps(serializers.message_payload(env.backend, message))
        if key not in built:
            built[key] = results.to_discord_message(env, message)
        return built[key]

    patch.setattr(builders, "to_discord_message", unless_unchanged)


def _copied(payload):
    return pickle.loads(pickle.dumps(payload))
