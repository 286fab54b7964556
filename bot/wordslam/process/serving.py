"""Running the bot until it is stopped, and explaining why it could not go on."""

import asyncio
import gc
import logging
import signal
import sqlite3
from contextlib import AsyncExitStack, suppress
from dataclasses import replace

import aiohttp
import discord

from wordslam.app import NO_CHAT, PORTAL, create_bot
from wordslam.config import Config
from wordslam.errors import SetupError
from wordslam.process import logs
from wordslam.store.files import sole_use

log = logging.getLogger(__name__)

_AUTHENTICATION_FAILED = 4004
# Every screen is a reference cycle. Collecting young objects rarely lets most screens die before
# they are promoted, and collecting older ones often keeps the survivors from piling up.
_COLLECTION_THRESHOLDS = 5000, 3, 3
_BAD_TOKEN = (
    f"Discord does not accept DISCORD_TOKEN.\nAt {PORTAL}, open your application's Bot page, "
    "press Reset Token, and put the new token into .env."
)


def serve(settings: Config, token: str) -> None:
    logs.set_up(settings.log_level, token)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        with sole_use(settings.database):
            asyncio.run(_run_until_stopped(settings, token))
    except discord.LoginFailure:
        raise SetupError(_BAD_TOKEN) from None
    except sqlite3.DatabaseError as error:
        raise SetupError(
            f"Cannot read the database {settings.database}: {error}.\n"
            "If it is damaged, put a backup in its place with: wordslam restore FILE"
        ) from None
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code == _AUTHENTICATION_FAILED:
            raise SetupError(_BAD_TOKEN) from None
        reason = logs.redact(str(error)).partition("\n")[0] or type(error).__name__
        raise SetupError(
            f"Cannot connect to Discord: {reason}\n"
            "Check the network, and DISCORD_API_URL and DISCORD_GATEWAY_URL if they are set."
        ) from None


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
