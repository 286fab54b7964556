"""Health and Prometheus metrics, on loopback. They hold counts, and nothing about anyone."""

import collections
import logging
import math
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Metric, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from wordslam.app import WordSlam
from wordslam.errors import SetupError
from wordslam.games.lifecycle import Gathering, Halt
from wordslam.games.rules import Game

_HOST = "127.0.0.1"


@asynccontextmanager
async def monitored(bot: WordSlam, port: int) -> AsyncIterator[None]:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_State(bot))
    _count_requests(bot, registry)
    errors = _ErrorCounter(registry)

    async def health(request: web.Request) -> web.Response:
        checks = {"discord": _is_connected(bot), "database": await bot.services.db.is_writable()}
        ok = all(checks.values())
        return web.json_response({"ok": ok, **checks}, status=200 if ok else 503)

    app = web.Application()
    app.router.add_get("/health", health)
    app.router.add_get("/metrics", make_aiohttp_handler(registry))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    logging.getLogger().addHandler(errors)
    try:
        try:
            await web.TCPSite(runner, _HOST, port).start()
        except OSError:
            raise SetupError(
                f"Cannot listen on {_HOST}:{port}. Set WORDSLAM_METRICS_PORT to a free port."
            ) from None
        yield
    finally:
        logging.getLogger().removeHandler(errors)
        await runner.cleanup()


def _is_connected(bot: WordSlam) -> bool:
    return bot.is_ready() and not any(shard.is_closed() for shard in bot.shards.values())


def _count_requests(bot: WordSlam, registry: CollectorRegistry) -> None:
    requests = Counter(
        "wordslam_requests", "Requests to Discord, by status", ["status"], registry=registry
    )
    bot.services.requester.on_answer.append(
        lambda response: requests.labels(response.status if response else "none").inc()
    )


class _ErrorCounter(logging.Handler):
    def __init__(self, registry: CollectorRegistry) -> None:
        super().__init__(logging.ERROR)
        self._errors = Counter("wordslam_errors", "Errors logged", registry=registry)

    def emit(self, record: logging.LogRecord) -> None:
        self._errors.inc()


class _State(Collector):
    def __init__(self, bot: WordSlam) -> None:
        self._bot = bot

    def collect(self) -> Iterator[Metric]:
        bot, services = self._bot, self._bot.services
        limiter = services.requester.rate_limiter
        games = [table.game for table in services.tables]
        states = collections.Counter(dict.fromkeys(["lobby", "playing", "paused", "finished"], 0))
        states.update(map(_state, games))
        pauses = collections.Counter(dict.fromkeys(Halt, 0))
        pauses.update(game.pause.why for game in games if game.pause and not game.ending)
        yield _labelled("games", "Games in memory", "state", states)
        yield _labelled("paused_games", "Paused games", "why", pauses)
        up = {number: not shard.is_closed() for number, shard in bot.shards.items()}
        yield _labelled("shard_connected", "Whether a shard is connected", "shard", up)
        delays = {number: seconds for number, seconds in bot.latencies if math.isfinite(seconds)}
        yield _labelled("heartbeat_seconds", "A shard's last round trip", "shard", delays)
        for name, meaning, value in (
            ("servers", "Servers that the bot is in", len(bot.guilds)),
            ("moves_waiting", "Moves yet to be played", sum(t.waiting for t in services.tables)),
            ("requests_waiting", "Requests held for a limit", limiter.waiting),
        ):
            yield GaugeMetricFamily(f"wordslam_{name}", meaning, value)


def _state(game: Game) -> str:
    if game.ending:
        return "finished"
    return "lobby" if isinstance(game, Gathering) else "paused" if game.pause else "playing"


def _labelled(name: str, meaning: str, label: str, values: Mapping[Any, float]) -> Metric:
    family = GaugeMetricFamily(f"wordslam_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([str(key)], value)
    return family
