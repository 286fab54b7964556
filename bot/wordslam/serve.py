"""Running the bot until it is stopped, and explaining why it could not start."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from wordslam.app import create_bot
from wordslam.config import Config
from wordslam.errors import SetupError

_PORTAL = "https://discord.com/developers/applications"


def serve(settings: Config, token: str) -> None:
    discord.utils.setup_logging(level=logging.INFO)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        asyncio.run(_run(settings, token))
    except discord.LoginFailure:
        raise SetupError(
            f"Discord does not accept DISCORD_TOKEN.\nAt {_PORTAL}, open your application's Bot "
            "page, press Reset Token, and put the new token into .env."
        ) from None
    except discord.PrivilegedIntentsRequired:
        raise SetupError(
            f"The bot may not read guesses in chat yet.\nAt {_PORTAL}, open your application's "
            "Bot page and switch on Message Content Intent.\nOr set WORDSLAM_MESSAGE_CONTENT=off, "
            "and players guess with /guess."
        ) from None
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.ConnectionClosed) as error:
        reason = str(error).partition("\n")[0] or type(error).__name__
        raise SetupError(
            f"Cannot connect to Discord: {reason}\n"
            "Check the network, and DISCORD_API_URL and DISCORD_GATEWAY_URL if they are set."
        ) from None


async def _run(settings: Config, token: str) -> None:
    if gateway := settings.gateway_url:
        # discord.py 2.7 ends in an AttributeError when its very first connection fails.
        _, probe = await asyncio.open_connection(gateway.host, gateway.port)
        probe.close()
    bot = create_bot(settings)
    running = asyncio.current_task()
    assert running is not None
    # Service managers stop a program with SIGTERM. Windows has no such handlers.
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, running.cancel)
    try:
        with suppress(asyncio.CancelledError):
            await bot.start(token)
    finally:
        await bot.close()
