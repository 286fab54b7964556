"""Keeping words out of a server's games."""

import io

import discord
from discord import app_commands

from wordslam.screens import packs as screens
from wordslam.screens.layout import LONGEST_MESSAGE
from wordslam.screens.text import say
from wordslam.words.folding import fold
from wordslam_cogs.base import GameCog, require_admin
from wordslam_cogs.error_handler import answered
from wordslam_cogs.replies import reply_privately
from wordslam_cogs.suggestions import matching, suggested


class Blocking(GameCog):
    @app_commands.command(description="Keep a word of any pack out of this server's games")
    @app_commands.describe(word="The word, as its card spells it")
    @answered
    async def block(self, interaction: discord.Interaction, word: str) -> None:
        guild = require_admin(interaction)
        library = self.services.library
        await interaction.response.defer(ephemeral=True)
        word = await library.blocklist.add(guild, word)
        in_a_pack = await library.has_word(guild, word)
        await reply_privately(interaction, screens.blocked(word, in_a_pack=in_a_pack))

    @app_commands.command(description="Let a blocked word back into this server's games")
    @app_commands.describe(word="One of the blocked words")
    @answered
    async def unblock(self, interaction: discord.Interaction, word: str) -> None:
        guild = require_admin(interaction)
        word = await self.services.library.blocklist.remove(guild, word)
        await reply_privately(interaction, screens.unblocked(word))

    @app_commands.command(name="block-list", description="List this server's blocked words")
    @answered
    async def block_list(self, interaction: discord.Interaction) -> None:
        guild = require_admin(interaction)
        blocked = await self.services.library.blocklist.words(guild)
        words = list(blocked.values())
        if len(listing := screens.blocked_words(words)) <= LONGEST_MESSAGE:
            await reply_privately(interaction, listing)
        else:
            file = discord.File(io.BytesIO("\n".join(words).encode()), "blocked.txt")
            heading = say("blocking.heading", count=len(words))
            await interaction.response.send_message(heading, file=file, ephemeral=True)

    @unblock.autocomplete("word")
    @suggested
    async def blocked_words(self, interaction: discord.Interaction, typed: str) -> list[str]:
        guild = require_admin(interaction)
        blocked = await self.services.library.blocklist.words(guild)
        return matching(typed, blocked.values(), fold)
