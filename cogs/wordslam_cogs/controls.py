"""Buttons, menus and forms.

One listener routes them all by custom id. Unlike stored views it also reaches a form that was
opened before a restart, and it answers ids that it does not know.
"""

from collections.abc import Iterator, Mapping
from typing import Any, assert_never

import discord
from discord.ext import commands

from wordslam.delivery.panels.private_messages import Handle
from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.catalog import GAMES, entry_of
from wordslam.games.lifecycle import Gathering
from wordslam.games.people import Actor
from wordslam.games.refusal import Why
from wordslam.screens import common
from wordslam.screens.controls import PREFIX, CustomId, MoveControl, Pressed, Verb
from wordslam.screens.text import advice
from wordslam.screens.wrong_call import WrongCallVerb
from wordslam.tables.table import Table
from wordslam_cogs import wrong_call
from wordslam_cogs.base import GameCog, Press, place
from wordslam_cogs.calls import seat_the_call
from wordslam_cogs.error_handler import answered


class ControlRouter(GameCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType
        data: Mapping[str, Any] = interaction.data or {}
        ours = self.services.own_bot or data.get("custom_id", "").startswith(PREFIX)
        if ours and interaction.type in (kinds.component, kinds.modal_submit):
            await self._route(interaction)

    @answered
    async def _route(self, interaction: discord.Interaction) -> None:
        data: Mapping[str, Any] = interaction.data or {}
        if (control := CustomId.parse(data.get("custom_id", ""))) is None:
            raise Refusal(Why.STALE)
        press = Press(interaction, control, dict(_entries(data)))
        if not control.game and control.verb in self.services.on_press:
            await self.services.on_press[control.verb](press)
        elif table := await self.services.tables.recall(place(interaction)[0], control.game):
            async with self.services.dispatcher.answering(interaction, table):
                await self._answer(press, table)
        else:
            raise Refusal(Why.GAME_OVER)
        if not interaction.response.is_done():
            await interaction.response.defer()

    async def _answer(self, press: Press, table: Table) -> None:
        interaction = press.interaction
        try:
            await self._at_table(press, table)
        except Refusal as refusal:
            await self.services.answer_below_panel(interaction, table, advice(refusal))
        if press.control.detail == common.UNDER_MORE and not interaction.response.is_done():
            await interaction.response.defer()
            await self.services.panels.lines.clear(table, interaction.user.id)

    async def _at_table(self, press: Press, table: Table) -> None:
        handlers, verb = self.services.handlers(table), press.control.verb
        by = self.services.actor(press.interaction, table.game.venue)
        if control := handlers.controls.get(verb) or common.CONTROLS.get(verb):
            await self._make_move(press, table, by, control)
        elif verb in list(Verb):
            await self._shared(press, table, by, Verb(verb))
        elif verb in list(WrongCallVerb):
            await wrong_call.answer(self.services, press, table, by)
        else:
            await handlers.press(self.services, press, table, by)

    async def _make_move(self, press: Press, table: Table, by: Actor, control: MoveControl) -> None:
        interaction, pressed = press.interaction, Pressed(by, press.control.turn, press.value)
        in_private = interaction.message and interaction.message.flags.ephemeral
        if not (control.page or (in_private and press.control.detail != common.UNDER_MORE)):
            await table.submit(control.move(pressed))
            return
        page = control.page(pressed) if control.page else None
        try:
            await self.services.answer_with_panel(interaction, table, control.move(pressed), page)
        except Refusal:
            if press.entered:
                # A menu sends the same pick again only after its message has been redrawn.
                self.services.panels.redraw(table, by.id)
            raise

    async def _shared(self, press: Press, table: Table, by: Actor, verb: Verb) -> None:
        services, interaction = self.services, press.interaction
        match verb:
            case Verb.OPEN:
                await self.open_panel(interaction, table, by)
            case Verb.MORE:
                await self._more(press, table)
            case Verb.JOIN:
                await services.handlers(table).join(services, interaction, table, None)
                await self.open_lasting_panel(interaction, table, by)
            case Verb.SEAT_CALL:
                await seat_the_call(services, interaction, table, by)
            case Verb.START:
                await services.handlers(table).start(services, interaction, table)
            case Verb.RESUME:
                services.dispatcher.check_resumable(table)
                await table.submit(moves.Resume(by))
            case Verb.REMATCH | Verb.RESHUFFLE | Verb.SWITCH_GAME:
                await self._play_again(interaction, table, verb)
            case _:
                assert_never(verb)

    async def _more(self, press: Press, table: Table) -> None:
        if table.game.ending:
            raise Refusal(Why.GAME_OVER)
        status, line = self.services.dispatcher.screens(table).status(), Handle(press.interaction)
        await line.answer(common.more(table.id, status, press.control.detail), edit=False)
        await self.services.panels.lines.keep_only(table, line)

    async def _play_again(self, interaction: discord.Interaction, table: Table, verb: Verb) -> None:
        services = self.services
        current = services.tables.at(table.guild_id, table.game.venue.home)
        if current and isinstance(current.game, Gathering) and not current.game.ending:
            # Somebody else was first.
            roster, user = current.game.roster, interaction.user.id
            if user == roster.host or roster.get(user):
                raise Refusal(Why.LOBBY_OPEN)
            await services.handlers(current).join(services, interaction, current, None)
            return
        # A finale offers the next game in the list for a change.
        again = GAMES[(GAMES.index(entry_of(table.game)) + (verb is Verb.SWITCH_GAME)) % len(GAMES)]
        shuffle = verb is Verb.RESHUFFLE
        await services.games[again.name].open_again(services, interaction, table, shuffle)


def _entries(component: Mapping[str, Any]) -> Iterator[tuple[str, list[str]]]:
    if "values" in component:
        yield component["custom_id"], component["values"]
    elif "value" in component:
        yield component["custom_id"], [component["value"] or ""]
    for child in component.get("components") or filter(None, [component.get("component")]):
        yield from _entries(child)
