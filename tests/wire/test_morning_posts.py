"""Very many servers have the same morning."""

import json
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime

import pytest

from testkit.loopback.limits import ROOMY, Rate
from testkit.loopback.party import Party
from wordslam.delivery.limits.global_limit import PER_SECOND
from wordslam.store import due
from wordslam.store.database import Database
from wordslam.store.morning_posts import MORNING_POST

SERVERS = 2000


async def store_channels(path, channels):
    await (db := Database(path)).open()
    await db.close()
    midday = f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"
    with closing(sqlite3.connect(path)) as stored, stored:
        stored.executemany(
            "INSERT INTO servers (guild_id, settings) VALUES (?, ?)",
            [
                (c.guild.id, json.dumps({"daily_channel": c.id, "timezone": midday}))
                for c in channels
            ],
        )
        for channel in channels:
            stored.execute(*due.put(due.Due(MORNING_POST, channel.guild.id, 0)))


@pytest.mark.parametrize(
    "server_options", [{"limits": ROOMY._replace(overall=Rate(PER_SECOND, 1)), "latency": 0.002}]
)
async def test_2000_posts_due_at_once_take_no_allowance_from_a_running_game(server, bot):
    world = server.world
    channels = [world.add_channel(world.add_guild(), "daily") for _ in range(SERVERS)]
    ids = {channel.id for channel in channels}
    await store_channels(bot.database, channels)
    await bot.start()
    await world.until(channels[60].guild, lambda: channels[60].messages, 60)

    began, party = time.monotonic(), Party(server)
    await party.start(rounds=2)
    await party.win_round("blue")
    await party.win_round("orange")

    posts = [request.arrived for request in server.requests if request.channel in ids]
    assert posts[-1] > began
    assert len(posts) < SERVERS
    assert not any(request.status == 429 for request in server.requests)
    # However many wait, they leave 15 of each second's requests free.
    assert min(b - a for a, b in zip(posts, posts[PER_SECOND - 15 :], strict=False)) > 0.9
    assert all(len(channel.messages) <= 1 for channel in channels)
