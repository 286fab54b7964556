"""Many servers start games on packs of the largest size at once, while others play /daily."""

import asyncio
import random
import socket
import sqlite3
import time
from contextlib import closing
from typing import NamedTuple

import aiohttp
import msgspec

from benchmarks.speed import script, usage
from benchmarks.speed.run import act_like_discord, instant_server, running
from benchmarks.speed.stopwatch import NEVER_MS
from benchmarks.speed.with_bots import WithBots
from testkit.loopback.party import Party
from testkit.loopback.people import Person
from testkit.loopback.process import WORDSLAM
from wordslam.clues.cards import Word
from wordslam.packs import bundled
from wordslam.packs.limits import MOST_WORDS

BOT_GAMES, RUNS = 6, 20
_SECONDS, _PLAYED_WORDS = 60, 5000
_PROBE_EVERY_SECONDS = 0.005


class Outcome(NamedTuple):
    ack_ms: list[float]
    """Of every interaction."""
    daily_ms: list[float]
    """Until a server with no packs of its own is shown its daily words."""
    run_ms: list[float]
    """Until a run's first board."""
    hold_ms: list[float]
    bot_games_with_guesses: int
    starved_share: float


async def play(seed):
    rng, port = random.Random(seed), _free_port()
    async with instant_server() as server:
        with_bots, runs, others, bystanders = (
            [Party(server, players=1, patience=_SECONDS) for _ in range(count)]
            for count in (BOT_GAMES, RUNS, 3, _SECONDS)
        )
        async with running(server, WORDSLAM, 300, {"WORDSLAM_METRICS_PORT": str(port)}) as bot:
            for party in (*with_bots, *runs, *others):
                _stock(bot.database, party.guild.id, rng)
            games = [WithBots(server, party.guild, None, rng, bot) for party in with_bots]
            act_like_discord(server, seed)
            hold_ms, starved = [], usage.starved_seconds(bot.process.pid)
            async with asyncio.TaskGroup() as group:
                endless = [group.create_task(_play_with_bots(game)) for game in games]
                endless.append(group.create_task(_probe(port, hold_ms)))
                for party, use in zip(others, (_split, _own_daily, _administer), strict=True):
                    group.create_task(use(party))
                started = [group.create_task(_drop_in(party, n)) for n, party in enumerate(runs)]
                daily_ms = await asyncio.gather(*map(_daily, bystanders, range(_SECONDS)))
                for task in endless:
                    task.cancel()
                ended = time.monotonic()
            await asyncio.sleep(3)
            starved = usage.starved_seconds(bot.process.pid) - starved
    return Outcome(
        _acknowledgements(server, ended),
        daily_ms,
        [task.result() for task in started],
        hold_ms,
        sum(game.desks_with_guesses > 0 for game in games),
        starved / _SECONDS,
    )


def _stock(database, guild_id, rng):
    """Two full packs whose words no other server has, so that no cache helps."""
    models = bundled.load("classic-en").words
    with closing(sqlite3.connect(database)) as db, db:
        for name in ("one", "two"):
            stem = script.nonsense(rng)
            words = [
                Word(f"{model.text} {stem}{n}", model.level, model.aliases, model.clue)
                for n, model in enumerate(rng.choices(models, k=MOST_WORDS))
            ]
            row = guild_id, name, "en", len(words), msgspec.json.encode(words)
            db.execute("INSERT INTO packs VALUES (?, ?, ?, ?, ?)", row)
        db.executemany(
            "INSERT INTO played_words (guild_id, word, played_at) VALUES (?, ?, ?)",
            ((guild_id, word.text, n) for n, word in enumerate(words[:_PLAYED_WORDS])),
        )


async def _play_with_bots(game):
    await game.open(pack="one")
    await game.play(0)


async def _drop_in(party, number):
    # While the bots are learning their packs.
    await asyncio.sleep(5)
    began = time.monotonic()
    party.host.slash(party.home, "dropin", pack="one, two, classic-en" if number % 2 else "one")
    await party.until(lambda: party.showing("Skip word"))
    return 1000 * (time.monotonic() - began)


async def _daily(party, after):
    await asyncio.sleep(after)
    began = time.monotonic()
    party.host.slash(party.home, "daily")
    await party.until(lambda: party.host.panel(party.home))
    return 1000 * (time.monotonic() - began)


async def _split(party):
    friends = [Person(party.world, party.guild, name) for name in ("Ben", "Cleo")]
    await asyncio.sleep(4)
    await party.host.slash(party.home, "split", pack="one, two")
    lobby = await party.until(lambda: party.showing("Join"))
    for friend in friends:
        await friend.press(lobby, "Join")
    await party.host.press(lobby, "Start")
    panel = await party.until(lambda: party.host.panel(party.home))
    unfilled = panel.text
    await party.host.press(panel, "Fill mine")
    await party.until(lambda: party.host.panel(party.home).text != unfilled)


async def _own_daily(party):
    owner = Person(party.world, party.guild)
    await owner.slash(party.home, "wordslam-admin settings", pack="one, two")
    await _daily(party, 5)


async def _administer(party):
    owner = Person(party.world, party.guild)
    await asyncio.sleep(5)
    await owner.slash(party.home, "wordslam-admin block", word="quokka")
    await owner.slash(party.home, "wordslam-admin pack-export", name="one")


async def _probe(port, hold_ms):
    """The bot's event loop answers a request for an unknown page as soon as it is free."""
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
        while True:
            began = time.monotonic()
            async with session.get("/probe"):
                hold_ms.append(1000 * (time.monotonic() - began))
            await asyncio.sleep(_PROBE_EVERY_SECONDS)


def _acknowledgements(server, until):
    answered = {
        request.path["token"]: request.arrived + request.latency
        for request in server.requests
        if request.route == "callback" and request.status in (200, 204)
    }
    return [
        1000 * (answered[token] - interaction.made) if token in answered else NEVER_MS
        for token, interaction in server.world.interactions.items()
        if interaction.made < until
    ]


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]
