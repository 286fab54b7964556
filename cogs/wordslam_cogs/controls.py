"""Buttons, menus and forms.

One listener routes them all by custom id. Unlike stored views it also reaches a form that was
opened before a restart, and it answers ids that it does not know.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import discord
from discord.ext import commands

from wordslam.games import moves
from wordslam.games.refusal import Refusal, Why
from wordslam.screens.controls import Control, Verb
from wordslam.tables.table import Table
from wordslam_cogs import either
from wordslam_cogs.base import GameCog, Press, actor, place
from wordslam_cogs.error_handler import answered


class Controls(GameCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await self._route(interaction)

    @answered
    async def _route(self, interaction: discord.Interaction) -> None:
        data: Mapping[str, Any] = interaction.data or {}
        if (control := Control.parse(data.get("custom_id", ""))) is None:
            raise Refusal(Why.STALE)
        press = Press(interaction, control, dict(_entries(data)))
        if not control.game and control.verb in self.services.on_press:
            await self.services.on_press[control.verb](press)
        elif table := await self.services.tables.recall(place(interaction)[0], control.game):
            async with self.services.dispatcher.answering(interaction, table):
                await self._at_table(press, table)
        else:
            raise Refusal(Why.GAME_OVER)
        if not interaction.response.is_done():
            await interaction.response.defer()

    async def _at_table(self, press: Press, table: Table) -> None:
        services, interaction = self.services, press.interaction
        by = actor(interaction, table.game.venue)
        match press.control.verb:
            case Verb.OPEN:
                await self.open_panel(interaction, table, by)
            case Verb.JOIN:
                await either.join(services, interaction, table)
            case Verb.LEAVE:
                await table.submit(moves.Leave(by))
            case Verb.START:
                await either.start(services, interaction, table)
            case Verb.RESUME:
                await table.submit(moves.Resume(by))
            case Verb.REMATCH | Verb.RESHUFFLE | Verb.SWITCH_GAME as verb:
                await either.play_again(services, interaction, table, verb)
            case _:
                await either.answer(services, press, table, by)


def _entries(component: Mapping[str, Any]) -> Iterator[tuple[str, list[str]]]:
    if "values" in component:
        yield component["custom_id"], component["values"]
    elif "value" in component:
        yield component["custom_id"], [component["value"] or ""]
    for child in component.get("components") or filter(None, [component.get("component")]):
        yield from _entries(child)
