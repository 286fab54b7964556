"""Opening, joining and starting Split, for commands and buttons alike."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from random import Random

import discord

from wordslam.clues.cards import Pack, Word, freshest
from wordslam.errors import Refusal
from wordslam.games.moves import Join
from wordslam.games.split import moves as do
from wordslam.games.split.lobby import regroup
from wordslam.games.split.settings import Length
from wordslam.games.split.state import Game, Lobby, Writing
from wordslam.games.venue import Team, Venue
from wordslam.languages import played_in
from wordslam.packs import bundled, mixing
from wordslam.screens.split import lobby as lobby_screens
from wordslam.steps import in_turns
from wordslam.tables.table import Table, now
from wordslam_cogs import hosting, pack_choice
from wordslam_cogs.base import Services, home_channel, is_adult, place


async def open_lobby(
    services: Services,
    interaction: discord.Interaction,
    length: Length,
    packs: tuple[str, ...] = (),
    earlier: Table | None = None,
) -> None:
    """Seat the caller as host, along with the players of an earlier game."""
    venue = Venue.one_channel(home_channel(interaction).id)
    roster = regroup(
        services.actor(interaction, venue), hosting.returning(services, interaction, earlier)
    )
    language = await _language(
        services, interaction, packs, earlier.game.language if earlier else None
    )
    await hosting.open_lobby(
        services,
        interaction,
        Lobby(length, packs, language, venue=venue, roster=roster, touched=now()),
        earlier,
    )


async def open_again(
    services: Services, interaction: discord.Interaction, earlier: Table, shuffle: bool
) -> None:
    if isinstance(game := earlier.game, Game):
        await open_lobby(services, interaction, game.length, game.packs, earlier)
    else:
        # After another game the evening is under way, and a classic game takes up to an hour.
        await open_lobby(services, interaction, Length.QUICK, earlier=earlier)


async def join(
    services: Services, interaction: discord.Interaction, table: Table, team: Team | None
) -> None:
    await table.submit(Join(services.actor(interaction, table.game.venue)))
    if not isinstance(table.game, Lobby):
        await services.panels.show(interaction, table)


async def start(services: Services, interaction: discord.Interaction, table: Table) -> None:
    # Only the command ends the writing, or a double tap on the lobby's button would skip it.
    if isinstance(table.game, Writing) and not interaction.message:
        await begin(services, interaction, table)
        return
    venue = table.game.venue
    by = services.actor(interaction, venue)
    if blocked := hosting.missing_permissions(home_channel(interaction).guild, venue):
        raise blocked
    language = await _language(services, interaction, table.game.packs, table.game.language)
    await table.submit(do.Start(by, language, secrets.randbits(63)))
    if table.game.roster.get(by.id):
        await services.panels.show(interaction, table)
    elif interaction.message:
        await interaction.response.defer()
    await hosting.unseat_departed(services, interaction, table)


async def begin(services: Services, interaction: discord.Interaction, table: Table) -> None:
    by = services.actor(interaction, table.game.venue)
    await table.submit(do.Begin(by, await stock(services, interaction, table)))


async def stock(services: Services, interaction: discord.Interaction, table: Table) -> list[Word]:
    """Words to fill with: the game's packs, then the classic one if those run out."""
    if not isinstance(game := table.game, Writing):
        return []
    packs = (
        await _pack(services, interaction, table),
        await services.library.choose(
            table.guild_id, [bundled.classic(game.language)], adult=False
        ),
    )
    last_played = await services.tables.last_played(table.guild_id)
    words = []
    for pack in packs:
        if pack and pack.deck.language == game.language:
            shortlist = await in_turns(mixing.shortlist(pack, last_played))
            words += freshest(shortlist.words, last_played, Random())
    return words


async def choose(
    services: Services, interaction: discord.Interaction, names: Sequence[str]
) -> Pack:
    return await pack_choice.choose_pack(services, interaction, names, adult=is_adult(interaction))


async def settings_form(
    services: Services, interaction: discord.Interaction, table: Table
) -> discord.ui.Modal:
    offered = await pack_choice.packs_offered(services, table)
    return lobby_screens.settings_form(
        table.id, _pack_names(services, table), offered, interaction.id
    )


async def choose_packs(
    services: Services, interaction: discord.Interaction, table: Table, picked: Sequence[str]
) -> None:
    offered = await pack_choice.packs_offered(services, table)
    names = pack_choice.packs_picked(picked, offered, table.game.language)
    pack = await choose(services, interaction, names)
    by = services.actor(interaction, table.game.venue)
    await table.submit(do.ChoosePacks(by, names, pack.deck.language))


async def _language(
    services: Services, interaction: discord.Interaction, named: Sequence[str], so_far: str | None
) -> str:
    """That of the named packs, or else of the usual ones."""
    guild, _ = place(interaction)
    names = named or pack_choice.default_packs(services, guild, so_far)
    with suppress(Refusal):
        return await services.library.language(guild, names, adult=is_adult(interaction))
    return so_far or played_in(services.language(guild))


def _pack_names(services: Services, table: Table) -> Sequence[str]:
    """The packs named in /split, or else the server's usual ones."""
    game = table.game
    return game.packs or pack_choice.default_packs(services, table.guild_id, game.language)


async def _pack(services: Services, interaction: discord.Interaction, table: Table) -> Pack | None:
    """None if the game's packs cannot be had."""
    with suppress(Refusal):
        return await choose(services, interaction, _pack_names(services, table))
    return None
