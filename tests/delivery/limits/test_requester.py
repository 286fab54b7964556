"""discord.py itself against the test server, with our requester and without it."""

import asyncio
import io

import aiohttp
import discord
import pytest

from testkit.loopback.errors import BLOCKED_BY_CLOUDFLARE
from testkit.loopback.faults import BLOCK_PAGE
from testkit.loopback.limits import Limits, Rate
from testkit.loopback.people import Person
from wordslam.delivery.limits import rate_limiter, routes, timeouts
from wordslam.delivery.limits import requester as requester_module
from wordslam.delivery.limits.answers import Blocked, retry_after
from wordslam.delivery.limits.rate_limiter import clock
from wordslam.delivery.limits.timeouts import in_a_hurry, in_time, list_in_time
from wordslam.delivery.rooms import threads
from wordslam.delivery.rooms.rooms import Rooms
from wordslam.screens.posts import Urgency
from wordslam.store.database import Database

either_client = pytest.mark.parametrize("own_bot", [True, False])


@pytest.fixture
def impatient(client, requester, monkeypatch):
    requester.timeout = aiohttp.ClientTimeout(total=0.4)
    monkeypatch.setattr(timeouts, "REQUEST_SECONDS", 0.4)


@pytest.fixture
def webhook(client):
    """Its requests go the way of an interaction's."""
    return discord.Webhook.partial(1, "token", client=client)


@pytest.fixture
def no_pauses(monkeypatch):
    monkeypatch.setattr(requester_module, "_RETRY_SECONDS", (0,) * 4)


@pytest.fixture
def answered(server, client, home):
    """The webhook of a press that has been acknowledged."""
    world = server.world
    button = {"type": 2, "style": 1, "label": "Go", "custom_id": "go"}
    message = world.post(home, world.bot, {"components": [{"type": 1, "components": [button]}]})
    interaction = Person(world, home.guild).press(message, "Go")
    interaction.acknowledged = True
    return discord.Webhook.partial(1, interaction.token, client=client)


def statuses(server):
    return [request.status for request in server.requests]


@either_client
@pytest.mark.parametrize(
    ("status", "raised"),
    [
        (400, discord.HTTPException),
        (403, discord.Forbidden),
        (404, discord.NotFound),
        (503, discord.DiscordServerError),
    ],
)
async def test_a_refusal_raises_what_it_does_in_discord_py(server, channel, status, raised):
    server.faults.fail(status, 1, code=50001)
    with pytest.raises(raised) as caught:
        await channel.send("a")
    assert (type(caught.value), caught.value.code) == (raised, 50001)
    assert statuses(server) == [status]


async def test_a_passing_fault_gets_five_tries(server, channel, no_pauses):
    server.faults.fail(502, 9)
    with pytest.raises(discord.DiscordServerError):
        await channel.send("a")
    assert (await channel.send("b")).content == "b"
    assert statuses(server) == [502] * 9 + [200]


async def test_each_try_of_an_upload_has_the_whole_file(server, channel, no_pauses):
    server.faults.fail(500, 1)
    await channel.send("ä", file=discord.File(io.BytesIO(b"pixels"), "a.png"))
    sent = [(request.body["content"], request.files) for request in server.requests]
    assert sent == [("ä", {"a.png": b"pixels"})] * 2


async def test_a_request_of_an_interaction_outlasts_any_fault(server, answered, no_pauses):
    server.faults.fail(503, 1)
    server.faults.fail(429, 1, wait=0.5)
    assert (await answered.send("a", wait=True)).content == "a"
    _, limited, last = server.requests
    assert statuses(server) == [503, 429, 200]
    assert last.arrived - limited.arrived >= 0.5


async def test_an_interactions_requests_keep_their_order_and_its_limit(server, home, answered):
    server.limiter.limits = Limits(webhook=Rate(2, 0.2))
    await asyncio.gather(*map(answered.send, "abcde"))
    assert statuses(server) == [200] * 5
    assert [message.content for message in home.messages.values()][1:] == [*"abcde"]


async def test_listeners_hear_of_every_try(server, requester, channel, impatient, no_pauses):
    heard = []
    requester.on_answer.append(lambda response: heard.append(response and response.status))
    server.faults.fail(502, 1)
    server.faults.hang(1)
    with pytest.raises(TimeoutError):
        await channel.send("a")
    assert heard == [502, None]


@either_client
async def test_a_hung_request_is_given_up_and_blocks_no_other(server, channel, impatient):
    message = await channel.send("a")
    server.faults.hang(1, "edit")
    with pytest.raises(TimeoutError):
        await in_time(message.edit(content="b"))
    assert (await in_time(message.edit(content="c"))).content == "c"


@either_client
async def test_a_hung_search_of_history_is_given_up(server, channel, impatient):
    server.faults.hang(1, "history")
    with pytest.raises(TimeoutError):
        await list_in_time(channel.history(limit=5))


async def test_the_requester_times_out_every_request_unasked(
    server, client, home, webhook, impatient
):
    server.faults.hang(2)
    for call in (client.fetch_channel(home.id), webhook.send("a")):
        with pytest.raises(TimeoutError):
            await call
    assert not asyncio.current_task().cancelling()


async def test_the_wait_for_a_slot_is_no_part_of_the_timeout(requester, channel, impatient):
    requester.rate_limiter.hold(0.9)
    assert (await in_time(channel.send("a"))).content == "a"


