"""How long a game's save takes while the database does its heaviest work.

    .venv/bin/python -m benchmarks.database [--folder DIR]

The database has 500,000 rows of statistics, 100,000 of them on one server. A game on another
server is saved every 5 ms throughout. The exit status is 1 if any save takes more than 20 ms.
"""

import argparse
import asyncio
import sqlite3
import statistics
import sys
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
from discord.utils import time_snowflake

from testkit.rules.slam import BLUE, HOME, Table
from wordslam.games import points, rules
from wordslam.store import erasure, games
from wordslam.store.daily import DailyWords
from wordslam.store.database import Database
from wordslam.store.points import Period, Points
from wordslam.store.servers import Servers

TARGET_MS = 20
# Erasure looks for the server's id in the file, where a small number would turn up by chance.
LARGE, PLAYING = 1_456_074_443_980_800_025, 2
ROWS, MEMBERS, STORED_GAMES, DAILY_PLAYERS, DAYS = 500_000, 5_000, 500, 200, 100
NOW, HISTORY = datetime(2026, 6, 7, 23, tzinfo=UTC), timedelta(days=730)
TODAY = NOW.date()
_PLAYERS = 5
_GAP_SECONDS = 0.005
_REPEATS = 20


def tally_rows(rng):
    """Every fifth game is the large server's, so its rows lie all over the file."""
    for game in range(ROWS // _PLAYERS):
        guild = LARGE if game % 5 == 0 else rng.randrange(3, 1000)
        game_id = time_snowflake(NOW - HISTORY * (1 - game * _PLAYERS / ROWS))
        kind = rng.choice(["teams", "teams", "split", "dropin"])
        for user in rng.sample(range(1, MEMBERS + 1), _PLAYERS):
            numbers = rng.randrange(2), rng.randrange(6), rng.randrange(4), rng.uniform(2, 60)
            more = rng.randrange(40), 15, rng.randrange(4), rng.random() < 0.9
            yield guild, game_id, user, f"Player {user}", kind, 1, *numbers, *more


def fill(path, finished):
    rng, snapshot = Random(1), msgspec.json.encode(rules.lasting(finished)).decode()
    stored = range(1, STORED_GAMES + 1)
    plays = (
        (LARGE, str(TODAY - timedelta(ago)), user, f"Player {user}", 20, DAYS - ago, "{}")
        for ago in reversed(range(DAYS))
        for user in range(1, DAILY_PLAYERS + 1)
    )
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany(f"INSERT INTO tallies VALUES (?{', ?' * 13})", tally_rows(rng))
        db.executemany(f"INSERT INTO daily_plays VALUES (?{', ?' * 6})", plays)
        db.executemany(
            "INSERT INTO games VALUES (?, ?, ?, 0, 1e12)", ((n, LARGE, snapshot) for n in stored)
        )
        db.executemany("INSERT INTO game_channels VALUES (?, ?)", ((HOME, n) for n in stored))


async def saves_during(db, saved, work):
    """The milliseconds that the work took, and those of each save meanwhile."""
    began, saves = time.perf_counter(), []
    task = asyncio.create_task(work())
    while not task.done():
        # Timed from when it is due, so that a wait for the event loop counts too.
        due = time.perf_counter() + _GAP_SECONDS
        await asyncio.sleep(_GAP_SECONDS)
        await games.save(db, saved)
        saves.append(1000 * (time.perf_counter() - due))
    await task
    return 1000 * (time.perf_counter() - began), saves


async def measure(path):
    table = Table(8, rounds=15)
    table.start()
    while not table.game.ending:
        running = table.game
        table.play(BLUE)
    saved = games.Saved(STORED_GAMES + 1, PLAYING, running, 0)
    await (db := Database(path)).open()
    await db.close()
    fill(path, table.game)
    await db.open()
    daily = DailyWords(db, Servers(db), lambda: datetime.now(UTC))

    earned = Points(db, Servers(db), LARGE)

    async def leaderboard(period):
        ranks = points.best_and_asker(await earned.totals(period), 1, without=())
        assert [await daily.streak(LARGE, TODAY, rank.user) for rank in ranks]

    async def status():
        assert await games.load_latest(db, LARGE, HOME)

    async def erase():
        await erasure.erase_server(db, LARGE)
        assert not await db.read("SELECT 1 FROM tallies WHERE guild_id = ? LIMIT 1", LARGE)

    try:
        for name, work, times in [
            ("Nothing", lambda: asyncio.sleep(0.1), _REPEATS),
            ("The week's ranking", lambda: leaderboard(Period.week_of(TODAY)), _REPEATS),
            ("All time's ranking", lambda: leaderboard(Period()), _REPEATS),
            ("A player's points", lambda: earned.sources(Period(), 1), _REPEATS),
            ("/game status", status, _REPEATS),
            ("Erasing the server", erase, 1),
        ]:
            runs = [await saves_during(db, saved, work) for _ in range(times)]
            yield name, [took for took, _ in runs], [ms for _, saves in runs for ms in saves]
    finally:
        await db.close()


async def report(folder):
    print(f"{'Meanwhile':20}{'takes':>10}{'saves':>8}{'median':>10}{'longest':>10}")
    longest = 0
    with TemporaryDirectory(dir=folder) as scratch:
        async for name, took, saves in measure(Path(scratch, "wordslam.db")):
            print(
                f"{name:20}{statistics.median(took):7.0f} ms{len(saves):8}"
                f"{statistics.median(saves):7.1f} ms{max(saves):7.1f} ms"
            )
            longest = max(longest, *saves)
    return longest <= TARGET_MS


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--folder", help="on the disk to measure; by default the temporary one")
    sys.exit(not asyncio.run(report(parser.parse_args().folder)))
