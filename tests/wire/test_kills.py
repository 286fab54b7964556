"""Whole games of every kind, with the process killed at random moments.

For a longer run: WORDSLAM_KILLS=100 WORDSLAM_KILL_SEED=2 scripts/test tests/wire/test_kills.py
"""

import asyncio
import os
import random
import re
import shutil
import sqlite3
from collections import Counter
from contextlib import closing, suppress

import msgspec
import pytest

from testkit.loopback import clue_players
from testkit.loopback.clue_players import CluePlayers
from testkit.loopback.crowd import KINDS, Crowd
from testkit.loopback.daily_players import DailyPlayers
from testkit.loopback.limits import ROOMY
from testkit.loopback.messages import TEXT_DISPLAY, walk
from wordslam.games.lifecycle import Ending
from wordslam.games.rules import Game
from wordslam.screens.interface import screens_of
from wordslam.store.database import Database
from wordslam.tables.table import Table

KILLS = int(os.environ.get("WORDSLAM_KILLS", 5))
SEED = int(os.environ.get("WORDSLAM_KILL_SEED", 1))
RESULT_OR_PAUSE = re.compile(r"guessed it|got it|Time is up|gave up|[Ss]kipped|🏆|Paused")
# Only the latest result says what is next, and one without its picture has its boards as text.
# Delivery adds the evening's standings to a finale.
MAY_BE_LEFT_OUT = re.compile(r".*(Next: | guessed: |`[A-Z]+`|no cards|Tonight).*")

pytestmark = pytest.mark.parametrize("server_options", [{"limits": ROOMY, "latency": 0.005}])


async def test_nothing_shown_is_lost_and_nothing_is_shown_twice(server, bot, tmp_path):
    chance, crowds = random.Random(SEED), []
    for _ in range(KILLS):
        playing = {crowd.kind for crowd in crowds if not crowd.is_over}
        crowds += [Crowd(server, kind, chance) for kind in KINDS if kind not in playing]
        crowds += [] if DailyPlayers.kind in playing else [DailyPlayers(server, chance)]
        await bot.start(wait=False)
        await kill_after(server, bot, crowds, chance.randrange(1, 250), chance.uniform(0, 0.01))
        check_integrity(bot.database, tmp_path / "copy")
        if chance.random() < 0.5:
            # As after a longer time away.
            server.faults.forget_nonces()

    await bot.start()
    async with asyncio.timeout(120):
        await asyncio.gather(*(crowd.play_out() for crowd in crowds))
    games = stored_games(bot.database)
    daily = [crowd for crowd in crowds if isinstance(crowd, DailyPlayers)]
    for players in daily:
        check_daily_words(players)
    at_tables = [crowd for crowd in crowds if crowd not in daily]
    for crowd in at_tables:
        [table] = [table for table in games if table.guild_id == crowd.guild.id]
        assert table.game.ending is Ending.PLAYED_OUT
        await check_messages(crowd, table)
        if crowd.kind != "split":
            check_cards(crowd, table.game)
    assert await bot.stop() == 0
    check_integrity(bot.database, tmp_path / "copy")
    assert "Traceback" not in bot.log
    assert any(crowd.shown for crowd in at_tables)
    assert any(crowd.placed for crowd in at_tables)
    print(f"{KILLS} kills in {Counter(crowd.kind for crowd in crowds)}")


