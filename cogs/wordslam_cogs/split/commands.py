"""/split and /say."""

import discord
from discord import app_commands

from wordslam.errors import Refusal
from wordslam.games.refusal import Why
from wordslam.games.split import state
from wordslam.games.split.moves import Posted, Say
from wordslam.games.split.settings import Length
from wordslam.packs import mixing
from wordslam.screens import text as wording
from wordslam.screens.languages import speaking
from wordslam.screens.layout import NO_PINGS
from wordslam.screens.split.controls import CONTROLS
from wordslam.screens.split.phrases import symbols
from wordslam_cogs.base import GameCog, Handlers, is_adult, place
from wordslam_cogs.error_handler import answered
from wordslam_cogs.split import hosting, presses
from wordslam_cogs.suggestions import suggested

_LONGEST_CLUE = 400
_LENGTHS = [
    app_commands.Choice(name="classic: 20 words each, the full game", value=Length.CLASSIC.value),
    app_commands.Choice(name="quick: 5 words each, a quarter of an hour", value=Length.QUICK.value),
]


class Split(GameCog):
    async def cog_load(self) -> None:
        self.services.games["split"] = Handlers(
            CONTROLS, presses.answer, hosting.join, hosting.start, hosting.open_again
        )

    @app_commands.command(description="Open a Split lobby in this channel")
    @app_commands.describe(
        length="How long a game to play", pack="Word packs to fill from, separated by commas"
    )
    @app_commands.choices(length=_LENGTHS)
    @answered
    async def split(
        self, interaction: discord.Interaction, length: str | None = None, pack: str = ""
    ) -> None:
        chosen, packs = Length(length or Length.CLASSIC), mixing.parse_names(pack)
        if packs:
            # A name that cannot be played here is refused now, while it can be corrected.
            await hosting.choose(self.services, interaction, packs)
        await hosting.open_lobby(self.services, interaction, chosen, packs)

    @split.autocomplete("pack")
    @suggested
    async def packs(self, interaction: discord.Interaction, typed: str) -> list[str]:
        guild, _ = place(interaction)
        return await self.services.library.complete(guild, typed, adult=is_adult(interaction))

    @app_commands.command(description="Describe your Split word, with a check for fouls first")
    @app_commands.describe(text="Your clue")
    @answered
    async def say(
        self, interaction: discord.Interaction, text: app_commands.Range[str, 1, _LONGEST_CLUE]
    ) -> None:
        action = self.find(interaction)
        table, game, by = action.table, action.table.game, action.by
        if not isinstance(game, state.Game):
            raise Refusal(Why.OTHER_GAME)
        await table.submit(Say(by, text))
        describer = game.describer(by.id) if isinstance(game, state.Match) else None
        colour = symbols([describer.colour] if describer and describer.colour else [])
        with speaking(self.services.language.of(table)):
            name, clue = wording.plain(by.name), wording.word(text)
            shown = wording.say("split.clue", colour=colour, name=name, clue=clue)
        answer = await interaction.response.send_message(shown, allowed_mentions=NO_PINGS)
        table.tell(Posted(by, text, answer.message_id))
