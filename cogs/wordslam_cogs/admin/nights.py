"""Tying scheduled events to channels. `wordslam_cogs.nights` opens their lobbies."""

from enum import StrEnum, auto

import discord
from discord import EntityType, EventStatus, app_commands, ui

from wordslam.delivery import channels, permissions
from wordslam.errors import Refusal
from wordslam.screens import nights as screens
from wordslam.screens.languages import spoken
from wordslam.screens.layout import NO_PINGS
from wordslam.screens.text import day_and_month, label, say
from wordslam.store import nights
from wordslam.store.due import Due
from wordslam.tables.table import now
from wordslam.words.folding import fold
from wordslam_cogs.base import GameCog, Press, home_channel, require_admin
from wordslam_cogs.error_handler import answered
from wordslam_cogs.replies import reply_privately
from wordslam_cogs.suggestions import suggested

# A suggestion has 100 characters, and the date follows.
_LONGEST_SUGGESTED = 80


class NightWhy(StrEnum):
    NO_EVENTS_INTENT = auto()
    UNKNOWN_EVENT = auto()
    TOO_MANY_NIGHTS = auto()
    CANNOT_POST_NIGHT = auto()
    NIGHT_IN_PRIVATE = auto()


class Nights(GameCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.services.on_press[screens.UNTIE] = self._untie

    @app_commands.command(description="Open a lobby whenever a scheduled event starts")
    @app_commands.describe(
        event="One of this server's events. Left out, the game nights are listed",
        channel="Where the lobby opens, if not here",
    )
    @answered
    async def night(
        self,
        interaction: discord.Interaction,
        event: str | None = None,
        channel: discord.TextChannel
        | discord.VoiceChannel
        | discord.StageChannel
        | discord.Thread
        | None = None,
    ) -> None:
        guild = _admins_server(interaction)
        if event is not None:
            await self._tie(event, channel or home_channel(interaction))
        saved = None if event is None else say("night.saved")
        await reply_privately(interaction, await self._listing(guild, saved))

    @night.autocomplete("event")
    @suggested
    async def events(self, interaction: discord.Interaction, typed: str) -> dict[str, str]:
        events = _upcoming(_admins_server(interaction))
        return {str(e.id): self._suggestion(e) for e in events if fold(typed) in fold(e.name)}

    def _suggestion(self, event: discord.ScheduledEvent) -> str:
        day = self.services.servers.local_time(event.guild_id, event.start_time).date()
        return f"{label(event.name, _LONGEST_SUGGESTED)} · {day_and_month(day)}"

    async def _tie(self, typed: str, home: channels.Home) -> None:
        guild, db = home.guild, self.services.db
        if not self.services.client.intents.guild_scheduled_events:
            raise Refusal(NightWhy.NO_EVENTS_INTENT)
        event = _named(guild, typed)
        if isinstance(home, discord.Thread):
            if home.is_private():
                # A ping would add everyone who is interested to the thread.
                raise Refusal(NightWhy.NIGHT_IN_PRIVATE)
            channels.remember(home)
        if not permissions.may_post(guild, home.id):
            raise Refusal(NightWhy.CANNOT_POST_NIGHT, channel=home.id)
        others = [tie for tie in await nights.in_force(db, guild.id) if tie.event_id != event.id]
        if len(others) >= screens.MOST_TIES:
            raise Refusal(NightWhy.TOO_MANY_NIGHTS, most=screens.MOST_TIES)
        await nights.tie(db, guild.id, event.id, home.id, event.name, spoken())
        # It may be under way already.
        await self.services.schedule.put(Due(nights.GAME_NIGHT, guild.id, now(), event.id))

    async def _untie(self, press: Press) -> None:
        guild = _admins_server(press.interaction)
        await nights.untie(self.services.db, guild.id, int(press.value))
        view = await self._listing(guild, say("night.untied"))
        await press.interaction.response.edit_message(view=view, allowed_mentions=NO_PINGS)

    async def _listing(self, guild: discord.Guild, news: str | None) -> ui.LayoutView:
        events = {event.id: event for event in _upcoming(guild)}
        listed = [
            _listed(guild, tie, events.get(tie.event_id))
            for tie in await nights.of_server(self.services.db, guild.id)
        ]
        hears = self.services.client.intents.guild_scheduled_events
        return screens.listing(listed[-screens.MOST_TIES :], news, hears_events=hears)


def _admins_server(interaction: discord.Interaction) -> discord.Guild:
    require_admin(interaction)
    permissions.require_bot_in_server(interaction)
    assert interaction.guild is not None
    return interaction.guild


def _upcoming(guild: discord.Guild) -> list[discord.ScheduledEvent]:
    """With those that are under way, the soonest first."""
    events = sorted(guild.scheduled_events, key=lambda event: event.start_time)
    return [e for e in events if e.status in (EventStatus.scheduled, EventStatus.active)]


def _named(guild: discord.Guild, typed: str) -> discord.ScheduledEvent:
    """By its id, as a suggestion sends it, or by a name that only one event has."""
    events, typed = _upcoming(guild), typed.strip()
    found = [event for event in events if str(event.id) == typed] or [
        event for event in events if event.name.casefold() == typed.casefold()
    ]
    if len(found) != 1:
        raise Refusal(NightWhy.UNKNOWN_EVENT)
    return found[0]


def _listed(
    guild: discord.Guild, tie: nights.Tie, event: discord.ScheduledEvent | None
) -> screens.Listed:
    # A thread that has been archived is not known here, and opens again with the lobby.
    known = channels.find(guild, tie.channel_id)
    return screens.Listed(
        tie._replace(title=event.name) if event else tie,
        starts=int(event.start_time.timestamp()) if event else None,
        is_on=bool(event and event.status is EventStatus.active),
        starts_by_hand=bool(event and event.entity_type is not EntityType.external),
        may_post=not known or permissions.may_post(guild, tie.channel_id),
    )
