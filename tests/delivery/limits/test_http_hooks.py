"""discord.py itself against the test server, with the hooks and without them."""

import asyncio

import discord
import pytest

from wordslam.delivery.limits import http_hooks, timeouts
from wordslam.delivery.limits.rate_limiter import clock
from wordslam.delivery.limits.timeouts import in_time, list_in_time
from wordslam.screens.posts import Urgency

either_client = pytest.mark.parametrize("hooked", [True, False])


@pytest.fixture
def impatient(client, monkeypatch):
    monkeypatch.setattr(timeouts, "REQUEST_SECONDS", 0.4)


@pytest.fixture
def webhook(client):
    """Its requests go the way of an interaction's."""
    return discord.Webhook.partial(1, "token", client=client)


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


async def test_the_hooks_time_out_every_request_unasked(server, client, home, webhook, impatient):
    server.faults.hang(2)
    for call in (client.fetch_channel(home.id), webhook.send("a")):
        with pytest.raises(TimeoutError):
            await call
    assert not asyncio.current_task().cancelling()


async def test_a_hung_request_has_its_whole_time_though_another_began_before(
    server, webhook, impatient
):
    async def seconds_until_given_up(delay):
        await asyncio.sleep(delay)
        begun = clock()
        with pytest.raises(TimeoutError):
            await webhook.send("a")
        return clock() - begun

    server.faults.hang(2)
    assert min(await asyncio.gather(*map(seconds_until_given_up, (0, 0.2)))) >= 0.4


async def test_the_wait_for_a_slot_is_no_part_of_the_timeout(hooks, channel, impatient):
    hooks.rate_limiter.hold(0.9)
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


@pytest.mark.parametrize("hooked", [False])
async def test_without_the_hooks_a_ban_still_holds_back_other_channels(server, hooks, channel):
    server.faults.ban(3600)
    here, elsewhere = (http_hooks.messages(place)[0] for place in (channel.id, 2))
    with pytest.raises(discord.HTTPException):
        async with hooks.reserve(here, Urgency.MOVE, clock()):
            await channel.send("a")
    with pytest.raises(discord.RateLimited):
        await hooks.rate_limiter.take(elsewhere, Urgency.RESULT)


async def test_the_limit_that_interactions_share_is_logged_once(server, hooks, webhook, caplog):
    server.faults.fail(429, 2, "webhook_send", wait=0.01)
    with pytest.raises(discord.NotFound):
        await webhook.send("a")
    assert not hooks.private_edits.share_a_limit
    assert caplog.text.count("Private panels are slow") == 1
