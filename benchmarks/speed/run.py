"""One run: a server, a bot and some busy games."""

import asyncio
import random
import sys
import time
from contextlib import asynccontextmanager
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import baseline, usage
from benchmarks.speed.games import BusyGame, OnWordSlam, sleep_until
from benchmarks.speed.script import CYCLE_SECONDS
from benchmarks.speed.stopwatch import Stopwatch, percentile
from testkit.loopback.interactions import ACK_SECONDS
from testkit.loopback.latency import Latency
from testkit.loopback.limits import NO_LIMITS, Limits, is_interaction
from testkit.loopback.process import WORDSLAM, Bot
from testkit.loopback.server import Server

BASELINE = [sys.executable, baseline.__file__]
_CHANNELS_A_SERVER = 20
_OPENING_AT_ONCE = 12
_SPARE_SECONDS = 400
_opening: list[asyncio.Event] = []
"""One for each run that has begun, which is set once its games are open."""


@dataclass(frozen=True)
class Load:
    games: int
    _: KW_ONLY
    rounds: int
    """How many are timed, once every game has started."""
    seed: int = 1
    kind: type[BusyGame] = OnWordSlam
    beside: tuple[type, ...] = ()
    """Other kinds of game, of which one each is played meanwhile."""
    command: list[str] = field(default_factory=lambda: WORDSLAM)
    settings: dict[str, str] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)
    delay: float = 0
    servers: int = 0
    flooding: str | None = None
    awaited: tuple[str, ...] = ()
    """In place of those that the kind of game names."""
    patience: float = 9
    """How long the games then play on while the last awaited events are unshown."""


@dataclass
class Outcome:
    watch: Stopwatch = field(default_factory=Stopwatch)
    beside: list = field(default_factory=list)
    rss_mb: list[float] = field(default_factory=list)
    """After each timed round."""
    peak_mb: float = 0
    cpu_share: float = 0
    starved_share: float = 0
    requests_per_second: float = 0
    latencies_ms: list[float] = field(default_factory=list)
    """Of the server's answers, uploads apart."""
    responses: int = 0
    limited: int = 0
    interactions: int = 0
    late_acks: int = 0
    stuck: int = 0
    log: str = ""

    def p95(self, kind, team=None):
        return percentile(self.watch.times(kind, team))

    @property
    def team_gap_ms(self):
        return round(abs(self.p95("card", "blue") - self.p95("card", "orange")), 1)

    @property
    def share_429(self):
        return self.limited / self.responses


@asynccontextmanager
async def running(server, command, lifetime, settings=None):
    with TemporaryDirectory() as folder:
        async with Bot(server, Path(folder), settings, command, lifetime) as bot:
            await bot.start()
            try:
                yield bot
            finally:
                if "Traceback" in bot.log:
                    print(bot.log[bot.log.index("Traceback") :][:4000], file=sys.stderr)


def instant_server():
    """For opening games, which is not timed. `act_like_discord` ends that."""
    return Server(NO_LIMITS, latency=0, keeps_bodies=False)


def act_like_discord(server, seed, limits=None):
    server.limiter.limits, server.latency = limits or Limits(), Latency(seed=seed)
    server.requests.clear()


async def open_all(games):
    unopened = iter(games)

    async def host():
        for game in unopened:
            await game.open()

    await asyncio.gather(*(host() for _ in range(_OPENING_AT_ONCE)))


async def run(load):
    """Runs that begin together wait for each other, since opening games takes all the CPU."""
    _opening.append(opened := asyncio.Event())
    outcome, lifetime = Outcome(), load.rounds * CYCLE_SECONDS + _SPARE_SECONDS
    async with asyncio.timeout(lifetime), instant_server() as server:
        guilds = [
            server.world.add_guild()
            for _ in range(max(load.games + len(load.beside), load.servers))
        ]
        for guild in guilds if load.servers else ():
            for number in range(_CHANNELS_A_SERVER):
                server.world.add_channel(guild, f"channel-{number}")
        games = [
            load.kind(
                server, guild, outcome.watch, random.Random(f"{load.seed}/{n}"), load.flooding
            )
            for n, guild in enumerate(guilds[: load.games])
        ]
        async with (
            running(server, load.command, lifetime, load.settings) as bot,
            asyncio.TaskGroup() as group,
        ):
            outcome.beside = [
                kind(server, guild, outcome.watch, random.Random(load.seed), bot)
                for kind, guild in zip(load.beside, guilds[load.games :], strict=False)
            ]
            await open_all(games := games + outcome.beside)
            opened.set()
            for other in _opening:
                await other.wait()
            _opening.clear()
            act_like_discord(server, load.seed, load.limits)
            gap, start = CYCLE_SECONDS / load.games, time.monotonic() + 1 + load.delay
            playing = [
                group.create_task(_play(game, start + n % load.games * gap, outcome))
                for n, game in enumerate(games)
            ]
            await sleep_until(start + (load.games - 1) * gap)
            await _measure(load, server, bot.process.pid, outcome)
            for task in playing:
                task.cancel()
    answered = [request for request in server.requests if request.status]
    outcome.latencies_ms = [request.latency * 1000 for request in answered if not request.is_upload]
    outcome.responses = len(answered)
    outcome.limited = sum(request.status == 429 for request in answered)
    outcome.log = bot.log
    return outcome


async def _play(game, start, outcome):
    try:
        await game.play(start)
    except Exception as error:
        # Its players did not get the screen that they needed. That is a miss, and the run goes on.
        print(f"A game stuck in round {game.round}: {error!r}", file=sys.stderr)
        # An overloaded bot leaves dozens stuck, and the first shows how.
        for message in () if outcome.stuck else [*game.party.home.messages.values()][-6:]:
            print(f"  {message.viewer or 'public'}: {message.text[:200]!r}", file=sys.stderr)
        outcome.stuck += 1


async def _measure(load, server, pid, outcome):
    watch, seconds = outcome.watch, load.rounds * CYCLE_SECONDS
    start, cpu, earlier = time.monotonic(), usage.cpu_seconds(pid), len(server.requests)
    starved = usage.starved_seconds(pid)
    watch.running = True
    for number in range(1, load.rounds + 1):
        await sleep_until(start + number * CYCLE_SECONDS)
        outcome.rss_mb.append(usage.memory_mb(pid))
    watch.running = False
    outcome.cpu_share = (usage.cpu_seconds(pid) - cpu) / seconds
    outcome.starved_share = (usage.starved_seconds(pid) - starved) / seconds
    ordinary = sum(not is_interaction(request.route) for request in server.requests[earlier:])
    outcome.requests_per_second = ordinary / seconds
    end = time.monotonic()
    while (waited := time.monotonic() - end) < load.patience:
        if waited > ACK_SECONDS and not watch.unshown(*load.awaited or load.kind.awaited):
            break
        await asyncio.sleep(0.25)
    outcome.peak_mb = usage.memory_mb(pid, peak=True)
    due = [i for i in server.world.interactions.values() if i.made < end]
    outcome.interactions, outcome.late_acks = len(due), sum(not i.acknowledged for i in due)
