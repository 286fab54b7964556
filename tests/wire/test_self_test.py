"""/wordslam-admin self-test. One process takes every case, each in a server of its own."""

import pytest
from discord import Permissions

from testkit.loopback import errors
from testkit.loopback.guilds import BOT
from testkit.loopback.party import Party
from testkit.loopback.people import Person
from testkit.loopback.server import TOKEN

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture
def server(shared_server):
    return shared_server


@pytest.fixture
def party(server):
    return Party(server)


async def self_test(party, locale="en-US"):
    owner = Person(party.world, party.guild, locale=locale)
    asked = await owner.slash(party.home, "wordslam-admin self-test")
    await party.until(lambda: "discord.py" in asked.text, 30)
    left = [reply for reply in asked.replies if reply.id in party.home.messages]
    assert all(reply.viewer is owner.user and not reply.components for reply in left)
    print(report := "\n".join(reply.text for reply in left))
    assert TOKEN not in report
    assert asked.token not in report
    return report


def public_messages(party):
    return [m for room in party.guild.channels.values() for m in party.public(room)]


@pytest.mark.parametrize(("locale", "passed"), [("en-US", "passed"), ("de", "bestanden")])
async def test_it_does_what_a_game_needs_and_leaves_nothing_behind(server, party, locale, passed):
    shown = []
    server.world.watchers[party.guild].append(
        lambda m: shown.append((len(m.text), len(m.options), len(m.files), m.mentions))
    )
    report = await self_test(party, locale)
    assert passed in report.splitlines()[0]
    assert report.count("✅") == 12
    assert "POST messages 500/" in report
    texts, options, files, mentions = zip(*shown, strict=True)
    assert (max(texts) > 1500, max(options) > 100, max(files)) == (True, True, 1)
    assert not any(mentions)
    assert not public_messages(party)
    [thread] = party.home.threads
    assert (thread.archived, thread.members) == (True, {server.world.bot.id})


async def test_the_thread_is_deleted_where_the_bot_may(server, party):
    server.world.give_bot(party.guild, BOT | Permissions(manage_threads=True))
    assert "passed" in await self_test(party)
    assert not party.home.threads


async def test_it_says_when_the_thread_had_to_be_invitable(party):
    party.guild.invite_refusal = errors.MISSING_ACCESS
    report = await self_test(party)
    assert "passed" in report
    assert "open to invitations" in report


@pytest.mark.parametrize(
    ("permission", "step", "fix", "verdict"),
    [
        ("attach_files", "⚠️ **Post a result's picture**", "**Attach Files**", "all the same."),
        ("create_private_threads", "❌ **Make a", "**Create Private Threads**", "private boards"),
        ("send_messages_in_threads", "❌ **Add you", "**Send Messages in Threads**", "boards"),
        ("send_messages", "❌ **Post the largest lobby**", "**Send Messages**", "❌"),
    ],
)
async def test_a_refusal_comes_first_with_discords_reason_and_the_fix(
    server, party, permission, step, fix, verdict
):
    server.faults.withdraw(party.home, permission)
    lines = (await self_test(party)).splitlines()
    assert verdict in lines[1]
    failed = next(number for number, line in enumerate(lines[:3]) if line.startswith(step))
    assert "403, code 50013: Missing Permissions" in lines[failed + 1]
    assert fix in lines[failed + 2]
    assert not public_messages(party)


async def test_limited_uploads_and_rate_limits_are_named(server, party):
    server.faults.limit_uploads(party.guild)
    server.faults.fail(429, 1, "create_thread", party.home, wait=240)
    report = await self_test(party)
    assert "code 400001" in report
    assert "limited uploads" in report
    assert "429, retry after 240 s" in report
    assert "(429): POST threads (shared) 1×" in report
    assert "whole server shares" not in report


@pytest.mark.parametrize("had", [None, (68608, 0), (0, 1 << 15)])
async def test_an_overwrite_is_set_and_put_back(server, party, had):
    await party.map_channels()
    before = {party.guild.owner.id: had} if had else {}
    for room in party.mapped.values():
        server.world.change(room, overwrites=dict(before))
    earlier = len(server.requests)
    assert "passed" in await self_test(party)
    assert sum("overwrite" in request.route for request in server.requests[earlier:]) == 4
    assert [room.overwrites for room in party.mapped.values()] == [before, before]
    assert not party.home.threads
    assert not public_messages(party)


async def test_two_tests_at_once_leave_no_overwrite(server, party):
    await party.map_channels()
    owner, before = Person(party.world, party.guild), len(server.requests)
    asked = [await owner.slash(party.home, "wordslam-admin self-test") for _ in range(2)]
    await party.until(lambda: all("passed" in each.text for each in asked), 30)
    routes = [request.route for request in server.requests[before:] if "overwrite" in request.route]
    assert routes == ["set_overwrite", "delete_overwrite"] * 4
    assert not any(room.overwrites for room in party.mapped.values())


async def test_two_factor_authentication_is_named(party):
    await party.map_channels()
    party.guild.requires_2fa = True
    report = await self_test(party)
    assert "code 60003" in report
    assert "requires two-factor authentication" in report
    assert "Put back" not in report


async def test_a_deleted_or_hidden_mapped_channel_is_named(server, party):
    await party.map_channels()
    server.faults.delete_channel(party.mapped["blue"])
    server.faults.withdraw(party.mapped["orange"], "view_channel")
    report = await self_test(party)
    assert "no longer exists" in report
    assert "code 50001" in report


async def test_the_channels_of_a_running_game_are_left_alone(party):
    await party.map_channels()
    await party.start()
    assert (await self_test(party)).count("a game is running there") == 2


async def test_in_a_thread_it_tries_no_threads(party):
    party.home = party.world.add_channel(party.guild, "chat", party.home, public=True)
    report = await self_test(party)
    assert "passed" in report
    assert "use private boards" in report


async def test_it_is_for_admins(server, party):
    asked = await party.host.slash(party.home, "wordslam-admin self-test")
    assert "Manage Server" in asked.text
    assert not party.home.threads


async def test_it_edits_with_the_requests_that_games_make(server, party):
    def edits(since):
        made = (r for r in server.requests[since:] if r.route in ("edit", "webhook_edit"))
        return {(r.route, *sorted(r.body)) for r in made if r.body.get("components")}

    before_game = len(server.requests)
    await party.start(rounds=1)
    await party.begin_round()
    await party.place("blue")
    await party.win_round("blue")
    await party.until(lambda: len({route for route, *_ in edits(before_game)}) == 2)
    in_game, before_test = edits(before_game), len(server.requests)
    await self_test(party)
    assert {route for route, *_ in edits(before_test)} == {"edit", "webhook_edit"}
    assert edits(before_test) <= in_game
