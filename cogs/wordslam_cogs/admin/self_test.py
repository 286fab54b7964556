"""/wordslam-admin self-test."""

import asyncio

import discord
from discord import app_commands

from wordslam.delivery import permissions
from wordslam.delivery.channels import Home
from wordslam.delivery.self_test import SelfTest
from wordslam.games.lifecycle import Gathering
from wordslam.languages import played_in
from wordslam.screens import self_test as screens
from wordslam.screens.layout import in_messages
from wordslam.screens.text import say
from wordslam.store import rooms
from wordslam_cogs.admin import largest_screens
from wordslam_cogs.base import GameCog, home_channel, require_admin
from wordslam_cogs.error_handler import answered


class SelfTesting(GameCog):
    @app_commands.command(
        name="self-test", description="Try everything that a game needs in this channel"
    )
    @answered
    async def self_test(self, interaction: discord.Interaction) -> None:
        require_admin(interaction)
        home, client = home_channel(interaction), interaction.client
        await interaction.response.send_message(say("self_test.running"), ephemeral=True)
        language = self.services.language(home.guild.id)
        largest = await asyncio.to_thread(largest_screens.build, played_in(language))

        test = SelfTest(interaction)
        # A second test would take the first one's overwrite for the caller's own.
        async with self.services.server_locks.of(("self-test", home.guild.id)):
            with test.watching_limits():
                await test.public_screens(home, largest)
                await test.private_panel(largest)
                await self._try_rooms(test, home)

        first, *more = in_messages(
            screens.report(
                test.report,
                kind=str(home.type),
                gateway_seconds=client.latency,
                reads_chat=client.intents.message_content,
                edits_share_a_limit=self.services.requester.private_edits.share_a_limit,
            )
        )
        await interaction.edit_original_response(content=first)
        for text in more:
            await interaction.followup.send(text, ephemeral=True)

    async def _try_rooms(self, test: SelfTest, home: Home) -> None:
        if mapped := await rooms.mapped(self.services.db, home.id):
            for room in mapped.values():
                if self._is_played_in(home.guild.id, room):
                    test.report.skipped.append(say("self_test.in_use", channel=room))
                else:
                    await test.mapped_channel(room)
        elif permissions.has_private_threads(home.guild, home.id):
            assert isinstance(home, discord.TextChannel)
            await test.thread(home)
        else:
            test.report.skipped.append(say("self_test.no_threads"))

    def _is_played_in(self, guild_id: int, channel: int) -> bool:
        """The caller may be playing there, and the test would show them the other team's board."""
        table = self.services.tables.at(guild_id, channel)
        return table is not None and not (table.game.ending or isinstance(table.game, Gathering))
