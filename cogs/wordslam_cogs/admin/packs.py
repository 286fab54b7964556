"""Listing, exporting and removing a server's own word packs."""

from functools import partial

import discord
from discord import app_commands

from wordslam.packs import bundled, naming
from wordslam.screens import packs as screens
from wordslam.screens.layout import screen
from wordslam.screens.text import lines, plain, say
from wordslam.words.lists import LONGEST_WORD
from wordslam_cogs.admin.pack_copies import send_copy
from wordslam_cogs.base import GameCog, is_adult, require_admin
from wordslam_cogs.error_handler import answered
from wordslam_cogs.replies import acknowledge, reply_privately
from wordslam_cogs.suggestions import matching, suggested


class Packs(GameCog):
    @app_commands.command(name="pack-list", description="List this server's word packs")
    @answered
    async def pack_list(self, interaction: discord.Interaction) -> None:
        guild = require_admin(interaction)
        library = self.services.library
        if summaries := await library.own(guild):
            await acknowledge(interaction)
        own = {pack: await library.count_clues(guild, pack.name) for pack in summaries}
        offered = bundled.summaries(adult=is_adult(interaction))
        listing = screens.listing(own, offered, await library.mislabelled(guild))
        await reply_privately(interaction, screen(listing))

    @app_commands.command(name="pack-export", description="Get a word pack as a CSV file")
    @app_commands.describe(name="The pack's name")
    @answered
    async def pack_export(self, interaction: discord.Interaction, name: str) -> None:
        guild = require_admin(interaction)
        name = naming.spelled(name)
        await interaction.response.defer(ephemeral=True)
        pack = await self.services.library.whole(guild, name, adult=is_adult(interaction))
        await send_copy(interaction, screens.exported(name, pack), name, pack)

    @app_commands.command(name="pack-remove", description="Remove one of this server's word packs")
    @app_commands.describe(name="The pack's name")
    @answered
    async def pack_remove(self, interaction: discord.Interaction, name: str) -> None:
        guild = require_admin(interaction)
        name, servers = naming.spelled(name), self.services.servers
        await interaction.response.defer(ephemeral=True)
        send_old = partial(send_copy, interaction, say("packs.old_copy", pack=name), name)
        await self.services.library.remove(guild, name, send_old)
        was_default = name in servers.chosen(guild).slam.packs and say("packs.was_default")
        await servers.drop_pack(guild, name)
        removed = lines(say("packs.removed", pack=name), was_default)
        await interaction.edit_original_response(content=removed)

    @app_commands.command(
        name="clue-remove", description="Drop the clues that this server has kept for a word"
    )
    @app_commands.describe(word="The word whose clues are to go")
    @answered
    async def clue_remove(self, interaction: discord.Interaction, word: str) -> None:
        guild = require_admin(interaction)
        count = await self.services.library.remove_clues(guild, word)
        key = "left.removed" if count else "left.none_removed"
        await reply_privately(interaction, say(key, count=count, word=plain(word, LONGEST_WORD)))

    @pack_remove.autocomplete("name")
    @suggested
    async def own_packs(self, interaction: discord.Interaction, typed: str) -> list[str]:
        guild = require_admin(interaction)
        own = await self.services.library.own(guild)
        return matching(typed, (pack.name for pack in own), naming.spelled)

    @pack_export.autocomplete("name")
    @suggested
    async def all_packs(self, interaction: discord.Interaction, typed: str) -> list[str]:
        guild = require_admin(interaction)
        offered = await self.services.library.offered(guild, adult=is_adult(interaction))
        return matching(typed, offered, naming.spelled)
