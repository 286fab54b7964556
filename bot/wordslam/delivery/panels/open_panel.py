"""One player's private panel: what it shows, and the ways to reach it.

A panel is written by the answer to its owner's press, and in the background through the token of
an earlier press. Requests can fail, or land in any order. So a write counts only if it succeeded
and no other overlapped it; otherwise the panel is drawn once more when all of them are over.
"""

import logging
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass, field

import discord
from discord import ui

from wordslam.delivery.limits.rate_limiter import clock
from wordslam.delivery.overlaps import Writes
from wordslam.delivery.panels.private_messages import GuessesMessage, Handle, is_gone
from wordslam.delivery.workers import is_final
from wordslam.screens import common
from wordslam.screens.interface import Panel, Screens

log = logging.getLogger(__name__)

_DELETIONS_KEPT = 20


@dataclass
class OpenPanel:
    game_id: int
    guesses: GuessesMessage
    handles: list[Handle] = field(default_factory=list)
    """The ways to edit it, the newest last. Older ones are kept until a newer one has worked."""
    deleted: tuple[int | None, ...] = ()
    """Its latest old messages, which can still be pressed until their deletion has landed."""
    language: str = "en"
    redraw_key: tuple[object, ...] | None = None
    asides: tuple[object, ...] = ()
    drawn_at: float = 0
    page: str | None = None
    outdated: bool = False
    """It may show something other than `redraw_key` and `page` say."""
    lasts: bool = False
    """It is to stay open for the whole game."""
    asks_for_tap: bool = False
    presses: int = 0
    """Its owner's presses that are being answered."""
    draft: tuple[int, str] | None = None
    latest: tuple[Screens, Panel] | None = None
    """The state that it was last worked out from, and the outcome."""
    _writes: Writes = field(default_factory=Writes)

    @property
    def is_busy(self) -> bool:
        return bool(self.presses or self._writes.under_way)

    def is_behind(self, panel: Panel) -> bool:
        return bool(self.handles) and (self.outdated or self.redraw_key != panel.redraw_key)

    async def answer(self, handle: Handle, panel: Panel, page: str | None, *, edit: bool) -> None:
        self.asks_for_tap = False
        self.handles.append(handle)
        try:
            await self._write(panel, page, handle.answer(panel.draw(page), edit=edit))
        except discord.HTTPException as error:
            if is_final(error):
                self._drop(handle)
            raise

    async def edit(self, panel: Panel) -> None:
        handle = self.handles[-1]
        page = self.page if self.redraw_key == panel.redraw_key else None
        if not await self._write_or_give_up(panel, page, handle.edit(self._draw(panel, page))):
            self._drop(handle)

    async def send_anew(self, panel: Panel, token: Handle) -> bool:
        """Move it to the bottom of the channel. False if Discord refuses."""
        before = list(self.handles)

        async def send() -> None:
            moved = await token.send_below(self._draw(panel, None))
            # If its owner has pressed something meanwhile, the answer to that is their panel.
            if self.handles == before:
                self.handles.append(moved)
            await self.keep_only(moved)

        return await self._write_or_give_up(panel, None, send())

    async def close_with(self, panel: Panel, notice: ui.LayoutView) -> None:
        handles, self.handles = self.handles, []
        if handles:
            await self._write_or_give_up(panel, None, handles[-1].edit(notice))

    async def keep_only(self, handle: Handle, *, delete: bool = True) -> None:
        """This handle has worked. The earlier ones go, with any message that only they reach."""
        if handle in self.handles:
            position = self.handles.index(handle)
            earlier, self.handles = self.handles[:position], self.handles[position:]
        else:
            # A later answer landed first.
            earlier = [handle]
        if delete:
            kept = {None, *(newer.message_id for newer in self.handles)}
            unwanted = {old.message_id: old for old in earlier if old.message_id not in kept}
            self.deleted = (*self.deleted, *unwanted)[-_DELETIONS_KEPT:]
            for old in unwanted.values():
                await old.delete()

    def _drop(self, handle: Handle) -> None:
        with suppress(ValueError):
            self.handles.remove(handle)

    def _draw(self, panel: Panel, page: str | None) -> ui.LayoutView:
        view = panel.draw(page)
        return (
            common.ask_for_tap(self.game_id, view) if self.asks_for_tap and panel.upkeep else view
        )

    async def _write(self, panel: Panel, page: str | None, request: Awaitable[None]) -> None:
        self.redraw_key, self.page, self.outdated = panel.redraw_key, page, False
        self.asides, self.drawn_at = panel.asides, clock()
        self.lasts = panel.upkeep is not None
        try:
            with self._writes.track() as write:
                await request
        except BaseException:
            self.outdated = True
            raise
        self.outdated |= write.overlapped

    async def _write_or_give_up(
        self, panel: Panel, page: str | None, request: Awaitable[None]
    ) -> bool:
        """False if Discord would only refuse it again."""
        try:
            await self._write(panel, page, request)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            if not is_gone(error):
                log.error("Discord refused a private panel: %s", error)
            return False
        return True
