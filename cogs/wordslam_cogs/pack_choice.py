"""Which packs are played: a server's usual ones, or those that somebody has named."""

from collections.abc import Mapping, Sequence

import discord

from wordslam.clues.cards import Pack
from wordslam.clues.themes import Theme
from wordslam.delivery import permissions
from wordslam.packs import bundled
from wordslam.screens.languages import spoken
from wordslam_cogs.base import Action, Services, place
from wordslam_cogs.replies import acknowledge


def default_packs(
    services: Services, guild_id: int, language: str | None = None
) -> tuple[str, ...]:
    """An admin's, or else the classic one: in `language`, the server's, or else the caller's."""
    chosen = services.servers.chosen(guild_id).slam.packs
    return chosen or (bundled.classic(language or services.language(guild_id, spoken())),)


async def choose_pack(
    services: Services,
    interaction: discord.Interaction,
    names: Sequence[str],
    theme: Theme | None = None,
    *,
    adult: bool,
) -> Pack:
    """The named packs as one. If they are large, the interaction is deferred first."""
    guild, _ = place(interaction)
    if await services.library.is_large(guild, names):
        await acknowledge(interaction)
    return await services.library.choose(guild, names, theme, adult=adult)


async def packs_offered(action: Action) -> dict[str, str]:
    """Those that a lobby can choose from: the language of each, by its name."""
    adult = permissions.is_adult(action.interaction.guild, action.table.game.venue)
    summaries = await action.services.library.summaries(action.table.guild_id, adult=adult)
    return {summary.name: summary.language for summary in summaries}


def packs_picked(
    picked: Sequence[str], offered: Mapping[str, str], language: str | None
) -> tuple[str, ...]:
    """Ticking a pack of another language switches to it, without having to untick the others."""
    return tuple([name for name in picked if offered.get(name, language) != language] or picked)
