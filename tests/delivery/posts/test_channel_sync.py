"""One channel's posts, sent by discord.py to the test server."""

import asyncio
import logging

import discord
import pytest
from discord import ui

from testkit.loopback.guilds import User
from wordslam.delivery.limits.rate_limiter import RateLimiter
from wordslam.delivery.limits.routes import Route
from wordslam.delivery.posts.channel_sync import ChannelSync
from wordslam.delivery.posts.deleter import Deleter
from wordslam.delivery.posts.refusals import RefusedPictures
from wordslam.screens.controls import Controls
from wordslam.screens.layout import Picture, screen
from wordslam.screens.posts import Drawing, Life, Post, Urgency
from wordslam.store.database import Database

GAME = 1
ANA = User("Ana")
MALFORMED = {"status": 400, "code": 50035}
AUTOMOD = {"status": 400, "code": 200000}


def draw(text, button=None):
    return screen(text, button and ui.ActionRow(Controls(GAME).button(button, label=button)))


def post(key, text=None, life=Life.ONCE, button=None, **fields):
    return Post(key, Drawing(draw, text or key, button), life, **fields)


def pictured(key):
    return post(key, picture=lambda: Picture(b"png", "Both boards"))


def call(text="lead", life=Life.ONCE, button="Open"):
    return post("call", f"<@{ANA.id}> {text}", life, button, pings=(ANA.id,))


@pytest.fixture
async def start(tmp_path, client, channel, requester):
    """Gives the channel's sync. Each further call is a restart of the bot."""
    db, deleter, started = Database(tmp_path / "test.db"), Deleter(client, requester), []
    await db.open()
    await db.write(
        "INSERT INTO games (id, guild_id, snapshot, saved_at) VALUES (?, 1, '', 0)", GAME
    )
    requester.rate_limiter.is_limited = True

    def start():
        started.append(ChannelSync(db, GAME, channel, requester, deleter, RefusedPictures()))
        if len(started) > 1:
            started[-1].mark_restarted()
        return started[-1]

    yield start
    await deleter.close()
    await db.close()


@pytest.fixture
def sync(start):
    return start()


@pytest.fixture
def show(server, sync):
    """Shows these posts, and gives the requests that it took."""

    async def show(*posts, sync=sync, paused=False):
        server.requests.clear()
        await sync.show(lambda: posts, paused=paused)
        return [(request.route, request.status) for request in server.requests]

    return show


def texts(home):
    return [message.text for message in home.messages.values()]


async def test_announcements_that_are_due_together_share_a_message_once(show, home):
    assert await show(post("a"), post("b")) == [("send", 200)]
    assert await show(post("a"), post("b")) == []
    assert texts(home) == ["a\nb"]


async def test_a_changed_post_is_edited_and_pings_nobody(show, server, home):
    await show(post("lobby", "nobody", Life.EDITED))
    assert await show(post("lobby", f"<@{ANA.id}>", Life.EDITED)) == [("edit", 200)]
    [message] = home.messages.values()
    assert (message.mentions, message.pinged) == ([ANA.id], set())


async def test_a_ping_goes_alone_and_its_notification_has_its_text(show, home):
    await show(post("result"), call(), post("news"))
    _, message, _ = home.messages.values()
    assert message.notification(ANA) == f"<@{ANA.id}> lead"
    assert list(message.buttons) == ["Open"]


async def test_a_post_that_pinged_can_be_edited_after_a_restart(show, start, home):
    await show(call(life=Life.EDITED))
    edited = call("go on", Life.EDITED, "Ready")
    assert await show(edited, sync=start()) == [("edit", 200)]
    [message] = home.messages.values()
    assert (message.content, list(message.buttons)) == (f"<@{ANA.id}> go on", ["Ready"])


async def test_a_ping_that_is_too_long_keeps_its_mentions(show, home):
    await show(post("call", "a line\n" * 400 + f"<@{ANA.id}> lead", pings=(ANA.id,)))
    [message] = home.messages.values()
    assert f"<@{ANA.id}> lead" in message.notification(ANA)


@pytest.mark.parametrize(
    "lost", [[post("a")], [post("a"), post("b")], [call()], [call(button=None)]]
)
@pytest.mark.parametrize("trace", ["nonce", "history"])
async def test_a_message_whose_answer_is_lost_is_not_sent_again(show, server, home, lost, trace):
    server.faults.fail(503, 1, "send", applied=True)
    with pytest.raises(discord.HTTPException):
        await show(*lost)
    if trace == "nonce":
        server.faults.withdraw(home, "read_message_history")
    else:
        server.faults.forget_nonces()
    await show(*lost, post("next"))
    assert len(texts(home)) == 2
    assert texts(home)[1] == "next"


async def test_an_unrecorded_message_is_found_far_up_a_busy_channel(show, start, server, home):
    server.faults.fail(503, 1, "send", applied=True)
    with pytest.raises(discord.HTTPException):
        await show(post("a"))
    server.faults.forget_nonces()
    for number in range(150):
        server.world.post(home, ANA, {"content": f"guess {number}"})
    assert await show(post("a"), sync=start()) == [("history", 200)] * 2


async def test_a_message_that_arrived_unrecorded_and_was_deleted_is_sent_anew(show, server, home):
    server.faults.fail(503, 1, "send", applied=True)
    with pytest.raises(discord.HTTPException):
        await show(post("a"))
    server.faults.delete_message(*home.messages.values())
    assert await show(post("a")) == [("history", 200), ("send", 404), ("send", 200)]
    assert texts(home) == ["a"]


