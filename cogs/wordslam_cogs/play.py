"""/slam, /card, /place and /guess."""

import discord
from discord import app_commands

from wordslam.delivery import permissions
from wordslam.games.refusal import Refusal
from wordslam.games.slam import actions as do
from wordslam.games.slam import notation, views
from wordslam.games.slam.settings import DEFAULT_PACKS, MAX_ROUNDS, Difficulty, Settings
from wordslam.packs import mixing
from wordslam.screens.layout import MENU_SIZE, board_line
from wordslam.screens.text import plain, say
from wordslam_cogs import hosting
from wordslam_cogs.base import GameCog, place
from wordslam_cogs.boundary import answered, whisper

_LONGEST_CHOICE = 100
_LONGEST_GUESS = 200
_LEVELS = [
    app_commands.Choice(name=f"{level}: {say(f'difficulty_help.{level}')}", value=level.value)
    for level in Difficulty
]


class Play(GameCog):
    @app_commands.command(description="Open a Word Slam lobby in this channel")
    @app_commands.describe(
        level="How hard the words are",
        rounds="How many words to play for",
        pack="Word packs, separated by commas",
        exact="Accept only the exact word, with no typos, plurals or synonyms",
    )
    @app_commands.choices(level=_LEVELS)
    @answered
    async def slam(
        self,
        interaction: discord.Interaction,
        level: str | None = None,
        rounds: app_commands.Range[int, 1, MAX_ROUNDS] | None = None,
        pack: str = "",
        exact: bool = False,
    ) -> None:
        packs = mixing.parse_names(pack) or DEFAULT_PACKS
        settings = Settings(Difficulty(level) if level else None, rounds, packs, exact)
        await hosting.open_lobby(self.services, interaction, settings)

    @slam.autocomplete("pack")
    async def packs(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        if interaction.guild is None or interaction.channel_id is None:
            return []
        venue = await hosting.venue_for(self.services.db, interaction.channel_id)
        return _choices(
            mixing.complete_names(typed, adult=permissions.is_adult(interaction.guild, venue))
        )

    @app_commands.command(description="Open your private cards")
    @answered
    async def card(self, interaction: discord.Interaction) -> None:
        await self.open_panel(interaction, *self.find(interaction))

    @app_commands.command(name="place", description="Add explanation cards to your board")
    @app_commands.describe(cards="Such as: yellow plant / food! (a slash starts a row, ! points)")
    @answered
    async def place_cards(self, interaction: discord.Interaction, cards: str) -> None:
        table, by = self.find(interaction)
        await table.submit(do.Place(by, cards))
        desks, view = self.services.courier.desks, views.for_player(table.game, by.id)
        if isinstance(view, views.DeskView) and desks.redraw(table, by.id):
            await whisper(interaction, say("desk.board", board=board_line(view.board)))
            await desks.keep_only_receipt(interaction, table)
        else:
            await desks.show(interaction, table)

    @place_cards.autocomplete("cards")
    async def cards(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        try:
            table, by = self.find(interaction)
        except Refusal:
            return []
        view = views.for_player(table.game, by.id)
        return (
            _choices(notation.complete(typed, view.deck))
            if isinstance(view, views.DeskView)
            else []
        )

    @app_commands.command(description="Guess the word, in your team's channel")
    @app_commands.describe(text="Your guess, or several separated by commas")
    @answered
    async def guess(self, interaction: discord.Interaction, text: str) -> None:
        table, by = self.find(interaction)
        await table.submit(do.Guess(by, place(interaction)[1], text))
        shown = say("done.guess", name=plain(by.name), guess=plain(text, _LONGEST_GUESS))
        await interaction.response.send_message(shown)


def _choices(suggestions: list[str]) -> list[app_commands.Choice[str]]:
    fitting = [text for text in suggestions if len(text) <= _LONGEST_CHOICE]
    return [app_commands.Choice(name=text, value=text) for text in fitting[:MENU_SIZE]]
