"""The games in somebody's own bot: `await bot.load_extension("wordslam.extension")`.

That bot stays as its owner made it. Nothing of discord.py's is patched, and syncing the commands
is left to the owner.
"""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

import discord

from wordslam import config
from wordslam.errors import SetupError
from wordslam.process.wiring import Bot, Wiring
from wordslam.store.files import sole_use

# Connecting and logging are the bot's own business, and it may use these names differently.
_NOT_OUR_SETTINGS = (
    config.TOKEN,
    "DISCORD_API_URL",
    "DISCORD_GATEWAY_URL",
    "WORDSLAM_LOG_LEVEL",
    "WORDSLAM_MESSAGE_CONTENT",
    "WORDSLAM_METRICS_PORT",
)

_unloading: dict[Bot, AsyncExitStack] = {}


async def setup(bot: Bot) -> None:
    if not (bot.intents.guilds and bot.intents.guild_messages):
        raise SetupError(
            "wordslam needs the intents guilds and guild_messages. Both are part of "
            "discord.Intents.default()."
        )
    settings = config.load(ignoring=_NOT_OUR_SETTINGS)
    async with AsyncExitStack() as undo:
        undo.enter_context(sole_use(settings.database))
        wiring = Wiring(bot, settings, own_bot=False)
        undo.push_async_callback(wiring.close)
        for cog in wiring.cogs:
            check = partial(_admit, wiring, cog.interaction_check)
            cog.interaction_check = check  # type: ignore[method-assign]
        await wiring.services.db.open()
        await wiring.start()
        _unloading[bot] = undo.pop_all()


async def teardown(bot: Bot) -> None:
    """discord.py calls this when the extension is unloaded, and when the bot is closed."""
    if undo := _unloading.pop(bot, None):
        await undo.aclose()


async def _admit(
    wiring: Wiring,
    cogs_own_check: Callable[[discord.Interaction], Any],
    interaction: discord.Interaction,
) -> bool:
    if not wiring.admit(interaction):
        # Ends this command's task. A failed check would go to the bot's own error handler, which
        # might answer an interaction that is already being answered.
        raise asyncio.CancelledError
    return bool(await discord.utils.maybe_coroutine(cogs_own_check, interaction))
