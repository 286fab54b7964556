"""Why Discord could not be reached, in words for the host."""

import math

import aiohttp
import discord

from wordslam.errors import SetupError
from wordslam.process import logs

CONNECTION_FAILURES = (
    aiohttp.ClientError,
    OSError,
    discord.ConnectionClosed,
    discord.HTTPException,
    discord.RateLimited,
)
_TOO_MANY_REQUESTS = 429


def cannot_connect(error: Exception) -> SetupError:
    if (seconds := retry_after(error)) is not None:
        return SetupError(
            "Discord has had too many requests from this token or this address.\n"
            f"Try again in {math.ceil(seconds / 60)} min. On a shared host, other people's bots "
            "may be the cause."
        )
    reason = logs.redact(str(error)).partition("\n")[0] or type(error).__name__
    return SetupError(
        f"Cannot connect to Discord: {reason}\n"
        "Check the network, and DISCORD_API_URL and DISCORD_GATEWAY_URL if they are set."
    )


def retry_after(error: Exception) -> float | None:
    """The seconds that Discord asks to wait, if the error is a rate limit."""
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    if isinstance(error, discord.HTTPException) and error.status == _TOO_MANY_REQUESTS:
        return float(error.response.headers.get("Retry-After", 60))
    return None
