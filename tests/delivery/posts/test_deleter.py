import asyncio
from types import SimpleNamespace

import discord
import pytest

from wordslam.delivery.posts.deleter import Deleter, Deletion
from wordslam.screens.posts import Urgency


@pytest.fixture
async def delete(server, client, requester, home, monkeypatch):
    """Deletes so many new messages at once, and gives the requests that this took."""
    cached = await client.fetch_channel(home.id)
    cached.guild = SimpleNamespace(me=None)
    monkeypatch.setattr(client, "get_channel", lambda channel_id: cached)
    monkeypatch.setattr(
        discord.TextChannel, "permissions_for", lambda *_: home.permissions(server.world.bot)
    )
    deleter = Deleter(client, requester)

    async def delete(count, also=()):
        server.requests.clear()
        posted = [server.world.post(home, server.world.bot, {"content": "a"}) for _ in range(count)]
        ids, settled = [*also, *(message.id for message in posted)], asyncio.Queue()
        for message_id in ids:
            deleter.delete(home.id, message_id, Deletion(Urgency.MOVE, lambda: settled.put(None)))
        async with asyncio.timeout(10):
            for _ in ids:
                await settled.get()
        return [(request.route, request.status) for request in server.requests]

    yield delete
    await deleter.close()


@pytest.mark.parametrize(("count", "route"), [(1, "delete"), (100, "bulk_delete")])
async def test_all_that_wait_go_in_one_request(delete, home, count, route):
    assert await delete(count) == [(route, 204)]
    assert not home.messages


async def test_without_manage_messages_they_go_one_by_one(server, delete, home):
    server.faults.withdraw(home, "manage_messages")
    assert await delete(2) == [("delete", 204)] * 2


async def test_after_a_refusal_in_bulk_they_go_one_by_one(server, delete):
    server.faults.fail(403, 1, "bulk_delete", code=60003)
    assert await delete(2) == [("bulk_delete", 403), ("delete", 204), ("delete", 204)]


async def test_a_message_too_old_for_bulk_and_gone_already_stops_no_other(delete):
    assert await delete(1, also=[1]) == [("delete", 404), ("delete", 204)]


async def test_a_closed_channel_is_asked_once(server, delete, home):
    server.faults.withdraw(home, "view_channel", "manage_messages")
    assert await delete(3) == [("delete", 403)]
