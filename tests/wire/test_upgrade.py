"""A game that the release of format 1 left running, on the server where it was played."""

import asyncio
import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from testkit.loopback.crowd import Crowd
from testkit.loopback.guilds import Channel
from testkit.loopback.limits import ROOMY
from testkit.loopback.messages import Message

FROZEN = Path(__file__).parent.parent / "formats" / "1-running.sql"


def set_the_scene(crowd, game, postings):
    """Give the crowd's people and channels the stored ids, and its messages blank stand-ins."""
    world, guild, venue = crowd.world, crowd.guild, game["venue"]
    for person in crowd.people:
        seat = next(p for p in game["roster"]["players"] if p["name"] == person.name)
        person.id = person.user.id = seat["id"]
        guild.members[person.id] = person.user
    crowd.home = Channel(guild, "games", id=venue["home"])
    threads = [
        Channel(guild, team.title(), crowd.home, id=room, members={world.bot.id})
        for team, room in venue["rooms"].items()
    ]
    for channel in (crowd.home, *threads):
        world.channels[channel.id] = guild.channels[channel.id] = channel
    for channel, message in postings:
        place = world.channels[channel]
        place.messages[message] = Message(place, world.bot, id=message)


@pytest.mark.parametrize("server_options", [{"limits": ROOMY, "latency": 0.002}])
async def test_it_repeats_no_message_and_plays_to_the_end(server, bot):
    crowd = Crowd(server, "threads", random.Random(1))
    with closing(sqlite3.connect(bot.database)) as old:
        old.executescript(FROZEN.read_text(encoding="utf-8"))
        [(snapshot,)] = old.execute("SELECT snapshot FROM games")
        postings = old.execute("SELECT channel_id, message_id FROM postings ORDER BY 2").fetchall()
    set_the_scene(crowd, json.loads(snapshot), postings)
    await bot.start()

    earlier = {message for _, message in postings}
    for channel in (crowd.home, *crowd.home.threads):
        notice = await crowd.until(lambda channel=channel: crowd.showing("Resume", channel))
        assert channel.messages.keys() - earlier == {notice.id}
    assert (await crowd.until(lambda: crowd.board("blue"))).cards == ["yellow"]
    await asyncio.wait_for(crowd.play_out(), 60)
    assert sum(crowd.score()) == 3
    assert "Round 1 of" not in crowd.said()
    assert "Traceback" not in bot.log
