"""Opening a lobby, whatever the game."""

import secrets

import discord
from discord.utils import time_snowflake, utcnow
from msgspec.structs import replace

from wordslam.delivery import calls, members, permissions
from wordslam.delivery.channels import Home
from wordslam.errors import Refusal
from wordslam.games import attendance, voice_call
from wordslam.games.people import Seated
from wordslam.games.refusal import Why
from wordslam.games.rules import Game
from wordslam.games.venue import Venue
from wordslam.screens.text import lines, say
from wordslam.store import rooms
from wordslam.store.database import Database
from wordslam.tables.table import Table
from wordslam_cogs.base import Action, Services, home_channel
from wordslam_cogs.replies import reply_privately

_SNOWFLAKE_BITS_AFTER_TIME = 22


async def venue_for(db: Database, home: int) -> Venue:
    """Where a team game opened in this channel is played."""
    mapped = await rooms.mapped(db, home)
    return Venue(home, mapped, threads=not mapped)


def returning(earlier: Action) -> list[Seated]:
    """Who of an earlier game comes along: those who are there and free, unless an onlooker asks."""
    services, table, by = earlier.services, earlier.table, earlier.by
    roster = table.game.roster
    players = roster.players if roster.get(by.id) or roster.may_host(by) else ()
    if call := calls.find(services.client, table.guild_id, table.game.venue.home):
        callers = frozenset(call.voice_states)
        players = tuple(p for p in players if p.id == by.id or not voice_call.has_left(p, callers))
    return [
        replace(player, voice=None)
        for player in players
        if player.bot
        or not (player.is_erased or services.tables.seat_of(table.guild_id, player.id))
    ]


async def open_lobby(
    services: Services, interaction: discord.Interaction, lobby: Game, earlier: Action | None = None
) -> Table:
    """`earlier` is the game whose players have come along."""
    home = home_channel(interaction)
    if earlier:
        # The button may be that of an older game than the one in which somebody was kicked.
        await services.tables.recall_latest(home.guild.id, home.id)
        latest = services.tables.at(home.guild.id, home.id) or earlier.table
        kicked = latest.game.roster.hosting.kicked
        roster = attendance.continuing(
            lobby.roster, earlier.table.game.roster, earlier.by.id, kicked
        )
        lobby = replace(lobby, roster=roster)
    table = await open_table(services, home, lobby, interaction.id)
    if interaction.response.is_done():
        # It was deferred in private, so the lobby cannot be its answer.
        services.dispatcher.changed(table)
        if not interaction.message:
            await reply_privately(interaction, say("packs.opened"))
    else:
        await services.dispatcher.answer_with_lobby(interaction, table)
    await unseat_departed(Action(services, interaction, table))
    return table


def new_game_id() -> int:
    """For a game that no interaction opens. It tells the time, as an interaction's id does."""
    return time_snowflake(utcnow()) + secrets.randbits(_SNOWFLAKE_BITS_AFTER_TIME)


async def open_table(services: Services, home: Home, lobby: Game, game_id: int) -> Table:
    """The caller has it shown: as the answer to a command, or else as a message of its own."""
    require_permissions(home.guild, lobby.venue)
    return await services.tables.open(game_id, home.guild.id, lobby)


async def unseat_departed(action: Action) -> None:
    """Take out whoever has left the server. The caller evidently has not."""
    roster = action.table.game.roster
    everyone = {roster.host, *(player.id for player in roster.players)}
    await members.unseat_departed(action.services.client, action.table, everyone - {action.by.id})


def require_permissions(guild: discord.Guild, venue: Venue) -> None:
    if problems := permissions.problems(guild, venue):
        raise Refusal(Why.MISSING_PERMISSIONS, problems=lines(*problems))
