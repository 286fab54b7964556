"""Keeps players' private panels up to date.

A panel is written by the answer to its owner's press, and in the background through the token of
an earlier press. Requests can fail, or land in any order. So a write counts only if it succeeded
and no other overlapped it; otherwise the panel is drawn once more when all of them are over.
"""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import TypeAlias

import discord

from wordslam.delivery.private_messages import GuessesMessage, Handle, is_gone
from wordslam.delivery.workers import Workers, is_final
from wordslam.screens.interface import Panel, screens_of
from wordslam.screens.languages import language_of, speaking
from wordslam.tables.table import Table

log = logging.getLogger(__name__)

Key: TypeAlias = tuple[Table, int]

# No global limit counts these edits, but they take CPU time that a card may need.
_GUESS_EDITS_PER_SECOND = 25


@dataclass
class _Open:
    """What is known of one player's panel."""

    handles: list[Handle] = field(default_factory=list)
    """The ways to edit it, the newest last. Older ones are kept until a newer one has worked."""
    language: str = "en"
    redraw_key: tuple[object, ...] | None = None
    page: str | None = None
    outdated: bool = False
    """It may show something other than `redraw_key` and `page` say."""
    writes_begun: int = 0
    writes_ended: int = 0
    presses: int = 0
    """Its owner's presses that are being answered."""
    guesses: GuessesMessage = field(default_factory=GuessesMessage)
    draft: tuple[int, str] | None = None
    receipt: Handle | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self.presses) or self.writes_begun > self.writes_ended


class Panels:
    def __init__(
        self, is_buried: Callable[[Table, discord.Message], bool], edit_interval: float
    ) -> None:
        self._is_buried = is_buried
        self._edit_interval = edit_interval
        self._open: dict[Table, dict[int, _Open]] = {}
        self._workers: Workers[Key] = Workers(self._refresh)

    @contextmanager
    def answering(self, table: Table, user: int) -> Iterator[None]:
        """Around a move whose answer will probably draw the panel, to save drawing it twice."""
        opened = self._get(table, user)
        opened.presses += 1
        try:
            yield
        finally:
            opened.presses -= 1
            self._workers.schedule((table, user))

    async def show(
        self,
        interaction: discord.Interaction,
        table: Table,
        page: str | None = None,
        *,
        replace: bool = False,
    ) -> None:
        """Answer with the caller's panel: in place if they acted on one, or as a new message.

        A panel that chat has pushed up moves to the bottom. Doing that only when its owner acts
        closes no menu under their finger. With `replace`, a command moves it too.
        """
        user, pressed = interaction.user.id, interaction.message
        on_panel = pressed is not None and pressed.flags.ephemeral
        in_place = on_panel and pressed is not None and not self._is_buried(table, pressed)
        opened, handle = self._get(table, user), Handle(interaction)
        panel = screens_of(table).panel(user)
        opened.language = language_of(interaction.locale)
        opened.handles.append(handle)
        try:
            await self._write(opened, panel, page, handle.answer(panel.draw(page), edit=in_place))
        except discord.HTTPException as error:
            if is_final(error) and handle in opened.handles:
                opened.handles.remove(handle)
            raise
        finally:
            self._workers.schedule((table, user))
        opened.guesses.left_behind |= not in_place
        if handle in opened.handles:
            position = opened.handles.index(handle)
            earlier, opened.handles = opened.handles[:position], opened.handles[position:]
            if earlier and (on_panel or replace) and not in_place:
                await earlier[-1].delete()
        if receipt := opened.receipt:
            opened.receipt = None
            await receipt.delete()

    def redraw(self, table: Table, user: int) -> bool:
        """Redraw a panel whose owner acted elsewhere. False if they have none open."""
        opened = self._open.get(table, {}).get(user)
        if opened is None or not opened.handles:
            return False
        opened.outdated, opened.page = True, None
        self._workers.schedule((table, user))
        return True

    async def keep_only_receipt(self, interaction: discord.Interaction, table: Table) -> None:
        """Delete the previous receipt or refusal, or these would bury the desk."""
        if opened := self._open.get(table, {}).get(interaction.user.id):
            earlier, opened.receipt = opened.receipt, Handle(interaction)
            if earlier:
                await earlier.delete()

    def keep_draft(self, table: Table, user: int, turn: int, text: str) -> None:
        """Hold on to refused text, so that the Type box opens with it again."""
        if screens_of(table).panel(user).redraw_key:
            self._get(table, user).draft = turn, text

    def take_draft(self, table: Table, user: int, turn: int) -> str | None:
        opened = self._get(table, user)
        draft, opened.draft = opened.draft, None
        return draft[1] if draft and draft[0] == turn else None

    def changed(self, table: Table, *, chatter: bool) -> None:
        for user, opened in self._open.get(table, {}).items():
            delay = max(self._edit_interval, opened.guesses.wait) if chatter else 0
            self._workers.schedule((table, user), delay)

    async def close(self) -> None:
        await self._workers.close()

    def _get(self, table: Table, user: int) -> _Open:
        return self._open.setdefault(table, {}).setdefault(user, _Open())

    @staticmethod
    async def _write(
        opened: _Open, panel: Panel, page: str | None, request: Awaitable[None]
    ) -> None:
        alone = opened.writes_begun == opened.writes_ended
        number = opened.writes_begun = opened.writes_begun + 1
        opened.redraw_key, opened.page, opened.outdated = panel.redraw_key, page, False
        try:
            await request
        except BaseException:
            opened.outdated = True
            raise
        finally:
            opened.writes_ended += 1
            opened.outdated |= not alone or number != opened.writes_begun

    async def _refresh(self, key: Key) -> None:
        table, user = key
        opened = self._open.get(table, {}).get(user)
        # Whatever keeps it busy schedules this again.
        if opened is None or opened.is_busy:
            return
        with speaking(opened.language):
            panel = screens_of(table).panel(user)
            if opened.handles and (opened.outdated or opened.redraw_key != panel.redraw_key):
                await self._edit(opened, panel)
                self._workers.schedule(key)
            elif panel.redraw_key is None and not opened.guesses.is_shown:
                self._forget(table, user)
            else:
                await self._refresh_guesses(key, opened, panel)
                if panel.redraw_key is None:
                    self._workers.schedule(key)

    async def _edit(self, opened: _Open, panel: Panel) -> None:
        handle = opened.handles[-1]
        page = opened.page if opened.redraw_key == panel.redraw_key else None
        try:
            await self._write(opened, panel, page, handle.edit(panel.draw(page)))
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            if not is_gone(error):
                log.error("Discord refused a private panel: %s", error)
            with suppress(ValueError):
                opened.handles.remove(handle)

    async def _refresh_guesses(self, key: Key, opened: _Open, panel: Panel) -> None:
        if wait := opened.guesses.can_wait(panel):
            self._workers.schedule(key, wait)
            return
        spread = 2 * len(self._open) / _GUESS_EDITS_PER_SECOND
        pause = self._edit_interval and max(self._edit_interval, spread)
        await opened.guesses.show(panel, opened.handles[-1] if opened.handles else None, pause)

    def _forget(self, table: Table, user: int) -> None:
        del self._open[table][user]
        if not self._open[table]:
            del self._open[table]
