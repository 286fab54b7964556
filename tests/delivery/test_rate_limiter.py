"""The rate_limiter against the test server's limiter, on a clock that skips every wait."""

import asyncio
import random
import selectors

import discord
import pytest

from testkit.loopback.limits import NO_LIMITS, Limiter, Limits, Rate, RateLimited
from wordslam.delivery.http_hooks import messages
from wordslam.delivery.rate_limiter import Outdated, RateLimiter, Window, clock
from wordslam.screens.posts import Urgency


class Skipping(asyncio.SelectorEventLoop):
    def __init__(self):
        self.now, loop = 0.0, self

        class Selector(selectors.SelectSelector):
            def select(self, timeout=None):
                assert timeout is not None, "every task waits for ever"
                loop.now += timeout + 1e-7
                return []

        super().__init__(Selector())

    def time(self):
        return self.now


def run(scene):
    with asyncio.Runner(loop_factory=Skipping) as runner:
        return runner.run(scene())


class Line:
    """A way to Discord that takes 25 ms in each direction, and up to `jitter` more."""

    def __init__(self, limits=None, jitter=0, seed=0):
        self.rate_limiter, self.limiter = RateLimiter(), Limiter(limits or Limits())
        self.refused = 0
        self._rng, self._jitter = random.Random(seed), jitter

    async def send(self, channel, urgency=Urgency.MOVE, after=0):
        """How long it waited for its slot."""
        await asyncio.sleep(after)
        asked = clock()
        slot = await self.rate_limiter.take(messages(channel), urgency, reserved=True)
        slot.sent = clock()
        await self._travel()
        try:
            headers = self.limiter.admit("send", channel, clock())
        except RateLimited as limited:
            headers, self.refused = limited.headers, self.refused + 1
        await self._travel()
        self.rate_limiter.end(slot, Window.read(headers))
        return slot.sent - asked

    async def fill(self):
        """Use up this second."""
        await asyncio.gather(*(self.send(channel) for channel in range(1000, 1050)))

    async def _travel(self):
        await asyncio.sleep(0.025 + self._jitter * self._rng.random() ** 8)


@pytest.mark.parametrize("seed", range(5))
def test_twice_the_rate_limiter_draws_no_429_and_wastes_little(seed):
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
def test_a_channels_limit_is_whatever_its_headers_say(rate):
    async def scene():
        line = Line(Limits(messages=rate))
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
def test_a_flood_of_asides_leaves_room_for_a_channels_cards(seed):
    async def scene():
        rng, line, waits = random.Random(seed), Line(), []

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
            await line.rate_limiter.take(messages(channel), Urgency.MOVE)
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
