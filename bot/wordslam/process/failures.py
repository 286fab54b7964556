"""Why Discord could not be reached, in words for the host."""

import ssl

import aiohttp
import discord

from wordslam.delivery.limits.answers import retry_after
from wordslam.errors import SetupError
from wordslam.process import logs

CONNECTION_FAILURES = (
    aiohttp.ClientError,
    OSError,
    discord.ConnectionClosed,
    discord.HTTPException,
    discord.RateLimited,
)


def cannot_connect(error: Exception) -> SetupError:
    if (seconds := retry_after(error)) is not None:
        return SetupError(
            "Discord has had too many requests from this token or this address.\n"
            f"Try again in {max(1, round(seconds / 60))} min. On a shared host, other people's "
            "bots may be the cause."
        )
    if isinstance(error, ssl.SSLCertVerificationError):
        return SetupError(
            "Cannot connect to Discord: this Python does not trust its certificate.\n"
            "On macOS, run Install Certificates.command, in Python's folder under Applications.\n"
            "On Linux, install the package ca-certificates. If a proxy or a virus scanner reads "
            "your traffic, set the environment variable SSL_CERT_FILE to its certificate.\n"
            "A wrong date on this computer has the same effect."
        )
    reason = logs.redact(str(error)).partition("\n")[0] or type(error).__name__
    return SetupError(
        f"Cannot connect to Discord: {reason}\n"
        "Check the network, and DISCORD_API_URL and DISCORD_GATEWAY_URL if they are set."
    )