@pytest.mark.parametrize("still_applies", [True, False])
async def test_a_notice_that_a_crash_left_unrecorded_is_kept_or_deleted(
    show, start, server, home, still_applies
):
    notice = post("paused", life=Life.FLEETING)
    server.faults.fail(503, 1, "send", applied=True)
    with pytest.raises(discord.HTTPException):
        await show(notice)
    server.faults.forget_nonces()
    await show(*[notice] * still_applies, sync=start())
    await server.world.until(home.guild, lambda: texts(home) == ["paused"] * still_applies)


async def test_where_uploads_are_limited_results_go_without_pictures(show, server, home):
    server.faults.limit_uploads(home.guild)
    assert await show(pictured("a")) == [("send", 403), ("send", 200)]
    assert await show(pictured("a"), pictured("b")) == [("send", 200)]
    assert texts(home) == ["a", "b"]


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (413, 40005), (400, 50035)])
async def test_any_refusal_of_a_picture_is_remembered(show, server, home, status, code):
    server.faults.fail(status, 1, "send", code=code)
    await show(pictured("a"))
    await show(pictured("b"))
    assert [(m.text, m.files) for m in home.messages.values()] == [("a", {}), ("b", {})]


async def test_while_many_requests_wait_a_result_goes_without_its_picture(show, requester, home):
    requester.rate_limiter.hold(20, elsewhere := Route("GET /", 1))
    waiting = [
        asyncio.create_task(requester.rate_limiter.take(elsewhere, Urgency.NEWS)) for _ in range(40)
    ]
    await show(pictured("a"))
    for task in waiting:
        task.cancel()
    await asyncio.wait(waiting)
    await show(pictured("b"))
    assert [bool(message.files) for message in home.messages.values()] == [False, True]


async def test_a_closed_channel_is_not_blamed_on_the_picture(show, server, home):
    server.faults.withdraw(home, "send_messages")
    with pytest.raises(discord.Forbidden):
        await show(pictured("a"))
    server.faults.withdraw(home)
    await show(pictured("a"))
    assert [list(message.files) for message in home.messages.values()] == [["picture.png"]]


@pytest.mark.parametrize(("refusal", "level"), [(MALFORMED, "ERROR"), (AUTOMOD, "WARNING")])
async def test_a_refused_post_is_logged_and_holds_up_no_other(
    show, server, home, caplog, refusal, level
):
    server.faults.fail(times=2, route="send", **refusal)
    await show(post("a", "banana"), post("b"))
    assert texts(home) == ["b"]
    assert await show(post("a", "banana"), post("b")) == []
    logged = [record for record in caplog.records if record.levelno >= logging.WARNING]
    assert {record.levelname for record in logged} == {level}
    assert ("a bug" in caplog.text) == (refusal is MALFORMED)
    assert "banana" not in caplog.text
    assert "Injected" not in caplog.text


async def test_a_post_that_automod_blocks_goes_without_the_players_text(show, server, home):
    server.faults.fail(times=1, route="send", **AUTOMOD)
    await show(post("a", "rude", fallback=Drawing(draw, "polite")))
    assert texts(home) == ["polite"]


@pytest.mark.parametrize(("urgency", "overtakes"), [(Urgency.RESULT, True), (Urgency.NEWS, False)])
async def test_only_a_result_overtakes_a_slow_edit(show, sync, server, home, urgency, overtakes):
    await show(post("board", "one", Life.FOLLOWING))
    posts, written = [post("board", "two", Life.FOLLOWING)], []
    server.world.watchers[home.guild].append(lambda message: written.append(message.text))
    server.requests.clear()
    server.latency = 1
    showing = asyncio.create_task(sync.show(lambda: posts))
    while not server.requests:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    server.latency = 0
    posts.append(post("end", urgency=urgency))
    sync.hurry()
    await showing
    await show(*posts)
    assert written == (["end", "two"] if overtakes else ["two", "end"])


async def test_too_many_edits_of_an_old_message_are_waited_out(show, server, home):
    await show(post("board", "one", Life.FOLLOWING))
    server.faults.fail(429, 1, "edit", code=30046, wait=0.01)
    assert await show(post("board", "two", Life.FOLLOWING)) == [("edit", 429), ("edit", 200)]
    assert texts(home) == ["two"]


async def test_a_restart_makes_no_request_for_a_paused_board(show, start):
    await show(post("board", "one", Life.FOLLOWING))
    board = post("board", "two", Life.FOLLOWING)
    await show(board, paused=True)
    assert await show(board, sync=start(), paused=True) == []


async def test_a_board_edited_since_the_pause_is_redrawn_after_a_crash(show, start, home):
    board = post("board", "one", Life.FOLLOWING)
    await show(board, paused=True)
    await show(post("board", "two", Life.FOLLOWING))
    await show(board, sync=start())
    assert texts(home) == ["one"]


async def test_a_post_is_tidied_unless_other_requests_are_waiting(show, home, monkeypatch):
    await show(post("result", life=Life.EDITED, button="Mend"))
    with monkeypatch.context() as patch:
        patch.setattr(RateLimiter, "waiting", 1)
        assert await show(post("result", life=Life.TIDIED)) == []
    assert await show(post("result", life=Life.TIDIED)) == [("edit", 200)]
    assert [list(message.buttons) for message in home.messages.values()] == [[]]


async def test_tidying_leaves_a_shared_message_alone_and_brings_no_deleted_one_back(show, sync):
    await show(post("a"), post("b"), post("c", life=Life.EDITED))
    sync.sent.lose([sync.sent.get("c").message_id])
    assert await show(*(post(key, "tidy", Life.TIDIED) for key in "abc")) == []
