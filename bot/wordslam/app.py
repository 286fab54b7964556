"""The bot, wired together."""

import asyncio
import hashlib
import json
import logging
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from wordslam import config, private_api
from wordslam.config import Config
from wordslam.delivery.dispatcher import Dispatcher
from wordslam.delivery.permissions import invite_link
from wordslam.packs.library import Library
from wordslam.process import logs
from wordslam.process.seen_events import SeenEvents
from wordslam.screens.interface import screens_of
from wordslam.screens.slam import picture
from wordslam.store import commands as synced_commands
from wordslam.store.database import Database
from wordslam.store.servers import Servers
from wordslam.tables.registry import Tables
from wordslam.tables.table import Table
from wordslam.words import referee
from wordslam_cogs.base import Services
from wordslam_cogs.cogs import COGS
from wordslam_cogs.error_handler import report
from wordslam_cogs.translator import Translator

log = logging.getLogger(__name__)

PORTAL = "https://discord.com/developers/applications"
NO_CHAT = (
    "Running without the Message Content intent, so players use /guess and /say. To read guesses "
    f"in chat, switch on Message Content Intent on the application's Bot page at {PORTAL}, "
    "and restart."
)

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
# discord.py keeps no list of them, but names them.
_HANDLER_TASKS = ("discord.py: on_interaction", "CommandTree-invoker")
_ANSWER_SECONDS = _GOODBYE_SECONDS = 0.7


class _Tree(app_commands.CommandTree["WordSlam"]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return self.client.takes(interaction)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await report(interaction, error)


class WordSlam(commands.AutoShardedBot):
    def __init__(self, settings: Config) -> None:
        # discord.py keeps this very object, and reads it when it connects.
        self._asked_for = discord.Intents(
            guilds=True, guild_messages=True, message_content=settings.message_content
        )
        self.http_trace = aiohttp.TraceConfig()
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=self._asked_for,
            # Until `connect` has asked Discord. SimCord never connects, and needs a number.
            shard_count=1,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            http_trace=self.http_trace,
            max_messages=None,
            max_ratelimit_timeout=30,
            # Each server is caught up as it arrives, so there is no need to wait for them all.
            guild_ready_timeout=0.25,
        )
        self._seen_events = SeenEvents()
        self._stopping = False
        private_api.skip_own_screens(self)
        db = Database(settings.database)
        tables, servers = Tables(db), Servers(db)
        dispatcher = Dispatcher(self, db, tables, servers, edit_interval=settings.edit_interval)
        dispatcher.hooks.attach(self.http_trace)
        private_api.disable_rate_limiter(self)
        self.services = Services(db, tables, dispatcher, servers, Library(db), self)

    async def login(self, token: str) -> None:
        # First, so that a bad database costs none of the day's logins.
        await self.services.db.open()
        await super().login(token)

    async def setup_hook(self) -> None:
        await asyncio.to_thread(referee.warm_up)
        picture.warm_up()
        await self.services.servers.restore()
        await self.services.dispatcher.rooms.restore()
        await self.services.tables.restore(check=_draw)
        self.services.dispatcher.start()
        for cog in COGS:
            await self.add_cog(cog(self.services))
        await self._sync_commands()

    async def connect(self, *, reconnect: bool = True) -> None:
        flags = self.application_flags
        allowed = flags.gateway_message_content or flags.gateway_message_content_limited
        if self._asked_for.message_content and not allowed:
            log.warning(NO_CHAT)
            self._asked_for.message_content = False
        # Left to discord.py, this would also replace DISCORD_GATEWAY_URL with Discord's answer.
        # A proxy need not know the route.
        with suppress(discord.NotFound):
            self.shard_count, _, _ = await self.http.get_bot_gateway()
        await super().connect(reconnect=reconnect)

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d server(s). Type /slam to play.", self.user, len(self.guilds))
        if not self.guilds and self.application_id:
            log.info("Add the bot to a server: %s", invite_link(self.application_id))

    def takes(self, event: discord.abc.Snowflake) -> bool:
        """Whether to act on a message or an interaction."""
        return not self._stopping and not self._seen_events.seen_before(event.id)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        # Most messages are in channels with no game, and each listener would cost them a task.
        if event == "message":
            message: discord.Message = args[0]
            if not (
                message.guild and self.services.tables.at(message.guild.id, message.channel.id)
            ):
                return
        # Commands have gone to the tree by now, which asks for itself.
        is_move = event == "message" or (event == "interaction" and args[0].type in _CONTROLS)
        if is_move and not self.takes(args[0]):
            return
        super().dispatch(event, *args, **kwargs)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        """Each step's wait is bounded, so that the whole takes under five seconds."""
        self._stopping = True
        await _finish_answering()
        await self.services.tables.close()
        await self.services.dispatcher.close()
        try:
            # discord.py cannot close a sharded client that never began to log in.
            if isinstance(self.loop, asyncio.AbstractEventLoop):
                await asyncio.wait_for(asyncio.shield(super().close()), _GOODBYE_SECONDS)
        except TimeoutError:
            await self.http.close()
        finally:
            await self.services.db.close()

    async def _sync_commands(self) -> None:
        """Discord limits how often commands are created, so they are sent only when they differ."""
        assert self.application_id is not None
        db, ours = self.services.db, self.tree.get_commands()
        await self.tree.set_translator(translator := Translator())
        payload = [await command.get_translated_payload(self.tree, translator) for command in ours]
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        if await synced_commands.synced(db, self.application_id) == digest:
            # Another program on the same token may have replaced them since.
            theirs = await self.tree.fetch_commands()
            if {command.name for command in theirs} == {command.name for command in ours}:
                return
        await self.tree.sync()
        await synced_commands.mark_synced(db, self.application_id, digest)


async def _finish_answering() -> None:
    if handlers := [task for task in asyncio.all_tasks() if task.get_name() in _HANDLER_TASKS]:
        _, late = await asyncio.wait(handlers, timeout=_ANSWER_SECONDS)
        for task in late:
            task.cancel()


def _draw(table: Table) -> None:
    """Raises if a game's screens cannot be drawn."""
    screens_of(table).status()
    for player in table.game.roster.players:
        screens_of(table).panel(player.id).draw(None)


def create_bot(settings: Config | None = None) -> WordSlam:
    """The bot, not yet logged in. `await bot.close()` releases everything."""
    settings = settings or config.load()
    logs.keep_libraries_discreet()
    private_api.redirect(settings.api_url, settings.gateway_url)
    return WordSlam(settings)
