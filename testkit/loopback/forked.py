"""The bot as a process of its own that starts at once, for tests that start it again and again."""

import asyncio
import multiprocessing
import os
from multiprocessing import forkserver
from pathlib import Path
from pkgutil import resolve_name
from unittest.mock import patch

from testkit.loopback.process import Bot

_PRELOADED = "testkit.loopback.preloaded"
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload([_PRELOADED])


class ForkedBot(Bot):
    """It is forked from a process that has spent the seconds on imports and word tables."""

    async def _spawn(self, environment):
        with patch.dict(os.environ, PYTHONPATH=str(Path(__file__).parents[2])):
            forkserver.ensure_running()
        ours, theirs = _CONTEXT.Pipe(duplex=False)
        process = _Process(target=_run, args=(environment, self._folder, theirs))
        with theirs:
            await asyncio.to_thread(process.start)
        process.stdout = asyncio.StreamReader()
        await asyncio.get_running_loop().connect_read_pipe(
            lambda: asyncio.StreamReaderProtocol(process.stdout), ours
        )
        return process


class _Process(_CONTEXT.Process):
    """With the names that asyncio's processes have."""

    @property
    def returncode(self):
        return self.exitcode

    async def wait(self):
        await asyncio.to_thread(self.join)


def _run(*arguments):
    # By name, so that the tests' own process need not import it.
    resolve_name(f"{_PRELOADED}:run")(*arguments)
