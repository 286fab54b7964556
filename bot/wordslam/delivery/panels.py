"""Players' private panels, which can only be reached through their latest interaction."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

import discord

from wordslam import showing
from wordslam.delivery.rate_limiter import clock
from wordslam.delivery.workers import PASSING_FAULTS, Workers, is_final
from wordslam.screens.languages import language_of, speaking
from wordslam.screens.layout import digest
from wordslam.tables.table import Table

Key: TypeAlias = tuple[Table, int]

# These edits cost no allowance, but they do cost time that a card may need.
_GUESS_EDITS_PER_SECOND = 25


@dataclass
class _Desk:
    interaction: discord.Interaction | None = None
    """Its original response is the panel. None while there is no way to reach it."""
    language: str = "en"
    redraw_key: tuple[object, ...] | None = None
    guesses: discord.WebhookMessage | None = None
    guesses_digest: str = ""
    guesses_due: float = 0
    alerts: tuple[object, ...] = ()
    guesses_left_behind: bool = False
    draft: tuple[int, str] | None = None
    receipt: discord.Interaction | None = None


class Panels:
    def __init__(
        self, is_buried: Callable[[Table, discord.Message], bool], edit_interval: float
    ) -> None:
        self._is_buried = is_buried
        self._edit_interval = edit_interval
        self._desks: dict[Table, dict[int, _Desk]] = {}
        self._workers: Workers[Key] = Workers(self._refresh)

    async def show(
        self, interaction: discord.Interaction, table: Table, page: str | None = None
    ) -> None:
        """Answer with the caller's panel: in place if they acted on one, or as a new message.

        A panel that chat has pushed up moves to the bottom. Doing that only when its owner acts
        closes no menu under their finger.
        """
        user, pressed = interaction.user.id, interaction.message
        panel = showing.panel(table, user)
        on_panel = pressed is not None and pressed.flags.ephemeral
        in_place = on_panel and pressed is not None and not self._is_buried(table, pressed)
        desk = self._desk(table, user)
        earlier, desk.interaction = desk.interaction, None
        try:
            if in_place:
                await interaction.response.edit_message(view=panel.draw(page))
            else:
                await interaction.response.send_message(view=panel.draw(page), ephemeral=True)
            desk = self._desk(table, user)
            desk.interaction, desk.redraw_key = interaction, panel.redraw_key
            desk.language = language_of(interaction.locale)
            desk.guesses_left_behind |= not in_place
        finally:
            self._workers.schedule((table, user))
        if earlier and on_panel and not in_place:
            with suppress(*PASSING_FAULTS):
                await earlier.delete_original_response()

    def redraw(self, table: Table, user: int) -> bool:
        """Redraw a panel whose owner acted elsewhere. False if they have none open."""
        desk = self._desks.get(table, {}).get(user)
        if desk is None or desk.interaction is None:
            return False
        desk.redraw_key = ()
        self._workers.schedule((table, user))
        return True

    async def keep_only_receipt(self, interaction: discord.Interaction, table: Table) -> None:
        """Delete the answer to the leader's previous command, or these would bury the desk."""
        if desk := self._desks.get(table, {}).get(interaction.user.id):
            earlier, desk.receipt = desk.receipt, interaction
            if earlier:
                with suppress(*PASSING_FAULTS):
                    await earlier.delete_original_response()

    def keep_draft(self, table: Table, user: int, turn: int, text: str) -> None:
        """Hold on to refused text, so that the Type box opens with it again."""
        if showing.panel(table, user).redraw_key:
            self._desk(table, user).draft = turn, text

    def take_draft(self, table: Table, user: int, turn: int) -> str | None:
        desk = self._desk(table, user)
        draft, desk.draft = desk.draft, None
        return draft[1] if draft and draft[0] == turn else None

    def changed(self, table: Table, *, chatter: bool) -> None:
        for user, desk in self._desks.get(table, {}).items():
            delay = max(self._edit_interval, desk.guesses_due - clock()) if chatter else 0
            self._workers.schedule((table, user), delay)

    async def close(self) -> None:
        await self._workers.close()

    def _desk(self, table: Table, user: int) -> _Desk:
        return self._desks.setdefault(table, {}).setdefault(user, _Desk())

    async def _refresh(self, key: Key) -> None:
        table, user = key
        if (desk := self._desks.get(table, {}).get(user)) is None:
            return
        with speaking(desk.language):
            await self._update(table, user, desk)

    async def _update(self, table: Table, user: int, desk: _Desk) -> None:
        panel = showing.panel(table, user)
        if (interaction := desk.interaction) and desk.redraw_key != panel.redraw_key:
            try:
                await interaction.edit_original_response(view=panel.draw(None))
            except discord.HTTPException as error:
                _raise_unless_gone(error)
                if desk.interaction is interaction:
                    desk.interaction = None
            if desk.interaction is interaction:
                desk.redraw_key = panel.redraw_key
            elif desk.interaction:
                # The owner acted meanwhile, and this older picture may have landed last.
                self.redraw(table, user)
        can_wait = desk.guesses and not desk.guesses_left_behind and desk.alerts == panel.alerts
        if can_wait and (wait := desk.guesses_due - clock()) > 0:
            self._workers.schedule((table, user), wait)
        else:
            await self._refresh_guesses(desk, panel)
        if panel.redraw_key is None and not (desk.redraw_key and desk.interaction):
            self._forget(table, user)

    async def _refresh_guesses(self, desk: _Desk, panel: showing.Panel) -> None:
        if desk.guesses and (desk.guesses_left_behind or not panel.guesses):
            with suppress(discord.HTTPException):
                await desk.guesses.delete()
            desk.guesses = None
        desk.guesses_left_behind = False
        if not panel.guesses:
            return
        screen = panel.guesses()
        shown = digest(screen)
        if desk.guesses and shown != desk.guesses_digest:
            try:
                await desk.guesses.edit(view=screen)
            except discord.HTTPException as error:
                _raise_unless_gone(error)
                desk.guesses = None
        if desk.guesses is None and (interaction := desk.interaction):
            try:
                desk.guesses = await interaction.followup.send(
                    view=screen, ephemeral=True, wait=True
                )
            except discord.HTTPException as error:
                _raise_unless_gone(error)
                if desk.interaction is interaction:
                    desk.interaction = None
        if shown != desk.guesses_digest and self._edit_interval:
            spread = 2 * len(self._desks) / _GUESS_EDITS_PER_SECOND
            desk.guesses_due = clock() + max(self._edit_interval, spread)
        desk.guesses_digest, desk.alerts = shown, panel.alerts

    def _forget(self, table: Table, user: int) -> None:
        del self._desks[table][user]
        if not self._desks[table]:
            del self._desks[table]


def _raise_unless_gone(error: discord.HTTPException) -> None:
    """A panel can be dismissed, and its token lasts 15 minutes. The next press mends both."""
    if not is_final(error):
        raise error
