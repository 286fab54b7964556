"""The bot's rate limiter against the test server's, on a clock that skips every wait."""

import asyncio
import random

import discord
import pytest

from testkit.loopback.latency import Latency
from testkit.loopback.limits import NO_LIMITS, Limiter, Limits, Rate, RateLimited
from testkit.skipping_clock import run
from wordslam.delivery.limits.rate_limiter import Outdated, RateLimiter, clock
from wordslam.delivery.limits.route_limits import LimitHeaders
from wordslam.delivery.limits.routes import Route, messages
from wordslam.screens.posts import Urgency

EVERY_READING = [
    Limits(leaky=leaky, edits_count_as_sends=together)
    for leaky in (True, False)
    for together in (True, False)
]


class Line:
    """A way to Discord that takes 25 ms each way and up to `jitter` more, or else `latency`."""

    def __init__(self, limits=None, jitter=0, seed=0, latency=None):
        self.rate_limiter, self.limiter = RateLimiter(), Limiter(limits or Limits())
        self.refused = 0
        self.answered = []
        self._rng, self._jitter, self._latency = random.Random(seed), jitter, latency

    async def send(self, channel, urgency=Urgency.MOVE, after=0, route="send"):
        """How long it waited for its slot."""
        await asyncio.sleep(after)
        asked = clock()
        ours = messages(channel)[route == "edit"]
        slot = await self.rate_limiter.take(ours, urgency, reserved=True)
        slot.sent = clock()
        there, back = self._latency.draw() if self._latency else (self._way(), self._way())
        await asyncio.sleep(there)
        try:
            headers = LimitHeaders.read(self.limiter.admit(route, channel, clock()))
        except RateLimited:
            headers, self.refused = None, self.refused + 1
        await asyncio.sleep(back)
        self.rate_limiter.release(slot, headers)
        self.answered.append(clock())
        return slot.sent - asked

    async def fill(self):
        """Use up this second."""
        await asyncio.gather(*(self.send(channel) for channel in range(1000, 1050)))

    def _way(self):
        return 0.025 + self._jitter * self._rng.random() ** 8


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("before_counting", "least"), [(0, 49), (0.2, 47.5), (0.5, 45.5)])
def test_uneven_answers_waste_little_of_the_fifty_a_second(seed, before_counting, least):
    async def scene():
        line = Line(latency=Latency(seed=seed, before_counting=before_counting))

        async def channel(number):
            while clock() < 25:
                await line.send(number)

        await asyncio.gather(*map(channel, range(70)))
        return line.refused, sum(5 <= at < 25 for at in line.answered) / 20

    refused, each_second = run(scene)
    assert refused == 0
    assert each_second > least


@pytest.mark.parametrize("limits", EVERY_READING)
@pytest.mark.parametrize("seed", range(3))
def test_no_reading_of_a_channels_limit_draws_a_429(limits, seed):
    async def scene():
        rng = random.Random(seed)
        line = Line(limits, latency=Latency(seed=seed, before_counting=0.5))
        # Only its first answer tells which bucket a route is in.
        await line.send(0, route="edit")
        await line.send(0)
        for _ in range(200):
            route, urgency = rng.choice(["send", "edit", "edit"]), rng.choice([*Urgency])
            await line.send(1, urgency, rng.choice([0] * 8 + [0.7, 3]), route)
        return line.refused

    assert run(scene) == 0


def test_a_used_up_limit_on_edits_holds_up_no_send():
    async def scene():
        line = Line()
        await line.send(1)
        edits = [await line.send(1, route="edit") for _ in range(5)]
        return edits, await line.send(1), await line.send(1, route="edit")

    edits, send, next_edit = run(scene)
    assert max(*edits, send) < 0.001
    assert next_edit > 0.5


@pytest.mark.parametrize("rate", [Rate(5, 5), Rate(2, 3), Rate(10, 10)])
def test_a_leaky_limit_is_waited_on_for_one_request_and_not_for_all(rate):
    async def scene():
        line = Line(Limits(messages=rate))
        return [await line.send(1) for _ in range(3 * rate.requests)], line.refused

    waits, refused = run(scene)
    assert max(waits[: rate.requests]) < 0.001
    assert max(waits) < rate.seconds / rate.requests
    assert refused == 0


def test_a_hold_stops_one_route_or_all():
    async def scene():
        line = Line()
        line.rate_limiter.hold(4, messages(1)[0])
        one = await asyncio.gather(line.send(1), line.send(1, route="edit"), line.send(2))
        line.rate_limiter.hold(9)
        return one, await asyncio.gather(line.send(1), line.send(2, Urgency.RESULT))

    one, every = run(scene)
    assert one == pytest.approx([4, 0, 0], abs=0.01)
    assert every == pytest.approx([9, 9], abs=0.01)


