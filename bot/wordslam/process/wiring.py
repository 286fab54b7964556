"""Puts the games into a bot, be it ours or somebody else's, and takes them out again."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.ext import commands

from wordslam.config import Config
from wordslam.delivery.dispatcher import Dispatcher
from wordslam.delivery.schedule import Schedule
from wordslam.delivery.server_language import ServerLanguage
from wordslam.errors import SetupError
from wordslam.languages import ENGLISH
from wordslam.packs.library import Library
from wordslam.process.intake import SeenEvents, Tasks
from wordslam.screens import pictures
from wordslam.screens.interface import screens_of
from wordslam.store.daily import DailyWords
from wordslam.store.database import Database
from wordslam.store.servers import Servers
from wordslam.tables.registry import Tables
from wordslam.tables.table import Table
from wordslam.words import referee
from wordslam_cogs.base import Services
from wordslam_cogs.cogs import COGS

Bot: TypeAlias = commands.Bot | commands.AutoShardedBot
_Listener: TypeAlias = Callable[..., Coroutine[Any, Any, None]]
_Command: TypeAlias = app_commands.Command[Any, ..., Any] | app_commands.Group

_IN_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
_BY_SERVERS = app_commands.AppInstallationType(guild=True, user=False)
# These carry players' moves, so a repeat would count twice.
_MOVES = ("on_message", "on_interaction")


class Wiring:
    """The cogs' commands and listeners are added to the bot, but not the cogs themselves.

    So their names, such as Admin, cannot clash with those of somebody else's cogs, and every
    event passes the same checks on its way in.
    """

    def __init__(self, bot: Bot, settings: Config, *, own_bot: bool) -> None:
        db = Database(settings.database)
        servers = Servers(db)
        daily = DailyWords(db, servers, discord.utils.utcnow)
        library = Library(db, daily)
        tables = Tables(db, library)
        language = ServerLanguage(bot, servers)
        dispatcher = Dispatcher(bot, db, tables, language, edit_interval=settings.edit_interval)
        self.services = Services(
            db,
            tables,
            dispatcher,
            dispatcher.panels,
            dispatcher.rooms,
            dispatcher.requester,
            language,
            servers,
            library,
            daily,
            Schedule(bot, db),
            bot,
            own_bot=own_bot,
        )
        self.cogs = [cog(self.services) for cog in COGS]
        self._bot = bot
        self._tasks = Tasks()
        self._seen_commands = SeenEvents()
        self._added = AsyncExitStack()

    async def start(self) -> None:
        """Load the saved games and begin to take events. The database must be open."""
        services, tree = self.services, self._bot.tree
        ours = [command for cog in self.cogs for command in _commands_of(cog)]
        if taken := [f"/{command.name}" for command in ours if tree.get_command(command.name)]:
            raise SetupError(
                f"This bot already has {', '.join(taken)}, which wordslam needs. Rename the "
                "bot's own, or run wordslam as a bot of its own."
            )
        await asyncio.to_thread(referee.warm_up, ENGLISH)
        pictures.warm_up()
        await services.servers.restore()
        await services.rooms.restore()
        await services.tables.restore(check=_draw)
        services.dispatcher.start()
        for command in ours:
            command.allowed_contexts, command.allowed_installs = _IN_SERVERS, _BY_SERVERS
            tree.add_command(command)
            self._added.callback(tree.remove_command, command.name)
        for cog in self.cogs:
            await cog.cog_load()
            self._added.push_async_callback(cog.cog_unload)
            for event, listener in cog.get_listeners():
                self._listen(event, listener)
        await self._catch_up()

    def admit(self, command: discord.Interaction) -> bool:
        """Whether to run a slash command. Ask once, in the task that would run it."""
        return self._tasks.admit() and not self._seen_commands.seen_before(command.id)

    async def close(self) -> None:
        """Undo as much of `start` as was done, and close the database. Every wait is bounded."""
        try:
            await self._tasks.close()
            await self.services.schedule.close()
            await self._added.aclose()
            await self.services.tables.close()
            await self.services.dispatcher.close()
        finally:
            await self.services.db.close()

    def _listen(self, event: str, listener: _Listener) -> None:
        seen = SeenEvents() if event in _MOVES else None
        shard: tuple[int, ...] = ()
        if event.startswith("on_shard_") and isinstance(self._bot, commands.Bot):
            # A bot with one connection has on_connect for on_shard_connect, and so on.
            event, shard = event.replace("shard_", ""), (self._bot.shard_id or 0,)

        async def checked(*args: Any) -> None:
            if self._tasks.admit() and not (seen and seen.seen_before(args[0].id)):
                await listener(*shard, *args)

        self._bot.add_listener(checked, event)
        self._added.callback(self._bot.remove_listener, checked, event)

    async def _catch_up(self) -> None:
        """A bot that is already connected has announced its servers, and will not again."""
        for guild in self._bot.guilds:
            if not guild.unavailable:
                self.services.dispatcher.catch_up(guild.id)
        if self._bot.is_ready():
            for cog in self.cogs:
                for event, listener in cog.get_listeners():
                    if event == "on_ready":
                        await listener()


def _commands_of(cog: commands.Cog) -> list[_Command]:
    return [cog.app_command] if cog.app_command else cog.get_app_commands()


def _draw(table: Table) -> None:
    """Raises if a game's screens cannot be drawn."""
    screens_of(table).status()
    for player in table.game.roster.players:
        screens_of(table).panel(player.id).draw(None)
