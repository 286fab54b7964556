"""wordslam as a bot of its own."""

import asyncio
import logging

import discord
from discord import app_commands
from discord.ext import commands

from wordslam import config, private_api
from wordslam.config import Config
from wordslam.delivery import self_test
from wordslam.delivery.limits import timeouts
from wordslam.delivery.permissions import invite_link, may_read_chat
from wordslam.process import logs
from wordslam.process.command_sync import sync_until_done
from wordslam.process.failures import CONNECTION_FAILURES
from wordslam.process.tokens import PORTAL
from wordslam.process.wiring import Wiring
from wordslam_cogs.error_handler import report

log = logging.getLogger(__name__)

NO_CHAT = (
    "Running without the Message Content intent, so players use /guess and /say. To read guesses "
    f"in chat, switch on Message Content Intent on the application's Bot page at {PORTAL}, "
    "and restart."
)
_SYNC_SECONDS = 5
_GOODBYE_SECONDS = 0.7
# Well under the 2,500 that Discord allows.
_SERVERS_A_SHARD = 1000


class _Tree(app_commands.CommandTree["WordSlam"]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return self.client.wiring.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        # Such a command belongs to another program on this token, which may be answering it.
        if not (isinstance(error, app_commands.CommandNotFound) and not error.parents):
            await report(interaction, error)


class WordSlam(commands.AutoShardedBot):
    def __init__(self, settings: Config) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(
                guilds=True,
                guild_messages=True,
                guild_scheduled_events=True,
                voice_states=True,
                message_content=settings.message_content,
            ),
            # `connect` replaces this with Discord's number. SimCord never connects, and needs one.
            shard_count=1,
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            # A server's games go on as soon as it arrives, so there is no need to wait for all.
            guild_ready_timeout=0.25,
        )
        self.wiring = Wiring(self, settings, own_bot=True)
        self.services = self.wiring.services
        self._syncing: asyncio.Task[None] | None = None
        requester = self.services.requester
        requester.on_answer.append(self_test.note_limit)
        self._hand_over_interactions = private_api.hand_over_requests(self, requester.make)

    async def login(self, token: str) -> None:
        self._use_requester()
        # Discord allows only so many logins a day, and a bad database should cost none of them.
        await self.services.db.open()
        await super().login(token)

    async def setup_hook(self) -> None:
        await self.wiring.start()
        # Normally done before the bot says that it is ready. A rate limit must not hold up games.
        self._syncing = asyncio.create_task(sync_until_done(self.tree, self.services.db))
        await asyncio.wait([self._syncing], timeout=_SYNC_SECONDS)

    async def connect(self, *, reconnect: bool = True) -> None:
        self._use_requester()
        if self.intents.message_content and not may_read_chat(self.application_flags):
            log.warning(NO_CHAT)
            private_api.drop_message_content_intent(self)
        self.shard_count = await self._shards_needed()
        await super().connect(reconnect=reconnect)

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d server(s). Type /slam to play.", self.user, len(self.guilds))
        if not self.guilds and self.application_id:
            log.info("Add the bot to a server: %s", invite_link(self.application_id))

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def _shards_needed(self) -> int:
        try:
            return await private_api.recommended_shards(self)
        except CONNECTION_FAILURES as error:
            # Discord has limited this route for hours, and a proxy need not know it.
            servers = self.application.approximate_guild_count if self.application else 0
            shards = 1 + servers // _SERVERS_A_SHARD
            log.warning("Discord recommended no number of shards (%s). Using %d.", error, shards)
            return shards

    def _use_requester(self) -> None:
        """This holds for one task and those it starts, and login and connect may be in two."""
        self._hand_over_interactions()
        timeouts.leave_to_requester()

    async def close(self) -> None:
        """Each step's wait is bounded, so that the whole takes under five seconds."""
        if self._syncing:
            self._syncing.cancel()
        try:
            await self.wiring.close()
        finally:
            await private_api.close_within(_GOODBYE_SECONDS, self, super().close)


def create_bot(settings: Config | None = None) -> WordSlam:
    """The bot, not yet logged in. `await bot.close()` releases everything."""
    settings = settings or config.load()
    logs.keep_libraries_discreet()
    private_api.redirect(settings.api_url, settings.gateway_url)
    return WordSlam(settings)
