"""/split and /say."""

import discord
from discord import app_commands

from wordslam.games.refusal import Refusal, Why
from wordslam.games.split import state
from wordslam.games.split.moves import Say
from wordslam.games.split.settings import Length
from wordslam.screens import text as wording
from wordslam.screens.languages import speaking
from wordslam.screens.split.phrases import symbols
from wordslam_cogs.base import GameCog
from wordslam_cogs.error_handler import answered
from wordslam_cogs.split import hosting

_LONGEST_CLUE = 400
_LENGTHS = [
    app_commands.Choice(name="classic: 20 words each, the full game", value=Length.CLASSIC.value),
    app_commands.Choice(name="quick: 5 words each, a quarter of an hour", value=Length.QUICK.value),
]


class Split(GameCog):
    @app_commands.command(description="Open a Split lobby in this channel")
    @app_commands.describe(length="How long a game to play")
    @app_commands.choices(length=_LENGTHS)
    @answered
    async def split(self, interaction: discord.Interaction, length: str | None = None) -> None:
        await hosting.open_lobby(self.services, interaction, Length(length or Length.CLASSIC))

    @app_commands.command(description="Describe your Split word, with a check for fouls first")
    @app_commands.describe(text="Your clue")
    @answered
    async def say(
        self, interaction: discord.Interaction, text: app_commands.Range[str, 1, _LONGEST_CLUE]
    ) -> None:
        table, by = self.find(interaction)
        game = table.game
        if not isinstance(game, state.Game):
            raise Refusal(Why.OTHER_GAME)
        await table.submit(Say(by, text))
        describer = game.describer(by.id) if isinstance(game, state.Match) else None
        colour = symbols([describer.colour] if describer and describer.colour else [])
        with speaking(self.services.dispatcher.language(table.guild_id)):
            name, clue = wording.plain(by.name), wording.word(text)
            shown = wording.say("split.clue", colour=colour, name=name, clue=clue)
        await interaction.response.send_message(shown)


COG = Split
