"""The gateway: shards, sessions that can be resumed, and the Message Content intent."""

import asyncio
import secrets
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web
from msgspec import json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
GUILD_MESSAGES, MESSAGE_CONTENT = 1 << 9, 1 << 15
_CONTENT_FLAGS = 0b11 << 18
_REPLAYABLE = 10_000


class Session:
    def __init__(self, shard, intents):
        self.id = secrets.token_hex(8)
        self.shard = shard
        self.intents = intents
        self.sequence = 0
        self.backlog = deque(maxlen=_REPLAYABLE)
        self.outbox = None
        """Frames for the open connection, if there is one. A number closes it with that code."""

    def serves(self, guild):
        return (guild.id >> 22) % self.shard[1] == self.shard[0]

    def send(self, event, data):
        self.sequence += 1
        frame = json.encode({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.backlog.append((self.sequence, frame))
        if self.outbox:
            self.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, world, accepts):
        self.url = None
        self.sessions = {}
        """By shard number."""
        self.identifies = self.resumes = 0
        self.repeats = lambda event: False
        self.closed_until = 0
        self._world = world
        self._accepts = accepts
        world.dispatch = self.dispatch

    def dispatch(self, guild, event, data):
        if self._world.bot.id not in guild.members and event != "INTERACTION_CREATE":
            return
        for session in self.sessions.values():
            if not session.serves(guild):
                continue
            if event.startswith("MESSAGE") and not session.intents & GUILD_MESSAGES:
                continue
            if "author" in data and not (
                data["author"]["bot"] or session.intents & MESSAGE_CONTENT
            ):
                data = data | {"content": ""}
            for _ in range(1 + self.repeats(event)):
                session.send(event, data)

    def hang_up(self, code, shard=None):
        for number, session in self.sessions.items():
            if session.outbox and shard in (None, number):
                session.outbox.put_nowait(code)
                session.outbox = None

    async def connect(self, request):
        socket, outbox = web.WebSocketResponse(timeout=1), asyncio.Queue()
        await socket.prepare(request)
        await asyncio.sleep(self.closed_until - asyncio.get_running_loop().time())
        writer = asyncio.create_task(_write(socket, outbox))
        outbox.put_nowait(json.encode({"op": HELLO, "d": {"heartbeat_interval": 41250}}))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(json.decode(frame.data), outbox)
        finally:
            outbox.put_nowait(1000)
            for session in self.sessions.values():
                if session.outbox is outbox:
                    session.outbox = None
            await writer
        return socket

    def _receive(self, frame, outbox):
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            # discord.py takes an instant answer for a late one to the heartbeat before.
            asyncio.get_running_loop().call_later(0.05, outbox.put_nowait, json.encode({"op": ACK}))
        elif op in (IDENTIFY, RESUME) and not self._accepts(data["token"]):
            outbox.put_nowait(4004)
        elif op == IDENTIFY:
            self._identify(data, outbox)
        elif op == RESUME:
            self._resume(data, outbox)

    def _identify(self, data, outbox):
        world = self._world
        if data["intents"] & MESSAGE_CONTENT and not world.application_flags & _CONTENT_FLAGS:
            outbox.put_nowait(4014)
            return
        self.identifies += 1
        session = Session(data.get("shard") or [0, 1], data["intents"])
        self.sessions[session.shard[0]] = session
        session.outbox = outbox
        guilds = [guild for guild in world.guilds.values() if session.serves(guild)]
        ready = {
            "user": world.bot.payload(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": session.shard,
            "application": {"id": str(world.bot.id), "flags": world.application_flags},
        }
        session.send("READY", ready)
        for guild in guilds:
            session.send("GUILD_CREATE", guild.payload())

    def _resume(self, data, outbox):
        session = next((s for s in self.sessions.values() if s.id == data["session_id"]), None)
        if session is None or session.sequence - data["seq"] > _REPLAYABLE:
            outbox.put_nowait(json.encode({"op": INVALID_SESSION, "d": False}))
            return
        self.resumes += 1
        session.outbox = outbox
        for sequence, frame in session.backlog:
            if sequence > data["seq"]:
                outbox.put_nowait(frame)
        session.send("RESUMED", {})


async def _write(socket, outbox):
    with suppress(ConnectionError):
        while isinstance(frame := await outbox.get(), bytes):
            await socket.send_frame(frame, WSMsgType.TEXT)
        await socket.close(code=frame)
