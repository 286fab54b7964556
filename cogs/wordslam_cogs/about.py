"""/wordslam: for everyone."""

import discord
from discord import app_commands

from wordslam.screens.layout import screen
from wordslam.screens.text import LOCALE
from wordslam_cogs.base import GameCog
from wordslam_cogs.boundary import answered


class About(GameCog):
    wordslam = app_commands.Group(name="wordslam", description="About Word Slam")

    @wordslam.command(description="How to play")
    @answered
    async def help(self, interaction: discord.Interaction) -> None:
        await interaction.response.send_message(
            view=screen(*LOCALE["help"].values()), ephemeral=True
        )
