"""What every cog works with, and how an interaction finds its game."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.ext import commands
from msgspec import Struct

from wordslam.delivery import channels, permissions
from wordslam.delivery.dispatcher import Dispatcher
from wordslam.delivery.limits.requester import Requester
from wordslam.delivery.members import name_of
from wordslam.delivery.panels.panels import Panels
from wordslam.delivery.panels.private_messages import Handle
from wordslam.delivery.rooms.rooms import Rooms
from wordslam.delivery.schedule import Schedule
from wordslam.delivery.server_language import ServerLanguage
from wordslam.delivery.workers import K, Workers
from wordslam.errors import Refusal
from wordslam.games.catalog import entry_of
from wordslam.games.moves import Look, Move
from wordslam.games.people import Actor
from wordslam.games.refusal import Why
from wordslam.games.venue import Team, Venue
from wordslam.languages import LANGUAGES, own_name
from wordslam.locks import Locks
from wordslam.packs import bundled
from wordslam.packs.library import Library
from wordslam.screens.controls import CustomId, MoveControls
from wordslam.screens.interface import screens_of
from wordslam.store.daily import DailyWords
from wordslam.store.database import Database
from wordslam.store.servers import Servers
from wordslam.tables.registry import Tables
from wordslam.tables.table import Table
from wordslam_cogs.replies import reply_privately

# Each by its own name, so that an admin finds theirs whatever is set.
LANGUAGE_CHOICES = [app_commands.Choice(name=own_name(code), value=code) for code in LANGUAGES]


class Press(Struct, frozen=True):
    """A button pressed, a menu used or a form sent."""

    interaction: discord.Interaction
    control: CustomId
    entered: dict[str, list[str]]
    """What was picked or typed, by the custom id of its menu or field."""

    @property
    def value(self) -> str:
        """The one thing picked or typed, or else the button's detail."""
        return next(
            (value for values in self.entered.values() for value in values), self.control.detail
        )


OnPress: TypeAlias = Callable[[Press], Awaitable[None]]


@dataclass(frozen=True)
class Services:
    db: Database
    tables: Tables
    dispatcher: Dispatcher
    panels: Panels
    rooms: Rooms
    requester: Requester
    language: ServerLanguage
    servers: Servers
    library: Library
    daily: DailyWords
    schedule: Schedule
    client: discord.Client
    starting: set[Table] = field(default_factory=set)
    """Threads take a moment to make, in which Start can be pressed again."""
    player_locks: Locks = field(default_factory=Locks)
    """A player's moves outside games take turns, so that two at once cannot share one try."""
    server_locks: Locks = field(default_factory=Locks)
    """For what a server does one at a time, such as drawing its daily words or a self-test."""
    on_press: dict[str, OnPress] = field(default_factory=dict)
    """Who answers the controls that belong to no game, by verb."""
    games: dict[str, "Handlers"] = field(default_factory=dict)
    """By their names in the catalog."""
    shown_guesses: deque[tuple[int, int]] = field(default_factory=lambda: deque(maxlen=2000))
    """The latest answers to /guess, each as its message's id and the command's."""
    own_bot: bool = True
    """False in somebody else's bot, where a control that is not ours is left to that bot."""

    def actor(self, interaction: discord.Interaction, venue: Venue) -> Actor:
        """The caller, as the rules of a game played there know them."""
        return self.actor_of(interaction.user, interaction.permissions, venue)

    def actor_of(
        self, user: discord.User | discord.Member, may: discord.Permissions, venue: Venue
    ) -> Actor:
        has_host_role = isinstance(user, discord.Member) and any(
            role.id == self.servers.chosen(user.guild.id).host_role for role in user.roles
        )
        return Actor(
            user.id,
            name_of(user),
            moderator=may.manage_guild or may.manage_messages or has_host_role,
            sees_both=may.administrator or (venue.threads and may.manage_threads),
            username=user.name,
        )