@pytest.mark.parametrize("seed", range(5))
def test_twice_the_limit_draws_no_429_and_wastes_little(seed):
    async def scene():
        rng, line = random.Random(seed), Line(jitter=0.3, seed=seed)
        wanted = [(rng.randrange(200), Urgency.MOVE, rng.uniform(0, 5)) for _ in range(500)]
        wanted += [
            (rng.randrange(40), rng.choice([*Urgency]), rng.uniform(0, 5)) for _ in range(60)
        ]
        sends = [asyncio.create_task(line.send(*request)) for request in wanted]
        await asyncio.sleep(8)
        in_eight_seconds = sum(send.done() for send in sends)
        await asyncio.gather(*sends)
        return line.refused, in_eight_seconds

    refused, in_eight_seconds = run(scene)
    assert refused == 0
    assert in_eight_seconds > 0.85 * 8 * 50


@pytest.mark.parametrize("rate", [Rate(5, 5), Rate(2, 3), Rate(10, 1)])
def test_a_fixed_window_is_waited_out(rate):
    async def scene():
        line = Line(Limits(messages=rate, leaky=False))
        return [await line.send(1) for _ in range(rate.requests + 1)], line.refused

    (*within, beyond), refused = run(scene)
    assert max(within) < 0.001
    assert beyond == pytest.approx(rate.seconds - 0.05 * (rate.requests - 1), abs=0.01)
    assert refused == 0


def test_a_server_that_sends_no_limits_is_never_waited_for():
    async def scene():
        line = Line(NO_LIMITS)

        async def channel(number):
            return [await line.send(number, Urgency.ASIDE) for _ in range(30)]

        return await asyncio.gather(*map(channel, range(20)))

    assert max(map(max, run(scene))) < 0.001


def test_the_most_urgent_goes_first_whoever_asked_first():
    async def scene():
        line = Line()
        await line.fill()
        backlog = [(n, urgency) for urgency in reversed(Urgency) for n in range(50)]
        waits = await asyncio.gather(*(line.send(u * 100 + n, u) for n, u in backlog))
        timed = ((round(wait, 3), u) for wait, (_, u) in zip(waits, backlog, strict=True))
        return [urgency for _, urgency in sorted(timed)]

    order = run(scene)
    assert order == sorted(order)


@pytest.mark.parametrize(("moves_a_second", "least", "most"), [(10, 0, 0.1), (46, 6.9, 7.2)])
def test_guesses_are_gathered_for_longer_under_load(moves_a_second, least, most):
    async def scene():
        line = Line()
        moves = [line.send(n, after=n / moves_a_second) for n in range(12 * moves_a_second)]
        aside, *waits = await asyncio.gather(line.send(-1, Urgency.ASIDE, after=2), *moves)
        return aside, max(waits)

    aside, slowest_move = run(scene)
    assert least <= aside <= most
    assert slowest_move < 0.05


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("leaky", [True, False])
def test_a_flood_of_asides_leaves_room_for_a_channels_cards(seed, leaky):
    async def scene():
        rng, line, waits = random.Random(seed), Line(Limits(leaky=leaky)), []

        async def flood():
            while True:
                await line.send(1, Urgency.ASIDE, after=1.5)

        flooding = asyncio.create_task(flood())
        for _ in range(1000):
            waits.append(await line.send(1, after=rng.expovariate(1 / 4)))
        flooding.cancel()
        return sorted(waits)[950], line.refused

    p95, refused = run(scene)
    assert p95 < 0.05
    assert refused == 0


def test_a_full_channel_holds_up_no_other():
    async def scene():
        line = Line()
        waits = await asyncio.gather(*(line.send(1) for _ in range(20)), line.send(2, after=1))
        return waits[-1]

    assert run(scene) < 0.001


def test_a_request_that_hangs_does_not_hold_its_share_for_ever():
    async def scene():
        line = Line()
        for channel in range(50):
            await line.rate_limiter.take(Route("send", channel), Urgency.MOVE)
        return await line.send(99)

    assert run(scene) < 3.1


def test_a_slot_that_is_overtaken_or_cancelled_leaves_nothing_behind():
    async def scene():
        line = Line()
        await line.fill()
        overtaken, cancelled = (asyncio.create_task(line.send(n)) for n in (1, 2))
        await asyncio.sleep(0.1)
        line.rate_limiter.outdate(messages(1))
        cancelled.cancel()
        ends = await asyncio.gather(overtaken, cancelled, return_exceptions=True)
        assert [type(end) for end in ends] == [Outdated, asyncio.CancelledError]
        assert line.rate_limiter.waiting == 0
        return await asyncio.gather(line.send(1, after=1), line.send(2, after=1))

    assert max(run(scene)) < 0.001


def test_a_wait_of_minutes_is_refused_at_once():
    async def scene():
        line = Line(Limits(messages=Rate(1, 600)))
        await line.send(1)
        with pytest.raises(discord.RateLimited):
            await line.send(1)
        return clock()

    assert run(scene) < 1
