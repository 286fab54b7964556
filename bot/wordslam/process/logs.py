"""Logs that can be shown to anyone: no token, secret word or chat."""

import logging
import re
import sqlite3
import traceback
from types import TracebackType
from typing import TypeAlias

import aiohttp
import discord

ExcInfo: TypeAlias = (
    tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]
)

# At DEBUG these write out whole events, requests and query parameters.
_TALKATIVE = ("aiosqlite", "discord.gateway", "discord.http", "discord.webhook.async_")
_HIDDEN = re.compile(
    r"""(/(?:interactions|webhooks)/\d+/)[^/?\s'"]+  # an interaction's token
    | (://)[^/@\s]+(?=@)                             # a proxy's password
    | (\ exception=).*                               # asyncio, quoting a task's error""",
    re.VERBOSE,
)
# Any other error may quote the word or the guess that caused it.
_QUOTABLE = (OSError, sqlite3.Error, aiohttp.ClientError, discord.DiscordException)


def keep_libraries_discreet() -> None:
    """Whoever has set up logging, and at whatever level."""
    for name in _TALKATIVE:
        logging.getLogger(name).addFilter(_above_debug)


def set_up(level: int, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(token))
    logging.basicConfig(level=level, handlers=[handler])


def redact(text: str) -> str:
    return _HIDDEN.sub(r"\1\2\3…", text)


class Discreet(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("{asctime} {levelname:<7} {name}: {message}", "%Y-%m-%d %H:%M:%S", "{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        # Another handler may have left its own, complete, text here.
        record.exc_text = None
        return redact(super().format(record)).replace(self._token, "…")

    def formatException(self, ei: ExcInfo) -> str:  # noqa: N802
        chain: list[BaseException] = []
        error = ei[1]
        while error and error not in chain:
            chain.insert(0, error)
            error = error.__cause__ or error.__context__
        return "\n".join(map(_describe, chain))


def _describe(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    # discord.py's wrappers quote the error that they wrap.
    quotable = isinstance(error, _QUOTABLE) and not hasattr(error, "original")
    reason = f": {error}" if quotable else ""
    return f"Traceback (most recent call last):\n{frames}{type(error).__name__}{reason}"


def _above_debug(record: logging.LogRecord) -> bool:
    return record.levelno > logging.DEBUG