class Action(Struct, frozen=True):
    """A command or a press that is meant for a game."""

    services: Services
    interaction: discord.Interaction
    table: Table

    @property
    def by(self) -> Actor:
        return self.services.actor(self.interaction, self.table.game.venue)

    @property
    def handlers(self) -> "Handlers":
        return self.services.games[entry_of(self.table.game).name]

    async def answer_with_panel(self, move: Move, page: str | None = None) -> None:
        with self.services.panels.answering(self.table, move.by.id):
            await self.table.submit(move)
            await self.services.panels.show(self.interaction, self.table, page)

    async def answer_below_panel(self, text: str) -> None:
        """Answer with a private line, which takes the place of the previous one."""
        # The first answer to a deferred press is the message pressed, which must not be deleted.
        is_first_answer = not self.interaction.response.is_done()
        await reply_privately(self.interaction, text)
        if is_first_answer:
            await self.services.panels.lines.keep_only(self.table, Handle(self.interaction))

    async def open_panel(self) -> None:
        await self.answer_with_panel(Look(self.by))
        self.services.dispatcher.readmit(self.table, self.by.id)

    async def join(self, team: Team | None = None) -> Team | None:
        """A late joiner is answered with their panel, if they need one to see their board."""
        side = await self.handlers.join(self, team)
        is_answered = self.interaction.response.is_done()
        if not is_answered and screens_of(self.table).panel(self.by.id).upkeep:
            await self.open_panel()
        return side


class Handlers(Struct, frozen=True):
    """What the commands and controls that all games share leave to each game."""

    controls: MoveControls
    press: Callable[[Action, Press], Awaitable[None]]
    """Answers the game's controls that take more than a move."""
    join: Callable[[Action, Team | None], Awaitable[Team | None]]
    """Takes the team that was asked for, and gives the one that the player is on."""
    start: Callable[[Action], Awaitable[None]]
    open_again: Callable[[Action, bool], Awaitable[None]]
    """For the players of a finished game of any kind. Takes whether to shuffle the teams."""


class GameCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services
        self._workers: list[Workers[Any]] = []

    def workers(self, job: Callable[[K], Awaitable[float | None]]) -> Workers[K]:
        """Background work that ends with the cog."""
        self._workers.append(workers := Workers(job))
        return workers

    async def cog_unload(self) -> None:
        await asyncio.gather(*(workers.close() for workers in self._workers))

    def find_desk(self, interaction: discord.Interaction) -> Action:
        """As `find`, for the commands that some leaders may use in any channel.

        Not with words for adults, as that channel may not be age-restricted.
        """
        seat = self.services.tables.seat_of(place(interaction)[0], interaction.user.id)
        anywhere = seat and seat.game.roster.rules.has_desk_anywhere()
        if seat and anywhere and not bundled.any_adult(seat.game.packs):
            return Action(self.services, interaction, seat)
        return self.find(interaction)

    def find(self, interaction: discord.Interaction) -> Action:
        """The command, as meant for the game of its channel."""
        guild, channel = place(interaction)
        table = self.services.tables.at(guild, channel)
        seat = self.services.tables.seat_of(guild, interaction.user.id)
        if seat and (table is None or table.game.ending):
            raise Refusal(Why.GAME_ELSEWHERE, channel=seat.game.venue.home)
        if table is None:
            raise Refusal(Why.NO_GAME)
        return Action(self.services, interaction, table)


def place(interaction: discord.Interaction) -> tuple[int, int]:
    """The ids of its server and its channel."""
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal(Why.WRONG_CHANNEL_TYPE)
    return interaction.guild_id, interaction.channel_id


def home_channel(interaction: discord.Interaction) -> channels.Home:
    """Where a game would be opened: a channel of any kind with a chat, or a thread."""
    permissions.require_bot_in_server(interaction)
    return channels.home_of(interaction)


def may_write(interaction: discord.Interaction) -> bool:
    may, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    return may.send_messages_in_threads if in_thread else may.send_messages


def is_adult(interaction: discord.Interaction) -> bool:
    """Whether its channel is age-restricted."""
    if isinstance(interaction.channel, discord.Thread):
        channels.remember(interaction.channel)
    return permissions.is_age_restricted(interaction.guild, place(interaction)[1])


def require_admin(interaction: discord.Interaction) -> int:
    """Gives the id of the server that they may manage."""
    # A server can override a command's default permissions, so they are checked again.
    if not interaction.permissions.manage_guild:
        raise Refusal(Why.NOT_ADMIN)
    return place(interaction)[0]
