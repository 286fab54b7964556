"""What happens to every request: it is logged, counted, delayed and only then carried out."""

import asyncio
import os
import time
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import web
from msgspec import json

from testkit.loopback.errors import UNAUTHORIZED, ApiError
from testkit.loopback.faults import Dropped
from testkit.loopback.limits import RateLimited, is_interaction

ROUTES = []
# Read on import, as each test starts without the settings of the environment.
_CAPTURE = os.environ.get("WORDSLAM_CAPTURE")


def route(method, path):
    """Serve a path with `handler(server, request)`. The handler's name names the route."""

    def register(handler):
        ROUTES.append((method, path, handler))
        return handler

    return register


@dataclass(eq=False)
class Request:
    route: str
    path: dict
    arrived: float
    """By `time.monotonic()`. It takes effect the server's latency later."""
    query: dict = field(default_factory=dict)
    body: dict = field(default_factory=dict, repr=False)
    files: dict = field(default_factory=dict, repr=False)
    status: int | None = None
    latency: float = 0
    is_upload: bool = False

    @property
    def channel(self):
        return int(self.path.get("channel", 0))


async def serve(server, handler, http):
    body, files = await _read(http)
    name, path = handler.__name__, dict(http.match_info)
    request = Request(name, path, time.monotonic(), dict(http.query), body, files)
    server.requests.append(request)
    if _CAPTURE and http.headers.get("User-Agent", "").startswith("DiscordBot"):
        _capture(http, request)
    if ban := server.faults.ban_left():
        # This comes from the proxy in front of Discord, so it has no Via and is not JSON.
        request.status = 429
        headers = {"Retry-After": str(ban)} if server.faults.ban_names_its_end else {}
        return web.Response(status=429, text="error 1015", headers=headers)
    before_counting, after_counting = server.delays(request)
    request.latency, request.is_upload = before_counting + after_counting, bool(files)
    headers = {}
    try:
        if before_counting:
            await asyncio.sleep(before_counting)
        try:
            token = http.headers.get("Authorization", "").removeprefix("Bot ")
            if not is_interaction(name) and token != server.token:
                raise ApiError(*UNAUTHORIZED)
            headers = _count(server, request)
            await server.faults.strike(request, applied=False)
        finally:
            await asyncio.sleep(after_counting)
        server.carrying_out = request
        answer = handler(server, request)
        await server.faults.strike(request, applied=True)
        request.status = 204 if answer is None else 200
    except Dropped:
        http.transport.abort()
        return web.Response()
    except RateLimited as limited:
        request.status, answer, headers = 429, limited.body, limited.headers
    except ApiError as error:
        request.status, answer = error.status, error.body
    if not server.keeps_bodies:
        request.body, request.files = {}, {}
    # discord.py takes a 429 without Via for a ban, and wants no charset after the type.
    headers["Via"] = "1.1 google"
    if answer is None:
        return web.Response(status=204, headers=headers)
    headers["Content-Type"] = "application/json"
    return web.Response(status=request.status, body=json.encode(answer), headers=headers)


def _capture(http, request):
    """Append it as a line of JSON, for a tool that holds it against Discord's OpenAPI spec."""
    record = {
        "test": os.environ.get("PYTEST_CURRENT_TEST", "").split("::")[-1].split(" (")[0],
        "method": http.method,
        "path": http.path.removeprefix("/api/v10"),
        "params": request.query,
        "json": request.body if http.body_exists else None,
        "files": [{"name": name, "size": len(data)} for name, data in request.files.items()],
    }
    with Path(_CAPTURE).open("ab") as capture:
        capture.write(json.encode(record) + b"\n")


def _count(server, request):
    """Hold a request against the rate limits, and give the headers of its answer."""
    token, edited = request.path.get("token"), None
    interaction = server.world.interactions.get(token)
    if request.route == "edit" and (channel := server.world.channels.get(request.channel)):
        edited = channel.messages.get(int(request.path["message"]))
    return server.limiter.admit(
        request.route,
        request.channel or token,
        time.monotonic(),
        guild=interaction and interaction.channel.guild.id,
        edits_old_message=edited is not None and edited.is_old,
    )


async def _read(http):
    try:
        if http.content_type != "multipart/form-data":
            return json.decode(await http.read() or b"{}"), {}
        body, files = {}, {}
        async for part in await http.multipart():
            if part.filename:
                files[part.filename] = bytes(await part.read())
            else:
                body = json.decode(await part.read())
    except ConnectionError:
        # The bot was killed mid-request.
        raise web.HTTPBadRequest from None
    return body, files
