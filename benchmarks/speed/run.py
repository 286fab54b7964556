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
from benchmarks.speed.games import OnBaseline, OnWordSlam, sleep_until
from benchmarks.speed.script import CYCLE_SECONDS
from benchmarks.speed.stopwatch import Stopwatch
from testkit.loopback.interactions import ACK_SECONDS
from testkit.loopback.limits import is_interaction
from testkit.loopback.process import WORDSLAM, Bot
from testkit.loopback.server import Server

BASELINE = [sys.executable, baseline.__file__]
LATENCY_MS = 50
_CHANNELS_A_SERVER = 20
_OPENING_AT_ONCE = 12
_SPARE_SECONDS = 400


@dataclass(frozen=True)
class Load:
    games: int
    _: KW_ONLY
    rounds: int
    """How many are timed, once every game has started."""
    seed: int = 1
    delay: float = 0
    servers: int = 0
    flooding: str | None = None
    on_baseline: bool = False
    awaited: tuple[str, ...] = ("card", "result", "call", "overheard")
    patience: float = 9
    """How long the games then play on while the last awaited events are unshown."""


@dataclass
class Outcome:
    watch: Stopwatch = field(default_factory=Stopwatch)
    rss_mb: list[float] = field(default_factory=list)
    """After each timed round."""
    peak_mb: float = 0
    cpu_share: float = 0
    starved_share: float = 0
    requests_per_second: float = 0
    responses: int = 0
    limited: int = 0
    interactions: int = 0
    late_acks: int = 0
    stuck: int = 0


@asynccontextmanager
async def running(server, command, lifetime):
    with TemporaryDirectory() as folder:
        async with Bot(server, Path(folder), command=command, lifetime=lifetime) as bot:
            await bot.start()
            try:
                yield bot
            finally:
                if "Traceback" in bot.log:
                    print(bot.log[bot.log.index("Traceback") :][:4000], file=sys.stderr)


async def run(load, together=None):
    """Runs that share a machine wait at the barrier `together`, until all have started up."""
    outcome, lifetime = Outcome(), load.rounds * CYCLE_SECONDS + _SPARE_SECONDS
    kind, command = (OnBaseline, BASELINE) if load.on_baseline else (OnWordSlam, WORDSLAM)
    async with (
        asyncio.timeout(lifetime),
        Server(latency=LATENCY_MS / 1000, keeps_bodies=False) as server,
    ):
        guilds = [server.world.add_guild() for _ in range(max(load.games, load.servers))]
        for guild in guilds if load.servers else ():
            for number in range(_CHANNELS_A_SERVER):
                server.world.add_channel(guild, f"channel-{number}")
        games = [
            kind(server, guild, outcome.watch, random.Random(f"{load.seed}/{n}"), load.flooding)
            for n, guild in enumerate(guilds[: load.games])
        ]
        async with running(server, command, lifetime) as bot, asyncio.TaskGroup() as group:
            await _open(games)
            if together:
                await together.wait()
            gap, start = CYCLE_SECONDS / load.games, time.monotonic() + 1 + load.delay
            playing = [
                group.create_task(_play(game, start + n * gap, outcome))
                for n, game in enumerate(games)
            ]
            await sleep_until(start + (load.games - 1) * gap)
            await _measure(load, server, bot.process.pid, outcome)
            for task in playing:
                task.cancel()
    _count(server, outcome)
    return outcome


async def _open(games):
    """Lobbies and threads, untimed, as fast as the global limit lets them come."""
    unopened = iter(games)

    async def host():
        for game in unopened:
            await game.open()

    await asyncio.gather(*(host() for _ in range(_OPENING_AT_ONCE)))


async def _play(game, start, outcome):
    try:
        await game.play(start)
    except Exception as error:
        # Its players did not get the screen that they needed. That is a miss, and the run goes on.
        print(f"A game stuck in round {game.round}: {error!r}", file=sys.stderr)
        for message in [*game.party.home.messages.values()][-6:]:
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
        if waited > ACK_SECONDS and not watch.unshown(*load.awaited):
            break
        await asyncio.sleep(0.25)
    outcome.peak_mb = usage.memory_mb(pid, peak=True)
    due = [i for i in server.world.interactions.values() if i.made < end]
    outcome.interactions, outcome.late_acks = len(due), sum(not i.acknowledged for i in due)


def _count(server, outcome):
    statuses = [request.status for request in server.requests if request.status]
    outcome.responses, outcome.limited = len(statuses), statuses.count(429)
