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
from wordslam.games.refusal import Why
from wordslam.screens import common
from wordslam.screens.controls import PREFIX, CustomId, MoveControl, Pressed, Verb
from wordslam.screens.text import advice
from wordslam.screens.wrong_call import WrongCallVerb
from wordslam_cogs import wrong_call
from wordslam_cogs.base import Action, GameCog, Press, place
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
            action = Action(self.services, interaction, table)
            # A refusal is answered outside it, or tapping an outdated button would keep it there.
            try:
                async with self.services.dispatcher.answering(interaction, table):
                    await _answer(action, press)
            except Refusal as refusal:
                await action.answer_below_panel(advice(refusal))
        else:
            raise Refusal(Why.GAME_OVER)
        if not interaction.response.is_done():
            await interaction.response.defer()


async def _answer(action: Action, press: Press) -> None:
    interaction, verb = action.interaction, press.control.verb
    if control := action.handlers.controls.get(verb) or common.CONTROLS.get(verb):
        await _make_move(action, press, control)
    elif verb in list(Verb):
        await _shared(action, press, Verb(verb))
    elif verb in list(WrongCallVerb):
        await wrong_call.answer(action, press)
    else:
        await action.handlers.press(action, press)
    if press.control.detail == common.UNDER_MORE and not interaction.response.is_done():
        await interaction.response.defer()
        await action.services.panels.lines.clear(action.table, interaction.user.id)


async def _make_move(action: Action, press: Press, control: MoveControl) -> None:
    pressed = Pressed(action.by, press.control.turn, press.value)
    in_private = press.interaction.message and press.interaction.message.flags.ephemeral
    if not (control.page or (in_private and press.control.detail != common.UNDER_MORE)):
        await action.table.submit(control.move(pressed))
        return
    page = control.page(pressed) if control.page else None
    try:
        await action.answer_with_panel(control.move(pressed), page)
    except Refusal:
        if press.entered:
            # A menu sends the same pick again only after its message has been redrawn.
            action.services.panels.redraw(action.table, pressed.by.id)
        raise


async def _shared(action: Action, press: Press, verb: Verb) -> None:
    match verb:
        case Verb.OPEN:
            await action.open_panel()
        case Verb.MORE:
            await _more(action, press.control.detail)
        case Verb.JOIN:
            await action.join()
        case Verb.SEAT_CALL:
            await seat_the_call(action)
        case Verb.START:
            await action.handlers.start(action)
        case Verb.RESUME:
            action.services.dispatcher.check_resumable(action.table)
            await action.table.submit(moves.Resume(action.by))
        case Verb.REMATCH | Verb.RESHUFFLE | Verb.SWITCH_GAME:
            await _play_again(action, verb)
        case _:
            assert_never(verb)


async def _more(action: Action, own_verb: str) -> None:
    services, table, line = action.services, action.table, Handle(action.interaction)
    if table.game.ending:
        raise Refusal(Why.GAME_OVER)
    status = services.dispatcher.screens(table).status()
    await line.answer(common.more(table.id, status, own_verb), edit=False)
    await services.panels.lines.keep_only(table, line)


async def _play_again(action: Action, verb: Verb) -> None:
    services, table, user = action.services, action.table, action.by.id
    current = services.tables.at(table.guild_id, table.game.venue.home)
    if current and isinstance(current.game, Gathering) and not current.game.ending:
        # Somebody else was first.
        if user == current.game.roster.host or current.game.roster.get(user):
            raise Refusal(Why.LOBBY_OPEN)
        await Action(services, action.interaction, current).join()
        return
    # A finale offers the next game in the list for a change.
    again = GAMES[(GAMES.index(entry_of(table.game)) + (verb is Verb.SWITCH_GAME)) % len(GAMES)]
    await services.games[again.name].open_again(action, verb is Verb.RESHUFFLE)


def _entries(component: Mapping[str, Any]) -> Iterator[tuple[str, list[str]]]:
    if "values" in component:
        yield component["custom_id"], component["values"]
    elif "value" in component:
        yield component["custom_id"], [component["value"] or ""]
    for child in component.get("components") or filter(None, [component.get("component")]):
        yield from _entries(child)
