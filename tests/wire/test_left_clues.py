"""A left clue that very many solve at once."""

import asyncio
import sqlite3
from contextlib import closing
from itertools import count, pairwise

import pytest

from testkit.loopback.limits import ROOMY, Limits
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


@pytest.mark.parametrize("server_options", [{"limits": Limits(), "latency": 0.01}])
async def test_a_game_and_a_busy_clue_share_their_channels_limits(server, bot):
    bot.settings["WORDSLAM_EDIT_INTERVAL"] = "0.1"
    party = Party(server)
    await bot.start()
    author = Person(server.world, party.guild, "Author")
    [desk] = (await author.slash(party.home, "clue", word="shulker")).replies
    await author.pick(desk, "box")
    await author.press(desk, "Post")
    post = await party.until(lambda: party.showing("Guess"))
    await party.start(rounds=3)

    async def solve_one_after_another():
        for number in count():
            person = Person(server.world, party.guild, f"Solver{number}")
            await person.submit(await person.press(post, "Guess"), "shulker")

    def edits():
        return sum(r.route == "edit" and r.path["message"] == str(post.id) for r in server.requests)

    solving = asyncio.create_task(solve_one_after_another())
    # By then they have used up the channel's limit on edits.
    await party.until(lambda: edits() > 5)
    await party.win_round("blue")
    await party.win_round("orange")
    so_far = edits()
    await party.until(lambda: edits() > so_far)
    solving.cancel()
    assert party.score() == (1, 1)
    assert not any(r.status == 429 for r in server.requests if r.channel == party.home.id)
