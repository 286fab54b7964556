"""A server's language and defaults."""

from enum import StrEnum, auto
from typing import Literal

import discord
from discord import app_commands

from wordslam.games.refusal import Refusal
from wordslam.games.slam.settings import MAX_ROUNDS, Difficulty, Settings
from wordslam.packs import mixing
from wordslam.screens import server
from wordslam.screens.languages import LANGUAGES, locale
from wordslam.store.servers import Chosen
from wordslam_cogs.base import GameCog, choices, place, require_admin
from wordslam_cogs.error_handler import answered
from wordslam_cogs.slam.commands import LEVELS as LEVELS
from wordslam_cogs.slam.hosting import default_settings

# Each by its own name, so that an admin finds theirs whatever is set.
_LANGUAGES = [
    app_commands.Choice(name=locale(code)["server"][code], value=code) for code in LANGUAGES
]


class Why(StrEnum):
    ADULT_DEFAULT = auto()
    NO_PACK_NAMED = auto()


class ServerSettings(GameCog):
    @app_commands.command(description="Show or change this server's language and defaults")
    @app_commands.describe(
        language="The language of public messages",
        level="The usual level",
        rounds="The usual number of rounds",
        pack="The usual word packs, separated by commas",
        exact="Whether only the exact word usually counts",
        reset="Put one setting, or all, back to how it began",
    )
    @app_commands.choices(language=_LANGUAGES, level=LEVELS)
    @answered
    async def settings(
        self,
        interaction: discord.Interaction,
        language: str | None = None,
        level: str | None = None,
        rounds: app_commands.Range[int, 1, MAX_ROUNDS] | None = None,
        pack: str | None = None,
        exact: bool | None = None,
        reset: Literal["all", "language", "level", "rounds", "pack", "exact"] | None = None,
    ) -> None:
        require_admin(interaction)
        guild, _ = place(interaction)
        servers, dispatcher = self.services.servers, self.services.dispatcher
        packs = () if pack is None else await self._playable_anywhere(guild, pack)
        before, spoken = servers.chosen(guild), dispatcher.language(guild)

        def kept(setting: str) -> Chosen:
            return Chosen() if reset in ("all", setting) else before

        chosen = Chosen(
            language or kept("language").language,
            Settings(
                Difficulty(level) if level else kept("level").slam.difficulty,
                rounds or kept("rounds").slam.rounds,
                packs or kept("pack").slam.packs,
                kept("exact").slam.exact if exact is None else exact,
            ),
        )
        if chosen != before:
            await servers.choose(guild, chosen)
        if dispatcher.language(guild) != spoken:
            for table in self.services.tables.running(guild):
                dispatcher.changed(table)
        view = server.settings(
            dispatcher.language(guild),
            default_settings(self.services, guild),
            own_language=bool(chosen.language),
            own_packs=bool(chosen.slam.packs),
            saved=chosen != before,
        )
        await interaction.response.send_message(view=view, ephemeral=True)

    @settings.autocomplete("pack")
    async def default_packs(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return choices(
            await self.services.library.complete(place(interaction)[0], typed, adult=False)
        )

    async def _playable_anywhere(self, guild: int, typed: str) -> tuple[str, ...]:
        if not (names := mixing.parse_names(typed)):
            raise Refusal(Why.NO_PACK_NAMED)
        if (await self.services.library.choose(guild, names, adult=True)).adult:
            raise Refusal(Why.ADULT_DEFAULT)
        return names
