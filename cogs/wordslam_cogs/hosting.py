"""Opening, joining and starting a game, for commands and buttons alike."""

import secrets

import discord
from msgspec.structs import replace

from wordslam.delivery import permissions
from wordslam.games.refusal import Refusal, Why
from wordslam.games.slam.actions import Join, Start
from wordslam.games.slam.lobby import check_start
from wordslam.games.slam.roster import Roster, Seat, Team
from wordslam.games.slam.settings import Settings, Venue
from wordslam.games.slam.state import Lobby
from wordslam.packs import mixing
from wordslam.screens.text import advice, lines
from wordslam.store import games, rooms
from wordslam.store.database import Database
from wordslam.tables.table import Table, now
from wordslam_cogs.base import Services, actor, text_channel
from wordslam_cogs.boundary import whisper


async def venue_for(db: Database, home: int) -> Venue:
    mapped = await rooms.mapped(db, home)
    return Venue(home, mapped, threads=not mapped)


async def open_lobby(
    services: Services,
    interaction: discord.Interaction,
    settings: Settings,
    again: Roster | None = None,
) -> None:
    """Seat the caller as host, along with those of an earlier roster who are free."""
    home = text_channel(interaction)
    guild = home.guild
    venue = await venue_for(services.db, home.id)
    first_game = not await games.has_played(services.db, guild.id)
    mixing.choose(settings.packs, adult=permissions.is_adult(guild, venue))
    blocked = _missing_permissions(guild, venue)
    if blocked and not home.permissions_for(guild.me) >= permissions.TO_POST:
        raise blocked

    host = actor(interaction, venue)
    returning = tuple(
        replace(player, seat=Seat.PLAYING, passed_over=0)
        for player in (again.players if again else ())
        if not services.tables.seat_of(guild.id, player.id)
    )
    roster = Roster(host.id, returning)
    if not roster.get(host.id):
        _check_thread_access(interaction, venue)
        roster = roster.join(host)
    lobby = Lobby(venue, roster, settings, first_game, touched=now())
    table = await services.tables.open(interaction.id, guild.id, lobby)
    await services.courier.answer_with_lobby(interaction, table)
    if blocked:
        # Friends can gather while an admin sees to it.
        await whisper(interaction, advice(blocked))


async def rematch(services: Services, interaction: discord.Interaction, table: Table) -> None:
    current = services.tables.at(table.guild_id, table.game.venue.home)
    if current and isinstance(current.game, Lobby) and not current.game.ending:
        # Somebody else pressed it first.
        await join(services, interaction, current)
    else:
        roster = table.game.roster
        again = roster if roster.get(interaction.user.id) else None
        await open_lobby(services, interaction, table.game.settings, again)


async def join(
    services: Services, interaction: discord.Interaction, table: Table, team: Team | None = None
) -> None:
    _check_thread_access(interaction, table.game.venue)
    services.courier.readmit(table, interaction.user.id)
    await table.submit(Join(actor(interaction, table.game.venue), team))


async def start(services: Services, interaction: discord.Interaction, table: Table) -> None:
    venue = table.game.venue
    by = actor(interaction, venue)
    lobby = check_start(table.game, by)
    guild = text_channel(interaction).guild
    if blocked := _missing_permissions(guild, venue):
        raise blocked
    home = guild.get_channel(venue.home)
    assert isinstance(home, discord.TextChannel)
    pack = mixing.choose(lobby.settings.packs, adult=permissions.is_adult(guild, venue))
    if table in services.starting:
        raise Refusal(Why.ALREADY_STARTED)

    services.starting.add(table)
    try:
        await interaction.response.defer(ephemeral=True)
        last_played = await games.last_played(services.db, guild.id)
        threads = await services.courier.rooms.make_threads(home) if venue.threads else {}
        try:
            await table.submit(
                Start(by, threads or venue.rooms, pack, last_played, secrets.randbits(128))
            )
        except Exception:
            for thread in threads.values():
                await services.courier.rooms.give_back(thread)
            raise
    finally:
        services.starting.remove(table)


def _missing_permissions(guild: discord.Guild, venue: Venue) -> Refusal | None:
    problems = permissions.problems(guild, venue)
    return Refusal(Why.MISSING_PERMISSIONS, problems=lines(*problems)) if problems else None


def _check_thread_access(interaction: discord.Interaction, venue: Venue) -> None:
    if venue.threads and not interaction.permissions.send_messages_in_threads:
        raise Refusal(Why.CANNOT_USE_THREADS, channel=venue.home)
