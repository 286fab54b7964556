"""Three changes to SimCord. Two are to private parts, so they are for tests and pictures only."""

from contextlib import contextmanager

import simcord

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
