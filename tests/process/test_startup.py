"""The real process, against just enough of Discord on loopback to log in."""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

TOKEN = "right.secret.token"
USER = {"id": "1", "username": "wordslam", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "1", "name": "wordslam", "description": "", "icon": None, "owner": USER}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
MESSAGE_CONTENT = 1 << 15


async def api(request):
    status, body = 200, {"users/@me": USER, "oauth2/applications/@me": APPLICATION}
    body = body.get(request.match_info["path"], [])
    if request.headers["Authorization"] != f"Bot {TOKEN}":
        status, body = 401, {"message": "401: Unauthorized", "code": 0}
    return web.Response(
        status=status, body=json.dumps(body), headers={"Content-Type": "application/json"}
    )


async def gateway(request):
    """An application that has not been given the Message Content intent."""
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
    async for frame in socket:
        if (sent := frame.json())["op"] != 2:
            continue
        if sent["d"]["intents"] & MESSAGE_CONTENT:
            await socket.close(code=4014)
        else:
            ready = {
                "user": USER,
                "guilds": [],
                "session_id": "s",
                "application": {"id": "1", "flags": 0},
            }
            ready["resume_gateway_url"] = str(request.url.with_scheme("ws"))
            await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
    return socket


@pytest.fixture(autouse=True)
async def fake_discord(own_settings, monkeypatch):
    app = web.Application()
    app.add_routes([web.route("*", "/api/v10/{path:.*}", api), web.get("/gateway", gateway)])
    async with TestServer(app, host="127.0.0.1") as server:
        monkeypatch.setenv("DISCORD_API_URL", str(server.make_url("/api/v10")))
        monkeypatch.setenv(
            "DISCORD_GATEWAY_URL", str(server.make_url("/gateway").with_scheme("ws"))
        )
        monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
        yield


@pytest.fixture
async def launch():
    started = []

    async def start():
        pipe = asyncio.subprocess.PIPE
        started.append(
            await asyncio.create_subprocess_exec(sys.executable, "-m", "wordslam", stderr=pipe)
        )
        return started[-1]

    yield start
    for process in started:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def complaint(launch):
    process = await launch()
    text = (await asyncio.wait_for(process.communicate(), 30))[1].decode()
    assert process.returncode == 2, text
    assert "Traceback" not in text
    assert "secret" not in text
    assert len(text.splitlines()) <= 5
    return text


@pytest.mark.parametrize(
    ("name", "value", "fix"),
    [
        ("DISCORD_TOKEN", "wrong.secret.token", "Reset Token"),
        ("WORDSLAM_MESSAGE_CONTENT", "on", "switch on Message Content Intent"),
        ("WORDSLAM_EDIT_INTERVAL", "soon", "number of seconds"),
        ("WORDSLAM_DATABASE", f"{sys.executable}/wordslam.db", "Set WORDSLAM_DATABASE"),
        ("DISCORD_API_URL", "http://127.0.0.1:9/api/v10", "Check the network"),
        ("DISCORD_GATEWAY_URL", "ws://127.0.0.1:9/gateway", "Check the network"),
    ],
)
async def test_a_fault_ends_in_a_few_lines_that_name_the_fix(launch, monkeypatch, name, value, fix):
    monkeypatch.setenv(name, value)
    assert fix in await complaint(launch)


async def test_a_file_that_is_no_database_is_left_as_it_is(launch, tmp_path):
    notes = tmp_path / "wordslam.db"
    notes.write_text("my notes " * 100)
    assert "not a database" in await complaint(launch)
    assert notes.read_text() == "my notes " * 100


async def test_a_database_from_a_newer_release_is_refused(launch, tmp_path):
    with closing(sqlite3.connect(tmp_path / "wordslam.db")) as db:
        db.execute("PRAGMA user_version = 999")
    assert "newer wordslam" in await complaint(launch)


async def test_the_bot_logs_in_offers_its_invite_link_and_stops_cleanly(launch, monkeypatch):
    monkeypatch.setenv("WORDSLAM_MESSAGE_CONTENT", "off")
    process = await launch()
    log = await asyncio.wait_for(process.stderr.readuntil(b"client_id=1"), 30)
    process.terminate()
    log += (await asyncio.wait_for(process.communicate(), 30))[1]
    assert process.returncode == 0
    assert b"Ready as wordslam" in log
    assert b"Traceback" not in log
    assert b"WARNING" not in log
