"""How to play."""

import discord
from discord import app_commands

from wordslam.screens.languages import locale
from wordslam.screens.layout import screen
from wordslam_cogs.base import GameCog
from wordslam_cogs.boundary import answered


class Help(GameCog):
    @app_commands.command(description="How to play")
    @answered
    async def help(self, interaction: discord.Interaction) -> None:
        await interaction.response.send_message(
            view=screen(*locale("en")["help"].values()), ephemeral=True
        )
