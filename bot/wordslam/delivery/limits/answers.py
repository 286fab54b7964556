"""Telling Discord's own refusals from those of Cloudflare, the network in front of it."""

from collections.abc import Mapping
from http import HTTPStatus

import discord

from wordslam.delivery import codes

SHORTEST_BAN_SECONDS = 60


class Blocked(ConnectionError):
    """Cloudflare's 403. It passes, and unlike Discord's says nothing about permissions."""

    def __init__(self) -> None:
        super().__init__("Cloudflare, the network in front of Discord, blocked the request")


def is_block(error: discord.Forbidden) -> bool:
    """It has a code of its own, or is a web page."""
    return error.code == codes.BLOCKED_BY_CLOUDFLARE or (
        not error.code and "json" not in error.response.headers.get("Content-Type", "")
    )


def is_ban(headers: Mapping[str, str]) -> bool:
    """Whether a 429 is Cloudflare's, and so covers the whole address."""
    return "Via" not in headers


def stated_wait(headers: Mapping[str, str]) -> float | None:
    try:
        return float(headers["Retry-After"])
    except (KeyError, ValueError):
        return None


def retry_after(error: Exception) -> float | None:
    """The seconds to wait, if the error is a rate limit."""
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    if isinstance(error, discord.HTTPException) and error.status == HTTPStatus.TOO_MANY_REQUESTS:
        headers = error.response.headers
        return stated_wait(headers) or (SHORTEST_BAN_SECONDS if is_ban(headers) else 1)
    return None
