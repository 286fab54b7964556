"""Buttons, menus and forms.

One listener routes them all by custom id. Unlike stored views it also reaches a form that was
opened before a restart, and it answers ids that it does not know.
"""

import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import discord
from discord.ext import commands

from wordslam.delivery import permissions
from wordslam.games.refusal import Refusal, Why
from wordslam.games.slam import actions as do
from wordslam.games.slam import views
from wordslam.games.slam.roster import Actor
from wordslam.games.slam.settings import MAX_ROUNDS, Difficulty, Settings
from wordslam.packs import bundled, mixing
from wordslam.screens import desk, lobby
from wordslam.screens.controls import Control, Verb
from wordslam.tables.table import Table
from wordslam_cogs import hosting
from wordslam_cogs.base import GameCog, actor, place, text_channel
from wordslam_cogs.boundary import answered

_PUBLIC_MOVES = {
    Verb.LEAVE: do.Leave,
    Verb.SWITCH: do.SwitchTeam,
    Verb.NEW: do.MarkNew,
    Verb.RESUME: do.Resume,
}
_PLAIN_DESK_MOVES = {
    Verb.SAID_IT: do.TheySaidIt,
    Verb.TAKE_BACK: do.TakeBack,
    Verb.NEW_ROW: do.NewRow,
    Verb.TIMER: do.AskForTimer,
    Verb.DECLINE: do.DeclineTimer,
    Verb.GIVE_UP: do.GiveUp,
    Verb.PLAY_ON: do.PlayOn,
}
# On these, a card's name as the detail means that the press came from the board's editor.
_EDITOR_VERBS = {Verb.EDIT, Verb.EARLIER, Verb.LATER, Verb.REMOVE, Verb.POINT}


@dataclass(frozen=True)
class Press:
    interaction: discord.Interaction
    control: Control
    table: Table
    by: Actor
    entered: dict[str, list[str]]
    """What was picked or typed, by the custom id of its menu or field."""

    @property
    def value(self) -> str:
        """The one thing picked or typed, or else the button's detail."""
        return next(
            (value for values in self.entered.values() for value in values), self.control.detail
        )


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
        if (table := self.services.tables.get(place(interaction)[0], control.game)) is None:
            raise Refusal(Why.GAME_OVER)
        by = actor(interaction, table.game.venue)
        press = Press(interaction, control, table, by, dict(_entries(data)))
        # Only a leader's controls name a turn.
        if control.turn:
            await self._on_panel(press)
        else:
            await self._in_public(press)

    async def _in_public(self, press: Press) -> None:
        interaction, table, by = press.interaction, press.table, press.by
        match press.control.verb:
            case Verb.OPEN:
                await self.open_panel(interaction, table, by)
            case Verb.JOIN:
                await hosting.join(self.services, interaction, table)
            case Verb.START:
                await hosting.start(self.services, interaction, table)
            case Verb.SHUFFLE:
                await table.submit(do.Shuffle(by, secrets.randbits(64)))
            case Verb.SETTINGS:
                # Agreeing to what stands refuses anyone whose form would be refused.
                await table.submit(do.Agree(by, table.game.settings))
                packs = bundled.offered(adult=_is_adult(press))
                form = lobby.settings_form(
                    table.id, views.public(table.game), packs, interaction.id
                )
                await interaction.response.send_modal(form)
            case Verb.AGREE:
                await table.submit(do.Agree(by, _settings(press)))
            case Verb.REMATCH:
                await hosting.rematch(self.services, interaction, table)
            case verb:
                await table.submit(_PUBLIC_MOVES[verb](by))
        if not interaction.response.is_done():
            await interaction.response.defer()

    async def _on_panel(self, press: Press) -> None:
        interaction, table, by = press.interaction, press.table, press.by
        verb, turn, desks = press.control.verb, press.control.turn, self.services.courier.desks
        try:
            await table.submit(_panel_move(press))
        except Refusal:
            if verb is Verb.TYPED:
                desks.keep_draft(table, by.id, turn, press.value)
            elif verb in (Verb.PICK_CARD, Verb.PICK_WORD):
                # A menu sends the same pick again only after its message has been redrawn.
                desks.redraw(table, by.id)
            raise
        view = views.for_player(table.game, by.id) if verb is Verb.TYPE else None
        if isinstance(view, views.DeskView):
            draft = desks.take_draft(table, by.id, turn)
            await interaction.response.send_modal(
                desk.type_box(table.id, view, draft, interaction.id)
            )
        else:
            editing = verb is Verb.EDIT or (verb in _EDITOR_VERBS and press.value)
            await desks.show(interaction, table, press.value if editing else None)


def _panel_move(press: Press) -> do.Move:
    by, turn, value = press.by, press.control.turn, press.value
    match press.control.verb:
        case Verb.READY:
            return do.Ready(by, int(value), turn=turn)
        case Verb.PICK_WORD:
            return do.PickWord(by, int(value), turn=turn)
        case Verb.PICK_CARD:
            return do.PickCard(by, value, turn=turn)
        case Verb.TYPED:
            return do.Retype(by, value, turn=turn)
        case Verb.CLEAR:
            return do.Retype(by, "", turn=turn)
        case Verb.POINT:
            return do.Point(by, value or None, turn=turn)
        case Verb.REMOVE:
            return do.Remove(by, value, turn=turn)
        case Verb.EARLIER | Verb.LATER as verb:
            return do.Shift(by, value, later=verb is Verb.LATER, turn=turn)
        case Verb.EDIT:
            return do.Browse(by, needs_cards=True, turn=turn)
        case Verb.TYPE | Verb.DONE:
            return do.Browse(by, turn=turn)
        case verb:
            return _PLAIN_DESK_MOVES[verb](by, turn=turn)


def _settings(press: Press) -> Settings:
    form, before = press.entered, press.table.game
    rounds = "".join(form.get("rounds", [])).strip()
    if rounds and not rounds.isdecimal():
        raise Refusal(Why.BAD_ROUNDS, most=MAX_ROUNDS)
    packs = tuple(form.get("packs") or before.settings.packs)
    mixing.choose(packs, adult=_is_adult(press))
    level = Difficulty(form["level"][0]) if form.get("level") else before.difficulty
    return Settings(
        # A level left as it was stays the default, which moves on after the first game.
        before.settings.difficulty if level is before.difficulty else level,
        int(rounds) if rounds else None,
        packs,
        exact=form["strictness"] == ["exact"] if form.get("strictness") else before.settings.exact,
    )


def _is_adult(press: Press) -> bool:
    return permissions.is_adult(text_channel(press.interaction).guild, press.table.game.venue)


def _entries(component: Mapping[str, Any]) -> Iterator[tuple[str, list[str]]]:
    if "values" in component:
        yield component["custom_id"], component["values"]
    elif "value" in component:
        yield component["custom_id"], [component["value"] or ""]
    for child in component.get("components") or filter(None, [component.get("component")]):
        yield from _entries(child)
