"""The one error boundary: whatever goes wrong, the interaction gets a private answer."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import aiohttp
import discord

from wordslam.delivery import codes
from wordslam.delivery.workers import PASSING_FAULTS
from wordslam.errors import Refusal
from wordslam.screens.languages import language_of, speaking
from wordslam.screens.text import advice, say
from wordslam.tables.table import not_saved
from wordslam_cogs.replies import reply_privately

log = logging.getLogger(__name__)
P = ParamSpec("P")
S = TypeVar("S")

_NOT_OURS = (
    discord.DiscordServerError,
    discord.RateLimited,
    aiohttp.ClientError,
    ConnectionError,
    TimeoutError,
)


async def report(interaction: discord.Interaction, error: Exception) -> None:
    if isinstance(error, discord.HTTPException) and error.code in codes.INTERACTION_OVER:
        log.warning("An interaction could not be answered: %s", error)
        return
    if isinstance(error, sqlite3.OperationalError):
        log.error("The database failed: %s", error)
        error = not_saved(error)
    elif isinstance(error, _NOT_OURS):
        log.warning("An interaction was cut short: %s", str(error) or repr(error))
    elif not isinstance(error, Refusal):
        log.error("An interaction failed", exc_info=error)
    with speaking(language_of(interaction.locale)):
        text = advice(error) if isinstance(error, Refusal) else say("done.failed")
    try:
        await reply_privately(interaction, text)
    except PASSING_FAULTS as fault:
        log.warning("An interaction could not be answered: %s", fault)


def answered(
    handler: Callable[Concatenate[S, discord.Interaction, P], Awaitable[None]],
) -> Callable[Concatenate[S, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Run a handler in its caller's language, and tell them if it fails."""

    @wraps(handler)
    async def guarded(
        self: S, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        try:
            with speaking(language_of(interaction.locale)):
                await handler(self, interaction, *args, **kwargs)
        except Exception as error:
            await report(interaction, error)

    return guarded
