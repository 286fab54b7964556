"""Games in a voice call's chat: seating the call, and telling the rules who is in it."""

from enum import StrEnum, auto

import discord
from discord.ext import commands

from wordslam.delivery import calls, members
from wordslam.errors import Refusal
from wordslam.games import rules, voice_call
from wordslam.games.moves import InCall, Join, PlaysOn
from wordslam.games.people import Actor
from wordslam.games.refusal import Why
from wordslam.screens import calls as screens
from wordslam.tables.table import Change, Table
from wordslam_cogs.base import Action, GameCog, Services
from wordslam_cogs.replies import reply_privately


class VoiceCallWhy(StrEnum):
    EMPTY_CALL = auto()
    NOT_IN_CALL = auto()


class Calls(GameCog):
    async def cog_load(self) -> None:
        self.services.tables.on_change.append(self._changed)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Players may have come and gone while the bot was away."""
        for table in self.services.tables:
            self._catch_up(table)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        for table in self.services.tables.running(guild.id):
            self._catch_up(table)

    @commands.Cog.listener()
    async def on_voice_state_update(
        self, member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        table = self.services.tables.seat_of(member.guild.id, member.id)
        if table is None or before.channel == after.channel:
            return
        call = calls.find(self.services.client, table.guild_id, table.game.venue.home)
        if call and call in (before.channel, after.channel):
            # A lobby in which nothing has happened yet does not know that they were in the call.
            table.tell(InCall(frozenset({*call.voice_states, member.id})))
            table.tell(InCall(frozenset(call.voice_states)))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Whoever presses something is there, even if the move is refused."""
        table = self.services.tables.seat_of(interaction.guild_id or 0, interaction.user.id)
        here = table and interaction.channel_id in table.game.venue.channels
        if table and here and table.game.roster.require(interaction.user.id).hung_up:
            table.tell(PlaysOn(interaction.user.id))

    def _changed(self, table: Table, change: Change) -> None:
        # Only a public change can seat somebody.
        if not change.chatter and change.only_seen_by is None:
            self._catch_up(table)

    def _catch_up(self, table: Table) -> None:
        game = table.game
        call = calls.find(self.services.client, table.guild_id, game.venue.home)
        if call and not game.ending:
            callers = frozenset(call.voice_states)
            if voice_call.with_callers(game.roster, callers) is not game.roster:
                table.tell(InCall(callers))


async def seat_the_call(action: Action) -> None:
    """Join for each who is in it and has no seat. Whoever asked is told who was left out."""
    services, interaction, table, by = action.services, action.interaction, action.table, action.by
    call = _call_to_seat(services, table, by)
    await interaction.response.defer()
    count, elsewhere, kept_out, full = 0, [], [], False
    # Whoever asked is first, so that a lobby without a host gets them, and a full one has them.
    for user in sorted(call.voice_states, key=lambda user: user != by.id):
        if table.game.roster.get(user) or not (member := await _person(call.guild, user)):
            continue
        if not rules.is_lobby(table.game):
            break
        actor = services.actor_of(member, call.permissions_for(member), table.game.venue)
        # Unlike their own Join, this must not take them out of a paused game.
        if services.tables.seat_of(table.guild_id, user) not in (None, table):
            elsewhere.append(actor.name)
            continue
        try:
            await table.submit(Join(actor))
            count += 1
        except Refusal as refusal:
            if full := refusal.why is Why.TABLE_FULL:
                break
            if refusal.why is Why.KICKED:
                kept_out.append(actor.name)
            elif refusal.why is not Why.ALREADY_SEATED:
                raise
    # Otherwise the lobby says it all.
    if elsewhere or kept_out or full or not count:
        told = screens.seated(count, elsewhere=elsewhere, kept_out=kept_out, full=full)
        await reply_privately(interaction, told)


def _call_to_seat(services: Services, table: Table, by: Actor) -> discord.VoiceChannel:
    game = table.game
    if not rules.is_lobby(game):
        raise Refusal(Why.GAME_OVER if game.ending else Why.ALREADY_STARTED)
    call = calls.find(services.client, table.guild_id, game.venue.home)
    if call is None or not call.voice_states:
        raise Refusal(VoiceCallWhy.EMPTY_CALL)
    if not (by.id in call.voice_states or game.roster.get(by.id) or game.roster.may_host(by)):
        raise Refusal(VoiceCallWhy.NOT_IN_CALL)
    return call


async def _person(guild: discord.Guild, user: int) -> discord.Member | None:
    """None for a bot. Our own client keeps no members, so it asks for each."""
    member = guild.get_member(user) or await members.fetch(guild, user)
    return member if member and not member.bot else None
