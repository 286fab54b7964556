"""/slam, /dropin and /place."""

from functools import partial
from typing import Literal

import discord
from discord import app_commands

from wordslam.clues import edits, typed_text
from wordslam.clues.guesser import Skill
from wordslam.clues.themes import Theme
from wordslam.delivery import permissions
from wordslam.errors import Refusal
from wordslam.games.left import Draft
from wordslam.games.slam import moves as do
from wordslam.games.slam import panel_views
from wordslam.games.slam.bot_seats import MOST_BOTS
from wordslam.games.slam.formats import Format
from wordslam.games.slam.settings import MAX_ROUNDS, Difficulty, Settings
from wordslam.games.slam.state import Match
from wordslam.games.venue import Boards
from wordslam.packs import mixing
from wordslam.screens.slam import desk
from wordslam.screens.slam.controls import CONTROLS
from wordslam.screens.text import advice, say
from wordslam.tables.table import Change, Table
from wordslam_cogs.base import GameCog, Handlers, place
from wordslam_cogs.error_handler import answered
from wordslam_cogs.hosting import venue_for
from wordslam_cogs.left import making
from wordslam_cogs.slam import hosting, keeping, presses, runs
from wordslam_cogs.suggestions import suggested

LEVELS = [
    app_commands.Choice(name=f"{level}: {say(f'difficulty_help.{level}')}", value=level.value)
    for level in Difficulty
]
RUN_LEVELS = [
    app_commands.Choice(name=f"{level}: {say(f'run_level.{level}')}", value=level.value)
    for level in Difficulty
    if level is not Difficulty.MIXED
]
THEMES = [app_commands.Choice(name=say(f"theme.{theme}"), value=theme.value) for theme in Theme]


class Slam(GameCog):
    async def cog_load(self) -> None:
        self.services.games["slam"] = Handlers(
            CONTROLS, presses.answer, hosting.join, hosting.start, hosting.open_again
        )
        self._ended = self.workers(partial(keeping.note_clues, self.services.db))
        self.services.tables.on_change.append(self._note_end)

    def _note_end(self, table: Table, change: Change) -> None:
        if table.game.ending:
            self._ended.schedule(table)

    @app_commands.command(description="Open a Word Slam lobby in this channel")
    @app_commands.describe(
        level="How hard the words are",
        rounds="How many words to play for",
        pack="Word packs, separated by commas",
        theme="Play only words about one topic",
        exact="Accept only the exact word, with no typos, plurals or synonyms",
        boards="Where teams see their cards: in team channels, or in private in this one",
        bots="How many bot players to seat",
        skill="How quick the bots are, and how much they know",
    )
    @app_commands.choices(level=LEVELS, theme=THEMES)
    @answered
    async def slam(
        self,
        interaction: discord.Interaction,
        level: str | None = None,
        rounds: app_commands.Range[int, 1, MAX_ROUNDS] | None = None,
        pack: str = "",
        theme: str | None = None,
        exact: bool | None = None,
        boards: Literal["channels", "private"] | None = None,
        bots: app_commands.Range[int, 0, MOST_BOTS] = 0,
        skill: Literal["gentle", "normal", "sharp"] = "normal",
    ) -> None:
        usual = hosting.default_settings(self.services, place(interaction)[0])
        settings = Settings(
            Difficulty(level) if level else usual.difficulty,
            rounds or usual.rounds,
            mixing.parse_names(pack) or usual.packs,
            usual.exact if exact is None else exact,
            Boards(boards) if boards else usual.boards,
            Skill(skill),
            Theme(theme) if theme else None,
        )
        await hosting.open_lobby(self.services, interaction, settings, bots=bots)

    @app_commands.command(description="Start a run of words that anyone here can guess")
    @app_commands.describe(
        level="How hard the first words are",
        pack="Word packs, separated by commas",
        theme="Play only words about one topic",
        lead="Who lays the cards: the bot, or you for your viewers",
    )
    @app_commands.choices(level=RUN_LEVELS, theme=THEMES)
    @answered
    async def dropin(
        self,
        interaction: discord.Interaction,
        level: str | None = None,
        pack: str = "",
        theme: str | None = None,
        lead: Literal["bot", "me"] = "bot",
    ) -> None:
        usual = hosting.default_settings(self.services, place(interaction)[0])
        settings = Settings(
            Difficulty(level) if level else None,
            packs=mixing.parse_names(pack) or usual.packs,
            exact=usual.exact,
            theme=Theme(theme) if theme else None,
        )
        format = Format.DROPIN if lead == "bot" else Format.DROPIN_LED
        await runs.start(self.services, interaction, format, settings)

    @slam.autocomplete("pack")
    @dropin.autocomplete("pack")
    @suggested
    async def packs(self, interaction: discord.Interaction, typed: str) -> list[str]:
        guild, channel = place(interaction)
        venue = await venue_for(self.services.db, channel)
        adult = permissions.is_adult(interaction.guild, venue)
        return await self.services.library.complete(guild, typed, adult=adult)

    @app_commands.command(name="place", description="Add explanation cards to your board")
    @app_commands.describe(cards="Such as: yellow plant / food! (a slash starts a row, ! points)")
    @answered
    async def place_cards(self, interaction: discord.Interaction, cards: str) -> None:
        if await self._draft(interaction):
            await making.place_cards(self.services, interaction, cards)
            return
        action, panels = self.find_desk(interaction), self.services.panels
        table, by = action.table, action.by
        before = panel_views.for_player(hosting.game_at(table), by.id)
        try:
            await table.submit(do.Arrange(by, edits.Place(cards)))
        except Refusal as refusal:
            await action.answer_below_panel(advice(refusal))
            return
        view = panel_views.for_player(hosting.game_at(table), by.id)
        if not (isinstance(view, panel_views.DeskView) and panels.redraw(table, by.id)):
            await panels.show(interaction, table, replace=True)
        elif (
            isinstance(before, panel_views.DeskView)
            and before.cards.board != view.cards.board
            and panels.is_just_above(interaction, table)
            and not interaction.response.is_done()
        ):
            # The desk shows what was laid, and any answer would push its word off a phone's screen.
            await interaction.response.defer(ephemeral=True)
            await interaction.delete_original_response()
            await panels.lines.clear(table, by.id)
        else:
            await action.answer_below_panel(desk.of(table.id, view).receipt())

    @place_cards.autocomplete("cards")
    @suggested
    async def cards(self, interaction: discord.Interaction, typed: str) -> list[str]:
        if draft := await self._draft(interaction):
            return typed_text.complete(typed, draft.deck, draft.word)
        game = hosting.game_at(self.find_desk(interaction).table)
        view = panel_views.for_player(game, interaction.user.id)
        if isinstance(view, panel_views.DeskView):
            return typed_text.complete(typed, view.deck, view.secret)
        return []

    async def _draft(self, interaction: discord.Interaction) -> Draft | None:
        """The caller's clue to leave, unless they are leading a round, which comes first."""
        seat = self.services.tables.seat_of(place(interaction)[0], interaction.user.id)
        leaders = seat.game.roster.leaders if seat and isinstance(seat.game, Match) else []
        if any(leader.id == interaction.user.id for leader in leaders):
            return None
        return await making.draft_of(self.services, interaction)
