"""A left clue that very many solve at once."""

import asyncio
import sqlite3
from contextlib import closing
from itertools import pairwise

import pytest

from testkit.loopback.limits import ROOMY
from testkit.loopback.party import Party
from testkit.loopback.people import Person

SOLVERS, AT_ONCE = 500, 25


@pytest.mark.parametrize("server_options", [{"limits": ROOMY}])
async def test_500_solvers_are_one_message_that_is_edited_every_few_seconds(server, bot):
    bot.settings["WORDSLAM_EDIT_INTERVAL"] = "0.5"
    party = Party(server, players=1)
    await bot.start()
    [desk] = (await party.host.slash(party.home, "clue", word="shulker")).replies
    await party.host.pick(desk, "box")
    await party.host.press(desk, "Post")
    post = await party.until(lambda: party.showing("Guess"))
    room = asyncio.Semaphore(AT_ONCE)

    async def solve(number):
        person = Person(server.world, party.guild, f"Solver{number}")
        async with room:
            form = await person.press(post, "Guess")
            assert "5 points" in (await person.submit(form, "shulker")).text

    await asyncio.gather(*map(solve, range(SOLVERS)))
    await party.until(lambda: "500 tried · 500 solved" in post.text)
    assert list(party.public()) == [post]
    in_channel = (request for request in server.requests if request.channel == party.home.id)
    edits = [request.arrived for request in in_channel if request.route == "edit"]
    assert 0 < len(edits) < SOLVERS / 10
    assert all(later - earlier > 0.9 for earlier, later in pairwise(edits))
    with closing(sqlite3.connect(bot.database)) as db:
        earned = dict(db.execute("SELECT source, sum(points) FROM left_points GROUP BY source"))
    assert earned == {"leading": 5 * 2 + 5, "solving": 5 * SOLVERS}