@either_client
async def test_the_timeout_cuts_no_retry_after_short(server, channel, impatient):
    server.faults.fail(429, 1, "send", wait=0.5)
    server.faults.fail(429, 1, "history", wait=0.5)
    await in_time(channel.send("a"))
    assert len(await list_in_time(channel.history(limit=5))) == 1
    assert [request.status for request in server.requests] == [429, 200, 429, 200]


async def test_a_429_holds_back_the_whole_route(server, channel):
    server.faults.fail(429, 1, "send", wait=1)
    await asyncio.gather(channel.send("a"), channel.send("b"))
    refused, *later = server.requests
    assert [request.arrived - refused.arrived >= 1 for request in later] == [True, True]


async def test_a_ban_holds_back_every_request(server, client, channel, webhook, caplog):
    server.faults.ban(1)
    with pytest.raises(discord.HTTPException):
        await channel.send("a")
    calls = channel.send("b"), client.fetch_channel(channel.id), webhook.send("c")
    await asyncio.gather(*calls, return_exceptions=True)
    assert [request.status == 429 for request in server.requests] == [True, False, False, False]
    assert "banned this address" in caplog.text


async def test_under_a_long_ban_callers_are_told_at_once(server, client, channel, webhook):
    server.faults.ban(3600)
    with pytest.raises(discord.HTTPException):
        await webhook.send("a")
    for call in (channel.send("b"), webhook.send("c"), client.fetch_channel(channel.id)):
        with pytest.raises(discord.RateLimited):
            await call
    assert len(server.requests) == 1


@pytest.mark.parametrize("own_bot", [False])
async def test_in_another_bot_a_ban_still_holds_back_other_channels(server, requester, channel):
    server.faults.ban(3600)
    here, elsewhere = (routes.messages(place)[0] for place in (channel.id, 2))
    with pytest.raises(discord.HTTPException):
        async with requester.reserve(here, Urgency.MOVE, clock()):
            await channel.send("a")
    with pytest.raises(discord.RateLimited):
        await requester.rate_limiter.take(elsewhere, Urgency.RESULT)


async def test_the_limit_that_interactions_share_is_logged_once(server, requester, webhook, caplog):
    server.faults.fail(429, 2, "webhook_send", wait=0.01)
    with pytest.raises(discord.NotFound):
        await webhook.send("a")
    assert not requester.private_edits.share_a_limit
    assert caplog.text.count("Private panels are slow") == 1


async def test_a_ban_that_names_no_time_is_tried_after_a_minute_and_ever_less_often(
    server, channel, monkeypatch
):
    skipped, waits = 0, []
    for module in (requester_module, rate_limiter):
        monkeypatch.setattr(module, "clock", lambda: clock() + skipped)
    server.faults.ban(3600, names_its_end=False)
    for calm_afterwards in (0, 0, 600, 0):
        with pytest.raises(discord.HTTPException) as banned:
            await channel.send("a")
        with pytest.raises(discord.RateLimited) as held:
            await channel.send("b")
        waits.append(round(held.value.retry_after, -1))
        skipped += held.value.retry_after + 1 + calm_afterwards
    assert waits == [60, 120, 240, 60]
    assert retry_after(banned.value) == 60
    assert len(server.requests) == 4


@either_client
@pytest.mark.parametrize(("status", "code"), [BLOCKED_BY_CLOUDFLARE[:2], (BLOCK_PAGE, 0)])
async def test_cloudflares_403_is_no_missing_permission(server, channel, status, code):
    server.faults.fail(status, 1, code=code)
    with pytest.raises(Blocked):
        await in_time(channel.send("a"))


@either_client
async def test_a_call_in_a_hurry_does_not_sleep_out_a_long_429(server, answered, impatient):
    server.faults.fail(429, 1, "webhook_send", wait=40)
    async with asyncio.timeout(10):
        with pytest.raises(discord.RateLimited):
            await in_a_hurry(answered.send("a"))
        await answered.send("b")


async def test_a_reply_that_waits_out_a_long_429_leaves_its_token_free(
    server, home, answered, monkeypatch
):
    monkeypatch.setattr(requester_module, "_SHORT_WAIT_SECONDS", 0.5)
    server.faults.fail(429, 1, "webhook_send", wait=1)
    await asyncio.gather(answered.send("waits"), answered.send("overtakes"))
    assert [message.content for message in home.messages.values()][1:] == ["overtakes", "waits"]


@pytest.mark.parametrize("own_bot", [False])
@pytest.mark.parametrize("route", ["get_channel", "edit_channel", "add_member", "remove_member"])
async def test_in_another_bot_a_hung_request_for_a_room_is_given_up(
    server, client, home, impatient, tmp_path, route
):
    thread = server.world.add_channel(home.guild, "Blue", home, archived=True)
    ana, ben = (Person(server.world, home.guild, name) for name in ("Ana", "Ben"))
    hung = server.faults.hang(1, route)
    await (db := Database(tmp_path / "rooms.db")).open()
    try:
        async with asyncio.timeout(10):
            with pytest.raises(TimeoutError):
                await Rooms(client, db).admit(
                    home.guild.id, thread.id, {ana.id: True, ben.id: False}, paused=False
                )
    finally:
        await db.close()
    assert not hung.left


@pytest.mark.parametrize("own_bot", [False])
async def test_in_another_bot_a_thread_that_never_comes_is_given_up(
    server, client, home, impatient
):
    channel = await client.fetch_channel(home.id)
    server.faults.hang(1, "create_thread")
    async with asyncio.timeout(10):
        with pytest.raises(TimeoutError):
            await threads.create(channel, "Blue")
