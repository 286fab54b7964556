"""The test server holds a client to Discord's rules."""

import asyncio
import time

import aiohttp
import pytest

from testkit.loopback.limits import Limiter, Limits, RateLimited
from testkit.loopback.party import Party
from testkit.loopback.server import TOKEN

CONTENT = 1 << 15 | 1 << 9


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        yield session


@pytest.fixture
def ask(server, http):
    async def request(method, path, **body):
        async with http.request(method, server.api_url + path, json=body) as response:
            return response.status, response.headers, await response.json(content_type=None)

    return request


@pytest.fixture
def people(server):
    return Party(server)


@pytest.fixture
def messages(people):
    return f"/channels/{people.home.id}/messages"


async def identify(server, http, op=2, **data):
    socket = await http.ws_connect(server.gateway.url)
    await socket.receive_json()
    await socket.send_json({"op": op, "d": {"token": TOKEN, "intents": CONTENT, **data}})
    return socket


async def test_sends_and_edits_share_five_requests_a_channel(server, ask, messages):
    _, headers, sent = await ask("POST", messages, content="a")
    assert (headers["X-RateLimit-Limit"], headers["X-RateLimit-Remaining"]) == ("5", "4")
    edits = [await ask("PATCH", f"{messages}/{sent['id']}", content="b") for _ in range(5)]
    assert [status for status, _, _ in edits] == [200, 200, 200, 200, 429]
    _, headers, refusal = edits[-1]
    assert "Via" in headers
    assert 0 < refusal["retry_after"] < 5
    assert not refusal["global"]
    assert (await ask("POST", f"/channels/{Party(server).home.id}/messages", content="a"))[0] == 200


def test_no_second_holds_more_than_fifty_requests_but_for_interactions():
    limiter = Limiter(Limits())
    limiter.admit("send", 0, now=0)
    for channel in range(1, 50):
        limiter.admit("send", channel, now=0.9)
    limiter.admit("send", 50, now=1)
    with pytest.raises(RateLimited) as refused:
        limiter.admit("get_channel", 51, now=1.1)
    assert refused.value.body["global"]
    assert refused.value.body["retry_after"] == pytest.approx(0.8, abs=0.002)
    assert limiter.admit("callback", "token", now=1.1) == {}
    assert limiter.admit("webhook_edit", "token", now=1.1)["X-RateLimit-Remaining"] == "4"


def test_a_channel_is_free_again_after_its_window():
    limiter = Limiter(Limits())
    left = [limiter.admit("send", 1, now)["X-RateLimit-Remaining"] for now in (0, 1, 4.9, 5)]
    assert left == ["4", "3", "2", "4"]


async def test_a_request_takes_effect_after_the_latency(server, people, ask, messages):
    shown = []
    server.world.watchers[people.guild].append(lambda message: shown.append(time.monotonic()))
    await ask("POST", messages, content="a")
    assert shown[0] - server.requests[0].arrived >= 0.049


async def test_a_nonce_makes_a_send_happen_once(server, people, ask, messages):
    server.faults.fail(502, 1, "send", applied=True)
    tries = [await ask("POST", messages, content=c, nonce="n", enforce_nonce=True) for c in "ab"]
    assert [status for status, _, _ in tries] == [502, 200]
    assert [message.text for message in people.public()] == ["a"]
    server.faults.forget_nonces()
    await ask("POST", messages, content="c", nonce="n", enforce_nonce=True)
    assert len(people.home.messages) == 2


async def test_an_oversized_message_is_refused(ask, messages):
    status, _, refusal = await ask("POST", messages, components=[{"type": 14}] * 41)
    assert (status, refusal["code"]) == (400, 50035)


async def test_a_file_needs_its_permission(server, people, http, messages):
    async def upload():
        form = aiohttp.FormData({"payload_json": "{}"})
        form.add_field("files[0]", b"picture", filename="a.png")
        async with http.post(server.api_url + messages, data=form) as response:
            return response.status

    assert await upload() == 200
    assert next(people.public()).files == {"a.png": b"picture"}
    server.faults.withdraw(people.home, "attach_files")
    assert await upload() == 403


async def test_an_interaction_is_answered_once_and_in_time(server, people, ask):
    button = {"type": 2, "label": "Join", "custom_id": "join"}
    lobby = server.world.post(people.home, server.world.bot, {"components": [button]})
    timely, late = (people.host.press(lobby, "Join") for _ in range(2))
    late.made -= 3
    reply = {"type": 4, "data": {"content": "psst", "flags": 64}}
    answers = [
        await ask("POST", f"/interactions/{i.id}/{i.token}/callback", **reply)
        for i in (timely, timely, late)
    ]
    assert [body.get("code") for _, _, body in answers] == [None, 40060, 10062]
    assert [len(list(person.screens(people.home))) for person in people.people[:2]] == [2, 1]
    server.faults.expire_interactions()
    assert (await ask("POST", f"/webhooks/1/{timely.token}", content="a"))[0] == 401


async def test_a_resume_replays_what_was_missed_and_a_lost_session_does_not(server, people, http):
    socket = await identify(server, http)
    session = (await socket.receive_json())["d"]["session_id"]
    seq = (await socket.receive_json())["s"]
    server.faults.drop_gateway()
    people.host.say(people.home, "missed")
    assert (await socket.receive()).data == 4000
    socket = await identify(server, http, op=6, session_id=session, seq=seq)
    assert (await socket.receive_json())["d"]["content"] == "missed"
    server.faults.drop_gateway(resumable=False)
    socket = await identify(server, http, op=6, session_id=session, seq=seq)
    assert (await socket.receive_json())["op"] == 9


async def test_each_shard_gets_its_own_servers(server, http):
    guilds = [server.world.add_guild() for _ in range(4)]
    sockets = [await identify(server, http, shard=[number, 2]) for number in range(2)]
    for number, ready in enumerate(await asyncio.gather(*(s.receive_json() for s in sockets))):
        assert [int(g["id"]) for g in ready["d"]["guilds"]] == [g.id for g in guilds[number::2]]


async def test_an_intent_that_was_not_granted_closes_the_gateway(server, http):
    server.world.application_flags = 0
    assert (await (await identify(server, http)).receive()).data == 4014
