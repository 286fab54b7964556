"""/card and /guess."""

import discord
from discord import app_commands

from wordslam.games.moves import Guess, Look
from wordslam.screens.interface import screens_of
from wordslam.screens.languages import speaking
from wordslam.screens.layout import NO_PINGS
from wordslam.screens.text import plain, say
from wordslam_cogs.base import GameCog, place
from wordslam_cogs.error_handler import answered

_LONGEST_GUESS = 200


class CardAndGuess(GameCog):
    @app_commands.command(description="Open your private cards")
    @answered
    async def card(self, interaction: discord.Interaction) -> None:
        await self.find_desk(interaction).open_panel()

    @app_commands.command(description="Guess the word")
    @app_commands.describe(text="Your guess")
    @answered
    async def guess(self, interaction: discord.Interaction, text: str) -> None:
        action = self.find(interaction)
        table, by = action.table, action.by
        await table.submit(Guess(by, place(interaction)[1], text, interaction.id))
        with speaking(self.services.language.of(table)):
            shown = say("done.guess", name=plain(by.name), guess=plain(text, _LONGEST_GUESS))
        answer = await interaction.response.send_message(shown, allowed_mentions=NO_PINGS)
        self.services.shown_guesses.append((answer.message_id or 0, interaction.id))
        if screens_of(table).panel(by.id).upkeep:
            self.services.panels.bring_down(interaction, table)
            table.tell(Look(by))
