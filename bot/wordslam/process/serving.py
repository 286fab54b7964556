"""Running the bot until it is stopped, and explaining why it could not go on."""

import asyncio
import gc
import logging
import signal
import sqlite3
import sys
from contextlib import AsyncExitStack, suppress
from dataclasses import replace

import discord

from wordslam import private_api
from wordslam.app import NO_CHAT, create_bot
from wordslam.config import Config
from wordslam.errors import SetupError
from wordslam.process import installation, logs, tokens
from wordslam.process.failures import CONNECTION_FAILURES, cannot_connect
from wordslam.store.files import sole_use

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

log = logging.getLogger(__name__)

_AUTHENTICATION_FAILED = 4004
# Each of discord.py's views is a reference cycle, which only the garbage collector frees. With a
# high first threshold, most views are garbage by their first collection. The other two are low,
# so that the views that survive it do not pile up. This saves 8% of the CPU, and costs 18 MB.
_COLLECTION_THRESHOLDS = 15000, 3, 3


def serve(settings: Config, token: str) -> None:
    logs.set_up(settings.log_level, token)
    private_api.silence_voice_warnings()
    try:
        with sole_use(settings.database):
            run(_run_until_stopped(settings, token))
    except discord.LoginFailure:
        raise SetupError(tokens.refused()) from None
    except sqlite3.DatabaseError as error:
        raise SetupError(
            f"Cannot read the database {settings.database}: {error}.\n"
            "If it is damaged, put a backup in its place with: "
            + installation.command("restore FILE")
        ) from None
    except CONNECTION_FAILURES as error:
        if isinstance(error, discord.ConnectionClosed) and error.code == _AUTHENTICATION_FAILED:
            raise SetupError(tokens.refused()) from None
        raise cannot_connect(error) from None


async def _run_until_stopped(settings: Config, token: str) -> None:
    running = asyncio.current_task()
    assert running is not None

    def stop() -> None:
        # A second signal would interrupt the closing of the database.
        if not running.cancelling():
            running.cancel()

    # Service managers stop a program with SIGTERM. Windows has no such handlers.
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop)
    with suppress(asyncio.CancelledError):
        if gateway := settings.gateway_url:
            # discord.py would try a mistyped address for ever.
            _, probe = await asyncio.open_connection(gateway.host, gateway.port)
            probe.close()
        try:
            await _run(settings, token)
        except discord.PrivilegedIntentsRequired:
            # The intent was switched off after the bot had logged in.
            log.warning(NO_CHAT)
            await _run(replace(settings, message_content=False), token)


async def _run(settings: Config, token: str) -> None:
    bot = create_bot(settings)
    # What exists by now lives as long as the process, so the collector need not look at it again.
    gc.collect()
    gc.freeze()
    gc.set_threshold(*_COLLECTION_THRESHOLDS)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(bot.close)
        if settings.metrics_port:
            # Imported only when wanted, as it costs memory.
            from wordslam.process.monitoring import monitored

            await stack.enter_async_context(monitored(bot, settings.metrics_port))
        # In a task of its own, as discord.py swallows a cancellation while it reconnects.
        running = asyncio.create_task(bot.start(token))
        try:
            await asyncio.shield(running)
        finally:
            running.cancel()
            await asyncio.wait([running], timeout=0.1)
