"""How to play."""

import discord
from discord import app_commands, ui

from wordslam.games.catalog import entry_of
from wordslam.packs import bundled
from wordslam.screens.help import TURN_PAGE, Topic, help_page
from wordslam.screens.languages import spoken
from wordslam_cogs.base import GameCog, Press, place
from wordslam_cogs.error_handler import answered


class Help(GameCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.services.on_press[TURN_PAGE] = self._turn_page

    @app_commands.command(description="How to play both games, and the explanation cards")
    @answered
    async def help(self, interaction: discord.Interaction) -> None:
        await interaction.response.send_message(view=self._page(interaction), ephemeral=True)

    async def _turn_page(self, press: Press) -> None:
        page = self._page(press.interaction, Topic(press.value))
        await press.interaction.response.edit_message(view=page)

    def _page(self, interaction: discord.Interaction, topic: Topic | None = None) -> ui.LayoutView:
        """By default that of the game being played here, whose cards are also the ones listed."""
        guild, channel = place(interaction)
        table = self.services.tables.at(guild, channel)
        here, deck = Topic.SLAM, bundled.classic_deck(self.services.language(guild, spoken()))
        if table and not table.game.ending:
            here, deck = (
                Topic(entry_of(table.game).name),
                self.services.dispatcher.screens(table).deck() or deck,
            )
        return help_page(topic or here, deck)
