"""Times each event from when the server sends it until the server shows its outcome."""

import math
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

NEVER_MS = 60_000
"""What an event counts as if it is never shown."""


@dataclass(eq=False)
class Timing:
    kind: str
    team: str | None
    started: float
    shows: Callable
    missing: set
    """The channels and users that have yet to be shown it."""
    overtaking: object
    ms: float = NEVER_MS
    server_ms: float = 0
    """The longest that the server took over one of the requests that showed it."""


class Stopwatch:
    def __init__(self):
        self.running = False
        self.timings = []
        self._open = defaultdict(list)

    def follow(self, server, guild):
        def saw(message):
            if message.author.bot:
                self.saw(message, server.carrying_out.latency * 1000)

        server.world.watchers[guild].append(saw)

    def expect(self, kind, channels, shows, team=None, overtaking=None):
        """Start timing, until a message `shows` it in each channel, or in private to each user.

        A message that shows it in the `overtaking` channel does so for them all.
        """
        if self.running:
            timing = Timing(kind, team, time.monotonic(), shows, {*channels}, overtaking)
            self.timings.append(timing)
            for channel in filter(None, {*channels, overtaking}):
                self._open[channel].append(timing)

    def saw(self, message, server_ms=0):
        place = message.viewer or message.channel
        if not message.author.bot or not (waiting := self._open[place]):
            return
        text = message.text
        for timing in (t for t in waiting if t.missing and t.shows(message, text)):
            timing.missing -= {*timing.missing} if place is timing.overtaking else {place}
            timing.server_ms = max(timing.server_ms, server_ms)
            if not timing.missing:
                timing.ms = (time.monotonic() - timing.started) * 1000
        waiting[:] = (
            t for t in waiting if place in t.missing or (t.missing and place is t.overtaking)
        )

    def unshown(self, *kinds):
        return sum(1 for timing in self.timings if timing.missing and timing.kind in kinds)

    def times(self, kind, team=None):
        return [t.ms for t in self.timings if t.kind == kind and team in (None, t.team)]

    def server_times(self, kind):
        """What the times would be if the bot took none."""
        return [timing.server_ms for timing in self.timings if timing.kind == kind]


def percentile(values, percent=95):
    """By nearest rank. With nothing to go on, it counts as never."""
    ranked = sorted(values) or [NEVER_MS]
    return round(ranked[math.ceil(len(ranked) * percent / 100) - 1], 1)
