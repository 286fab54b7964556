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
from wordslam.steps import in_turns
from wordslam.tables.table import now
from wordslam_cogs import hosting, pack_choice
from wordslam_cogs.base import Action, Services, home_channel, is_adult, place


async def open_lobby(
    services: Services,
    interaction: discord.Interaction,
    length: Length,
    packs: tuple[str, ...] = (),
    earlier: Action | None = None,
) -> None:
    """Seat the caller as host, along with the players of an earlier game."""
    venue = Venue.one_channel(home_channel(interaction).id)
    returning = hosting.returning(earlier) if earlier else []
    roster = regroup(services.actor(interaction, venue), returning)
    so_far = earlier.table.game.language if earlier else None
    language = await _language(services, interaction, packs, so_far)
    lobby = Lobby(length, packs, language, venue=venue, roster=roster, touched=now())
    await hosting.open_lobby(services, interaction, lobby, earlier)


async def open_again(earlier: Action, shuffle: bool) -> None:
    game = earlier.table.game
    # After another game the evening is under way, and a classic game takes up to an hour.
    length, packs = (game.length, game.packs) if isinstance(game, Game) else (Length.QUICK, ())
    await open_lobby(earlier.services, earlier.interaction, length, packs, earlier)


async def join(action: Action, team: Team | None) -> None:
    await action.table.submit(Join(action.by))
    if not isinstance(action.table.game, Lobby):
        await action.services.panels.show(action.interaction, action.table)


async def start(action: Action) -> None:
    services, interaction, table = action.services, action.interaction, action.table
    # Only the command ends the writing, or a double tap on the lobby's button would skip it.
    if isinstance(game := table.game, Writing) and not interaction.message:
        await begin(action)
        return
    hosting.require_permissions(home_channel(interaction).guild, game.venue)
    language = await _language(services, interaction, game.packs, game.language)
    await table.submit(do.Start(action.by, language, secrets.randbits(63)))
    if table.game.roster.get(action.by.id):
        await services.panels.show(interaction, table)
    elif interaction.message:
        await interaction.response.defer()
    await hosting.unseat_departed(action)


async def begin(action: Action) -> None:
    await action.table.submit(do.Begin(action.by, await stock(action)))


async def stock(action: Action) -> list[Word]:
    """Words to fill with: the game's packs, then the classic one if those run out."""
    services, guild = action.services, action.table.guild_id
    if not isinstance(game := action.table.game, Writing):
        return []
    packs, words = [], []
    with suppress(Refusal):
        packs.append(await choose(services, action.interaction, pack_names(action)))
    packs.append(
        await services.library.choose(guild, [bundled.classic(game.language)], adult=False)
    )
    last_played = await services.tables.last_played(guild)
    for pack in packs:
        if pack.deck.language == game.language:
            shortlist = await in_turns(mixing.shortlist(pack, last_played))
            words += freshest(shortlist.words, last_played, Random())
    return words


async def choose(
    services: Services, interaction: discord.Interaction, names: Sequence[str]
) -> Pack:
    return await pack_choice.choose_pack(services, interaction, names, adult=is_adult(interaction))


async def choose_packs(action: Action, picked: Sequence[str]) -> None:
    offered = await pack_choice.packs_offered(action)
    names = pack_choice.packs_picked(picked, offered, action.table.game.language)
    pack = await choose(action.services, action.interaction, names)
    await action.table.submit(do.ChoosePacks(action.by, names, pack.deck.language))


def pack_names(action: Action) -> Sequence[str]:
    """The packs named in /split, or else the server's usual ones."""
    game, guild = action.table.game, action.table.guild_id
    return game.packs or pack_choice.default_packs(action.services, guild, game.language)


async def _language(
    services: Services, interaction: discord.Interaction, named: Sequence[str], so_far: str | None
) -> str:
    """That of the named packs, or else of the usual ones."""
    guild, _ = place(interaction)
    names = named or pack_choice.default_packs(services, guild, so_far)
    with suppress(Refusal):
        return await services.library.language(guild, names, adult=is_adult(interaction))
    return so_far or played_in(services.language(guild))
