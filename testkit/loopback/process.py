"""The installed `wordslam` as a process of its own, which knows of no Discord but ours."""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path

from testkit.loopback.server import TOKEN

WORDSLAM = [str(Path(sys.executable).with_name("wordslam"))]


class Bot:
    """Killed on leaving `async with`, and in any case `lifetime` seconds after a start."""

    def __init__(self, server, folder, settings=None, command=WORDSLAM, lifetime=300):
        self.database = folder / "wordslam.db"
        self.settings = {"WORDSLAM_DATABASE": str(self.database), **(settings or {})}
        self.process = None
        self.log = ""
        """All that every run has printed."""
        self._server, self._folder = server, folder
        self._command, self._lifetime = command, lifetime

    async def __aenter__(self):
        return self

    async def __aexit__(self, *error):
        if self.process:
            await self.kill()

    async def start(self, *, wait=True):
        """With `wait`, return once the bot is ready."""
        assert self.process is None or self.process.returncode is not None, "already running"
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("DISCORD_", "WORDSLAM_"))
        }
        loopback = {
            "DISCORD_API_URL": self._server.api_url,
            "DISCORD_GATEWAY_URL": self._server.gateway.url,
        }
        environment = inherited | {"DISCORD_TOKEN": TOKEN} | self.settings | loopback
        self.process = await self._spawn(environment)
        self._ready = asyncio.get_running_loop().create_future()
        self._reader = asyncio.create_task(self._read(self.process, self._ready))
        if wait:
            await self.until_ready()

    async def until_ready(self):
        assert await asyncio.wait_for(self._ready, 120), f"the bot ended:\n{self.log}"

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.ended()

    async def stop(self, seconds=5):
        """Send SIGTERM, and give the exit status."""
        self.process.terminate()
        return await self.ended(seconds)

    async def ended(self, seconds=30):
        await asyncio.wait_for(asyncio.shield(self._reader), seconds)
        return self.process.returncode

    async def restart(self):
        await self.kill()
        await self.start()

    async def _spawn(self, environment):
        return await asyncio.create_subprocess_exec(
            *self._command,
            env=environment,
            cwd=self._folder,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def _read(self, process, ready):
        limit = asyncio.get_running_loop().call_later(self._lifetime, process.kill)
        async for line in process.stdout:
            self.log += line.decode(errors="replace")
            if b"Ready as" in line and not ready.done():
                ready.set_result(True)
        await process.wait()
        limit.cancel()
        if not ready.done():
            ready.set_result(False)
