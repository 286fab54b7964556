"""Messages that one player alone sees, and that only an interaction's token can reach."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field

import aiohttp
import discord
from discord import ui

from wordslam.delivery import codes
from wordslam.delivery.limits.rate_limiter import clock
from wordslam.delivery.limits.timeouts import in_a_hurry
from wordslam.delivery.responses import message_id_of
from wordslam.delivery.workers import PASSING_FAULTS, is_final
from wordslam.screens.interface import Panel
from wordslam.screens.layout import NO_PINGS, digest
from wordslam.tables.table import now

log = logging.getLogger(__name__)
TOKEN_SECONDS = 15 * 60


def is_gone(error: discord.HTTPException) -> bool:
    """Whether the message has been dismissed, or its token's 15 minutes are over."""
    return error.status in (401, 404) or error.code in codes.INTERACTION_OVER


@dataclass(eq=False)
class Handle:
    """The way to one private message: an interaction's own response, or a follow-up to it."""

    interaction: discord.Interaction
    follow_up: discord.WebhookMessage | None = None
    message_id: int | None = None
    since: float = field(default_factory=now)
    """When the interaction came, from which its token lasts 15 minutes."""

    async def answer(self, view: ui.LayoutView, *, edit: bool) -> None:
        """Respond to the interaction, in the message that was pressed or with a new one."""
        try:
            await self._respond(view, edit=edit)
        except aiohttp.ClientConnectionError:
            # In somebody else's bot nothing has tried again, and the move is made already.
            await self._respond(view, edit=edit)

    async def _respond(self, view: ui.LayoutView, *, edit: bool) -> None:
        response, pressed = self.interaction.response, self.interaction.message
        if edit and pressed:
            self.message_id = pressed.id
            if response.is_done():
                await self.edit(view)
            else:
                await in_a_hurry(response.edit_message(view=view, allowed_mentions=NO_PINGS))
        elif response.is_done():
            below = await self.send_below(view)
            self.follow_up, self.message_id = below.follow_up, below.message_id
        else:
            sent = response.send_message(view=view, ephemeral=True, allowed_mentions=NO_PINGS)
            self.message_id = await message_id_of(self.interaction, await in_a_hurry(sent))

    async def edit(self, view: ui.LayoutView) -> None:
        edit = self.follow_up.edit if self.follow_up else self.interaction.edit_original_response
        await in_a_hurry(edit(view=view, allowed_mentions=NO_PINGS))

    async def send_below(self, view: ui.LayoutView) -> "Handle":
        send = self.interaction.followup.send
        message = await in_a_hurry(
            send(view=view, ephemeral=True, wait=True, allowed_mentions=NO_PINGS)
        )
        return Handle(self.interaction, message, message.id, self.since)

    async def delete(self) -> None:
        """If that fails the message stays, which does no harm."""
        try:
            if self.follow_up:
                await in_a_hurry(self.follow_up.delete())
            else:
                await in_a_hurry(self.interaction.delete_original_response())
        except PASSING_FAULTS as error:
            log.debug("A private message could not be deleted: %s", error)


@dataclass
class GuessesMessage:
    """The guesses below a leader's desk. Refreshing the desk itself would close an open menu."""

    on_sent: Callable[[], None]
    """Called for each follow-up, so that they can be counted."""
    left_behind: bool = False
    """The desk has moved to the bottom of the channel, and this is to follow it."""
    _handle: Handle | None = None
    _refused: Handle | None = None
    _digest: str = ""
    _due: float = 0
    _held_until: float = 0
    _alerts: tuple[object, ...] = ()

    @property
    def is_shown(self) -> bool:
        return self._handle is not None

    @property
    def wait(self) -> float:
        """Seconds until further guesses may be shown."""
        return max(0, self._due - clock())

    def can_wait(self, panel: Panel) -> float:
        """For how long, if Discord has asked for a wait or there is nothing new but guesses."""
        if not panel.guesses:
            return 0
        settled = self._handle and not self.left_behind and self._alerts == panel.alerts
        return max(self.wait if settled else 0, self._held_until - clock())

    def hold(self, seconds: float) -> None:
        self._held_until = clock() + seconds

    async def show(self, panel: Panel, desk: Handle | None, pause: float) -> None:
        """Bring it up to date, and gather further guesses for `pause` seconds."""
        left_behind, self.left_behind = self.left_behind, False
        if left_behind or not panel.guesses:
            await self.delete()
        if not panel.guesses:
            return
        view = panel.guesses()
        shown = digest(view)
        if not self._handle or shown != self._digest:
            self._digest = ""
            await self._write(view, desk)
            self._digest, self._due = shown, clock() + pause
        self._alerts = panel.alerts

    async def delete(self) -> None:
        old, self._handle = self._handle, None
        if old:
            await old.delete()

    async def _write(self, view: ui.LayoutView, desk: Handle | None) -> None:
        try:
            if self._handle:
                await self._handle.edit(view)
            elif desk and desk is not self._refused:
                self.on_sent()
                self._handle = await desk.send_below(view)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            if not is_gone(error):
                log.error("Discord refused a leader's guesses: %s", error)
            if self._handle:
                # The desk may have a newer token.
                self._handle = None
                await self._write(view, desk)
            else:
                self._refused = desk
