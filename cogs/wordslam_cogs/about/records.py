"""Statistics, and erasing them."""

import discord
from discord import app_commands

from wordslam.screens import records
from wordslam.screens.languages import speaking
from wordslam.screens.text import say
from wordslam.store import tallies
from wordslam_cogs.base import GameCog, place
from wordslam_cogs.boundary import answered, whisper


class Records(GameCog):
    @app_commands.command(description="Wins, guesses, rounds led and best times on this server")
    @app_commands.describe(player="Whose statistics; left out, your own")
    @answered
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        who = player or interaction.user
        found = await tallies.records(self.services.db, place(interaction)[0], who.id)
        view = records.stats(who.display_name, found)
        await interaction.response.send_message(view=view, ephemeral=True)

    @app_commands.command(description="Show everyone this server's best players")
    @answered
    async def leaderboard(self, interaction: discord.Interaction) -> None:
        guild, _ = place(interaction)
        if not (standings := await tallies.standings(self.services.db, guild)):
            await whisper(interaction, say("leaderboard.empty"))
            return
        with speaking(self.services.courier.language(guild)):
            view = records.leaderboard(standings, interaction.user.id)
        await interaction.response.send_message(view=view)
