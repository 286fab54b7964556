"""The test server holds a client to Discord's rules."""

import asyncio
import statistics
import time
from functools import partial
from operator import itemgetter

import aiohttp
import pytest

from testkit.loopback.latency import Latency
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


async def test_sends_and_edits_have_one_bucket_name_and_a_counter_each(server, ask, messages):
    _, headers, sent = await ask("POST", messages, content="a")
    assert (headers["X-RateLimit-Limit"], headers["X-RateLimit-Remaining"]) == ("5", "4")
    edit = partial(ask, "PATCH", f"{messages}/{sent['id']}", content="b")
    edits = sorted(await asyncio.gather(*(edit() for _ in range(6))), key=itemgetter(0))
    assert [status for status, _, _ in edits] == [200, 200, 200, 200, 200, 429]
    assert edits[0][1]["X-RateLimit-Bucket"] == headers["X-RateLimit-Bucket"]
    assert (await ask("POST", messages, content="a"))[0] == 200
    _, headers, refusal = edits[-1]
    assert "Via" in headers
    assert 0 < refusal["retry_after"] <= 1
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


def test_a_leaky_limit_gives_back_one_request_at_a_time():
    limiter = Limiter(Limits())
    *_, last = (limiter.admit("send", 1, now=0) for _ in range(5))
    assert (last["X-RateLimit-Remaining"], last["X-RateLimit-Reset-After"]) == ("0", "5.000")
    with pytest.raises(RateLimited) as refused:
        limiter.admit("send", 1, now=0.4)
    assert refused.value.body["retry_after"] == 0.6
    left = [limiter.admit("send", 1, now)["X-RateLimit-Remaining"] for now in (1, 4, 20)]
    assert left == ["0", "2", "4"]


@pytest.mark.parametrize("edits_too", [False, True])
def test_a_servers_interactions_share_thirty_follow_ups(edits_too):
    limiter = Limiter(Limits(private_edits_count_as_follow_ups=edits_too))

    def scope_of_refusal(route, guild):
        try:
            limiter.admit(route, object(), now=0, guild=guild)
        except RateLimited as limited:
            return limited.headers["X-RateLimit-Scope"]
        return None

    assert [scope_of_refusal("webhook_send", 1) for _ in range(31)] == [None] * 30 + ["shared"]
    assert scope_of_refusal("webhook_edit", 1) == ("shared" if edits_too else None)
    assert scope_of_refusal("callback", 1) is scope_of_refusal("webhook_send", 2) is None


def test_latency_is_log_normal_seeded_and_longer_for_uploads():
    def times(seed, **request):
        latency = Latency(seed=seed)
        return [sum(latency.draw(**request)) for _ in range(20_000)]

    cuts = statistics.quantiles(times(1), n=20)
    assert (cuts[9], cuts[18]) == pytest.approx((0.15, 0.34), rel=0.03)
    assert times(1) == times(1) != times(2)
    assert statistics.median(times(1, upload=True)) > 0.2


@pytest.mark.parametrize("server_options", [{"latency": Latency(seed=3, before_counting=0.5)}])
async def test_a_request_takes_its_own_latency(server, ask, messages):
    await ask("POST", messages, content="a")
    assert time.monotonic() - server.requests[0].arrived >= sum(Latency(seed=3).draw()) - 0.001


async def test_edits_of_an_old_message_have_a_limit_of_their_own(server, people, ask, messages):
    old = server.world.post(people.home, server.world.bot, {"content": "a"})
    server.faults.age(old)
    edits = await asyncio.gather(*(ask("PATCH", f"{messages}/{old.id}") for _ in range(4)))
    assert [(status, body["code"]) for status, _, body in edits if status != 200] == [(429, 30046)]


async def test_a_ban_refuses_everything_and_has_no_via(server, http, messages):
    server.faults.ban(60)
    for path in (messages, "/webhooks/1/token"):
        async with http.post(server.api_url + path) as response:
            assert (response.status, "Via" in response.headers) == (429, False)
            assert 50 < int(response.headers["Retry-After"]) <= 60


async def test_the_nonce_of_a_deleted_message_is_not_found(server, people, ask, messages):
    await ask("POST", messages, content="a", nonce="n", enforce_nonce=True)
    server.faults.delete_message(next(people.public()))
    assert (await ask("POST", messages, content="a", nonce="n", enforce_nonce=True))[0] == 404


def test_a_notification_shows_only_ordinary_content(server, people):
    ana, ben = people.people[:2]
    text = f"<@{ana.id}> leads, not <@{ben.id}>"
    only_ana = {"allowed_mentions": {"parse": [], "users": [ana.id]}}
    in_v2 = {"flags": 1 << 15, "components": [{"type": 10, "content": text}]}
    plain, framed = (
        server.world.post(people.home, server.world.bot, body | only_ana)
        for body in ({"content": text}, in_v2)
    )
    assert [plain.notification(ana), plain.notification(ben)] == [text, None]
    assert framed.notification(ana) == ""
    server.world.edit(plain, {"content": text}, {})
    assert plain.notification(ben) == text


def test_a_channel_is_free_again_after_a_fixed_window():
    limiter = Limiter(Limits(leaky=False))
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
    status, _, refusal = await ask("POST", messages, components=[{"type": 14}] * 41, flags=1 << 15)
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
    server.faults.withdraw(people.home)
    server.faults.limit_uploads(people.guild)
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
    assert answers[0][0] == 204
    assert [body["code"] for _, _, body in answers[1:]] == [40060, 10062]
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