async def test_a_left_clue_is_neither_lost_nor_posted_revealed_or_scored_twice(
    server, bot, tmp_path
):
    await (db := Database(bot.database)).open()
    # In place of waiting a day, a clue closes once two have solved it.
    await db.write(
        "CREATE TRIGGER hurry AFTER UPDATE OF solved ON left_clues WHEN new.solved = 2 BEGIN "
        "UPDATE left_clues SET closes_at = strftime('%s', 'now') WHERE id = new.id; END"
    )
    await db.close()
    chance, crowds = random.Random(SEED), []
    for _ in range(KILLS):
        crowds += [CluePlayers(server) for _ in range(3 - sum(not c.is_over for c in crowds))]
        await bot.start(wait=False)
        await kill_after(server, bot, crowds, chance.randrange(5, 40), chance.uniform(0, 0.01))
        check_integrity(bot.database, tmp_path / "copy")
        if chance.random() < 0.5:
            server.faults.forget_nonces()

    await bot.start()
    async with asyncio.timeout(120):
        await asyncio.gather(*(crowd.play_out() for crowd in crowds))
    with closing(sqlite3.connect(bot.database)) as stored:
        async with asyncio.timeout(10):
            while stored.execute("SELECT 1 FROM due WHERE kind = 'left_clue'").fetchall():  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        earned = stored.execute("SELECT sum(points) FROM left_points GROUP BY guild_id").fetchall()
        # A card that is picked again, as its answer was lost, is pointed at.
        kept = stored.execute("SELECT replace(clue, '!', ''), solvers FROM kept_clues").fetchall()
    for crowd in crowds:
        assert (len(crowd.posts), len(crowd.pings), crowd.lost) == (1, 1, [])
        assert "## SHULKER" in crowd.posts[0].text
        assert "2 tried · 2 solved" in crowd.posts[0].text
    assert earned == [(2 * 3 + 2 * 2 + 5,)] * len(crowds)
    assert kept == [(" ".join(clue_players.CARDS), 2)] * len(crowds)
    assert await bot.stop() == 0
    assert "Traceback" not in bot.log


async def kill_after(server, bot, crowds, requests, seconds):
    """Play until the bot has made so many requests, counted from its login, and a little more."""

    async def play():
        await bot.until_ready()
        await asyncio.gather(*(crowd.play_out() for crowd in crowds))

    goal, playing = len(server.requests) + requests, asyncio.create_task(play())
    async with asyncio.timeout(60):
        while len(server.requests) < goal and not playing.done():  # noqa: ASYNC110
            await asyncio.sleep(0.001)
    await asyncio.sleep(seconds)
    playing.cancel()
    await bot.kill()
    with suppress(asyncio.CancelledError):
        await playing


def check_integrity(database, folder):
    """Of a copy, so that recovering from the crash is left to the bot."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for file in database.parent.glob(f"{database.name}*"):
        shutil.copy(file, folder)
    with closing(sqlite3.connect(folder / database.name)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []


def stored_games(database):
    with closing(sqlite3.connect(database)) as db:
        rows = db.execute("SELECT id, guild_id, snapshot FROM games").fetchall()
    return [Table(n, guild, msgspec.json.decode(text, type=Game), None) for n, guild, text in rows]


async def check_messages(crowd, table):
    """Each channel holds what the stored game says that it should, and no other result."""
    for channel in (crowd.world.channels[number] for number in table.game.venue.channels):
        posts = screens_of(table).posts(channel.id, reads_chat=True)
        due = Counter(text for post in posts for text in frames(post.draw().to_components()))

        def faults(channel=channel, due=due):
            held = Counter(text for m in crowd.public(channel) for text in posts_in(m))
            # Earlier boards and calls may stay.
            extra = [text for text in held - due if text in due or RESULT_OR_PAUSE.search(text)]
            return {"missing": list(due - held), "extra": extra}

        with suppress(TimeoutError):
            await crowd.until(lambda: not any(faults().values()))
        assert faults() == {"missing": [], "extra": []}, crowd.kind
        assert any(map(RESULT_OR_PAUSE.search, due))


def frames(components):
    """The text of each post in a message. Several may share one."""
    for frame in components:
        texts = (part["content"] for part in walk([frame]) if part["type"] == TEXT_DISPLAY)
        yield " ".join(MAY_BE_LEFT_OUT.sub("", "\n".join(texts)).split())


def posts_in(message):
    return [" ".join(message.content.split())] if message.content else frames(message.components)


def check_daily_words(players):
    """Nobody is set back, and no Share is lost."""
    for person in players.people:
        assert players.progress[person] == sorted(players.progress[person])
        assert players.shares(person)


def check_cards(crowd, game):
    results = game.results
    assert [result.progress.number for result in results] == list(range(1, len(results) + 1))
    kept = [
        (result, game.venue.room(team), card.lower())
        for result in results
        for team, board in result.boards.items()
        for card in board.words
    ]
    assert crowd.shown <= {(result.progress.number, room, card) for result, room, card in kept}
    assert crowd.placed <= {(result.word.text.lower(), card) for result, _, card in kept}
