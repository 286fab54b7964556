"""A server's language and defaults."""

import asyncio
from enum import StrEnum, auto
from typing import Literal, TypeAlias

import discord
from discord import app_commands
from msgspec.structs import replace

from wordslam import timezones
from wordslam.clues.cards import Pack
from wordslam.delivery import permissions, roles
from wordslam.errors import Refusal
from wordslam.games.daily.puzzle import has_enough_clues
from wordslam.games.slam.settings import MAX_ROUNDS, Difficulty
from wordslam.games.venue import Boards
from wordslam.packs import mixing
from wordslam.screens import server
from wordslam.screens.languages import spoken
from wordslam.steps import in_turns
from wordslam.store import nights
from wordslam.store.champion_roles import CHAMPION_ROLE
from wordslam.store.due import Due
from wordslam.store.morning_posts import MORNING_POST
from wordslam.store.servers import Chosen
from wordslam.tables.table import now
from wordslam_cogs.base import LANGUAGE_CHOICES, GameCog, place, require_admin
from wordslam_cogs.error_handler import answered
from wordslam_cogs.pack_choice import choose_pack
from wordslam_cogs.replies import reply_privately
from wordslam_cogs.slam.commands import LEVELS
from wordslam_cogs.slam.hosting import default_settings
from wordslam_cogs.suggestions import suggested

_Reset: TypeAlias = Literal[
    "all",
    "language",
    "level",
    "rounds",
    "pack",
    "exact",
    "boards",
    "host-role",
    "daily-channel",
    "timezone",
    "champion-role",
    "own-words",
]


class SettingsWhy(StrEnum):
    ADULT_DEFAULT = auto()
    NO_PACK_NAMED = auto()
    UNKNOWN_TIMEZONE = auto()
    CANNOT_POST_DAILY = auto()


class ServerSettings(GameCog):
    @app_commands.command(description="Show or change this server's language and defaults")
    @app_commands.describe(
        language="The language of public messages",
        level="The usual level",
        rounds="The usual number of rounds",
        pack="The usual word packs, separated by commas",
        exact="Whether only the exact word usually counts",
        boards="Where teams usually see their cards: in a channel each, or in private",
        host_role="A role whose members can do in any game all that its host can",
        daily_channel="The channel for each morning's post about the daily words",
        timezone="Where the day turns over for the daily words, such as Europe/Berlin",
        champion_role="A role that goes to last week's best player each Monday",
        own_words="Whether members may play words of their own",
        reset="Put one setting, or all, back to how it began",
    )
    @app_commands.rename(
        host_role="host-role",
        daily_channel="daily-channel",
        champion_role="champion-role",
        own_words="own-words",
    )
    @app_commands.choices(language=LANGUAGE_CHOICES, level=LEVELS)
    @answered
    async def settings(
        self,
        interaction: discord.Interaction,
        language: str | None = None,
        level: str | None = None,
        rounds: app_commands.Range[int, 1, MAX_ROUNDS] | None = None,
        pack: str | None = None,
        exact: bool | None = None,
        boards: Literal["channels", "private"] | None = None,
        host_role: discord.Role | None = None,
        daily_channel: discord.TextChannel | None = None,
        timezone: str | None = None,
        champion_role: discord.Role | None = None,
        own_words: Literal["on", "off"] | None = None,
        reset: _Reset | None = None,
    ) -> None:
        guild = require_admin(interaction)
        servers = self.services.servers
        packs, few_clues = mixing.parse_names(pack or ""), False
        if pack is not None:
            mixed = await self._playable_anywhere(interaction, packs)
            few_clues = not await in_turns(has_enough_clues(mixed))
        zone = timezone and await asyncio.to_thread(timezones.find, timezone, spoken())
        if timezone and not zone:
            raise Refusal(SettingsWhy.UNKNOWN_TIMEZONE)
        if daily_channel and not _may_post(interaction.guild, daily_channel.id):
            raise Refusal(SettingsWhy.CANNOT_POST_DAILY, channel=daily_channel.id)
        if champion_role:
            assert isinstance(interaction.user, discord.Member)
            if why := roles.unfit_for(interaction.user, champion_role):
                raise Refusal(why)
        before = servers.chosen(guild)

        def kept(setting: _Reset) -> Chosen:
            return Chosen() if reset in ("all", setting) else before

        chosen = Chosen(
            language=language or kept("language").language,
            slam=replace(
                kept("all").slam,
                difficulty=Difficulty(level) if level else kept("level").slam.difficulty,
                rounds=rounds or kept("rounds").slam.rounds,
                packs=packs or kept("pack").slam.packs,
                exact=kept("exact").slam.exact if exact is None else exact,
            ),
            host_role=host_role.id if host_role else kept("host-role").host_role,
            boards=Boards(boards) if boards else kept("boards").boards,
            daily_channel=daily_channel.id
            if daily_channel
            else kept("daily-channel").daily_channel,
            timezone=zone or kept("timezone").timezone,
            champion_role=champion_role.id
            if champion_role
            else kept("champion-role").champion_role,
            own_words=own_words == "on" if own_words else kept("own-words").own_words,
        )
        if chosen != before:
            await self._save(guild, before, chosen)
        view = server.settings(
            chosen,
            self.services.language(guild, spoken()),
            default_settings(self.services, guild).packs,
            servers.local_time(guild, discord.utils.utcnow()),
            await nights.of_server(self.services.db, guild),
            saved=chosen != before,
            cannot_post=not _may_post(interaction.guild, chosen.daily_channel),
            few_clues=few_clues,
            unfit_role=_unfit(interaction.guild, chosen.champion_role),
        )
        await reply_privately(interaction, view)

    @settings.autocomplete("pack")
    @suggested
    async def default_packs(self, interaction: discord.Interaction, typed: str) -> list[str]:
        return await self.services.library.complete(place(interaction)[0], typed, adult=False)

    @settings.autocomplete("timezone")
    @suggested
    async def zones(self, interaction: discord.Interaction, typed: str) -> dict[str, str]:
        return await asyncio.to_thread(timezones.suggest, typed, spoken(), discord.utils.utcnow())

    async def _save(self, guild: int, before: Chosen, chosen: Chosen) -> None:
        """And bring up to date whatever depends on a setting that has changed."""
        services = self.services
        if chosen.timezone != before.timezone:
            await services.daily.note_new_zone(guild, chosen.timezone)
        due = []
        if (chosen.daily_channel, chosen.timezone) != (before.daily_channel, before.timezone):
            due.append(Due(MORNING_POST, guild, now()))
        if chosen.champion_role != before.champion_role:
            due.append(Due(CHAMPION_ROLE, guild, now()))
        await services.servers.choose(guild, chosen, *due)
        services.schedule.wake()
        if chosen.language != before.language:
            for table in services.tables.running(guild):
                services.dispatcher.changed(table)

    async def _playable_anywhere(
        self, interaction: discord.Interaction, names: tuple[str, ...]
    ) -> Pack:
        if not names:
            raise Refusal(SettingsWhy.NO_PACK_NAMED)
        if (pack := await choose_pack(self.services, interaction, names, adult=True)).adult:
            raise Refusal(SettingsWhy.ADULT_DEFAULT)
        return pack


def _may_post(guild: discord.Guild | None, channel: int | None) -> bool:
    return guild is None or channel is None or permissions.may_post(guild, channel)


def _unfit(guild: discord.Guild | None, role: int | None) -> roles.Unfit | None:
    return roles.unfit(guild.get_role(role)) if guild and role else None
