"""Keeps players' private panels up to date."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeAlias

import discord

from wordslam.alarm import Alarm
from wordslam.delivery.limits.follow_ups import UNASKED, FollowUps
from wordslam.delivery.limits.private_edits import PrivateEdits
from wordslam.delivery.limits.rate_limiter import clock
from wordslam.delivery.panels.lasting_panels import Caretaker
from wordslam.delivery.panels.open_panel import OpenPanel
from wordslam.delivery.panels.private_lines import PrivateLines
from wordslam.delivery.panels.private_messages import GuessesMessage, Handle
from wordslam.delivery.posts.sent_posts import SentPosts
from wordslam.delivery.workers import Workers
from wordslam.games.moves import PanelClosed
from wordslam.screens.interface import Panel, Screens, Upkeep
from wordslam.screens.languages import language_of, speaking
from wordslam.tables.table import Change, Table

Key: TypeAlias = tuple[Table, int]

# No global limit counts these edits, but they take CPU time that a card may need.
_GUESS_EDITS_PER_SECOND = 25


class Panels:
    def __init__(
        self,
        screens: Callable[[Table], Screens],
        timeline: Callable[[Table, int], SentPosts],
        private_edits: PrivateEdits,
        edit_interval: float,
    ) -> None:
        self._screens = screens
        self._timeline = timeline
        self._private_edits = private_edits
        self._edit_interval = edit_interval
        self._open: dict[Table, dict[int, OpenPanel]] = {}
        self._caretakers: dict[Key, Caretaker] = {}
        self._follow_ups = FollowUps()
        self.lines = PrivateLines()
        self._workers: Workers[Key] = Workers(self._refresh_in_turn)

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

        A panel that has been pushed up moves to the bottom. Doing that when its owner acts
        closes no menu under their finger. With `replace`, a command moves it too.
        """
        user, handle = interaction.user.id, Handle(interaction)
        opened, panel = self._get(table, user), self._panel(table, user)
        in_place = self._is_in_sight(interaction, table, panel)
        opened.language = language_of(interaction.locale)
        if caretaker := self._caretakers.get((table, user)):
            caretaker.called_down = None
        try:
            await opened.answer(handle, panel, page, edit=in_place)
        finally:
            if not opened.presses:
                self._workers.schedule((table, user))
        if not (in_place or self._follow_ups.wait(table.guild_id, UNASKED)):
            opened.guesses.left_behind = True
        pressed = interaction.message is not None
        await opened.keep_only(handle, delete=replace or pressed or opened.lasts)
        if panel.redraw_key is None:
            # It is not kept up to date, so nothing else remembers it.
            await self.lines.keep_only(table, handle)
        else:
            await self.lines.clear(table, user, unless=handle.message_id)

    def bring_down(self, interaction: discord.Interaction, table: Table) -> None:
        """Have the caller's lasting panel follow the public answer to their command."""
        key = table, interaction.user.id
        self._get(*key).language = language_of(interaction.locale)
        self._caretaker(key).called_down = Handle(interaction)
        self._workers.schedule(key)

    def redraw(self, table: Table, user: int) -> bool:
        """Redraw a panel whose owner acted elsewhere. False if they have none open."""
        opened = self._open.get(table, {}).get(user)
        if opened is None or not opened.handles:
            return False
        opened.outdated, opened.page = True, None
        self._workers.schedule((table, user))
        return True

    def is_just_above(self, interaction: discord.Interaction, table: Table) -> bool:
        """Whether the caller's panel is in the channel of their command, and not buried."""
        handles = self._get(table, interaction.user.id).handles
        if not handles or handles[-1].interaction.channel_id != interaction.channel_id:
            return False
        timeline = self._timeline(table, interaction.channel_id or 0)
        return not timeline.is_buried(handles[-1].message_id or 0)

    def keep_draft(self, table: Table, user: int, turn: int, text: str) -> None:
        """Hold on to refused text, so that the Type box opens with it again."""
        if self._screens(table).panel(user).redraw_key:
            self._get(table, user).draft = turn, text

    def take_draft(self, table: Table, user: int, turn: int) -> str | None:
        opened = self._get(table, user)
        draft, opened.draft = opened.draft, None
        return draft[1] if draft and draft[0] == turn else None

    def changed(self, table: Table, change: Change) -> None:
        for user, opened in self._open.get(table, {}).items():
            # An answer that is under way brings its panel up to date when it ends.
            if change.shows_to(user) and not opened.presses:
                delay = max(self._edit_interval, opened.guesses.wait) if change.chatter else 0
                self._workers.schedule_roughly((table, user), delay)

    def pushed_up(self, table: Table, *, by_chat: bool = False) -> None:
        """There may be new messages below the table's panels."""
        for user, opened in self._open.get(table, {}).items():
            if opened.lasts:
                self._workers.schedule_roughly((table, user), self._edit_interval if by_chat else 0)

    async def close(self) -> None:
        await self._workers.close()
        for caretaker in self._caretakers.values():
            caretaker.alarm.cancel()

    def _get(self, table: Table, user: int) -> OpenPanel:
        panels = self._open.setdefault(table, {})
        if user not in panels:
            guesses = GuessesMessage(partial(self._follow_ups.count, table.guild_id))
            panels[user] = OpenPanel(table.id, guesses)
        return panels[user]

    def _panel(self, table: Table, user: int) -> Panel:
        opened, screens = self._get(table, user), self._screens(table)
        if opened.latest is None or opened.latest[0] is not screens:
            opened.latest = screens, screens.panel(user)
        return opened.latest[1]

    def _caretaker(self, key: Key) -> Caretaker:
        if key not in self._caretakers:
            table, user = key
            self._caretakers[key] = Caretaker(
                self._get(table, user),
                table.guild_id,
                self._follow_ups,
                timeline=partial(self._timeline, table),
                alarm=Alarm(partial(self._workers.schedule, key)),
            )
        return self._caretakers[key]

    def _is_in_sight(self, interaction: discord.Interaction, table: Table, panel: Panel) -> bool:
        """Whether the press was on a private message that is neither pushed up nor deleted."""
        pressed = interaction.message
        if pressed is None or not pressed.flags.ephemeral:
            return False
        if pressed.id in self._get(table, interaction.user.id).deleted:
            return False
        timeline = self._timeline(table, interaction.channel_id or 0)
        overtaken = panel.upkeep is not None and timeline.has_post_after(pressed.id)
        return not (overtaken or timeline.is_buried(pressed.id))

    async def _refresh_in_turn(self, key: Key) -> None:
        table, _ = key
        async with self._private_edits.turn(table.guild_id):
            await self._refresh(key)

    async def _refresh(self, key: Key) -> None:
        table, user = key
        opened = self._open.get(table, {}).get(user)
        # Whatever keeps it busy schedules this again.
        if opened is None or opened.is_busy:
            return
        with speaking(opened.language):
            panel = self._panel(table, user)
            if panel.upkeep and await self._tend(key, panel, panel.upkeep):
                return
            if opened.is_behind(panel) or self._asides_are_due(key, opened, panel):
                await opened.edit(panel)
                is_board = panel.upkeep and panel.upkeep.only_watched
                if opened.outdated or opened.guesses.is_shown or not is_board:
                    self._workers.schedule(key)
            elif panel.redraw_key is None and not opened.guesses.is_shown:
                self._forget(key)
            else:
                await self._refresh_guesses(key, opened, panel)
                if panel.redraw_key is None:
                    self._workers.schedule(key)

    async def _tend(self, key: Key, panel: Panel, upkeep: Upkeep) -> bool:
        """Look after a lasting panel. True if there is nothing more to do with it for now."""
        (table, user), caretaker = key, self._caretaker(key)
        if not caretaker.can_reach:
            table.tell(PanelClosed(user))
            self._forget(key)
            await caretaker.opened.guesses.delete()
        elif await caretaker.tend(panel, upkeep, len(self._open[table])):
            self._workers.schedule(key)
        else:
            return caretaker.awaits_result(upkeep)
        return True

    def _asides_are_due(self, key: Key, opened: OpenPanel, panel: Panel) -> bool:
        """If they are not due yet, comes back when they are, unless a card takes them along."""
        if not opened.handles or opened.asides == panel.asides:
            return False
        pause = self._pause(sum(map(len, self._open.values())))
        if self._private_edits.share_a_limit:
            pause = max(pause, FollowUps.fair_pause(len(self._open[key[0]])))
        if (wait := opened.drawn_at + pause - clock()) > 0:
            self._workers.schedule_roughly(key, wait)
        return wait <= 0

    def _pause(self, messages: int) -> float:
        """Seconds between edits for guesses alone, where this many messages show guesses."""
        return self._edit_interval and max(self._edit_interval, messages / _GUESS_EDITS_PER_SECOND)

    async def _refresh_guesses(self, key: Key, opened: OpenPanel, panel: Panel) -> None:
        if wait := opened.guesses.can_wait(panel):
            self._workers.schedule_roughly(key, wait)
            return
        pause = self._pause(2 * len(self._open))
        try:
            await opened.guesses.show(panel, opened.handles[-1] if opened.handles else None, pause)
        except discord.RateLimited as limited:
            # Left to the workers, this would hold back the desk as well.
            opened.guesses.hold(limited.retry_after)
            self._follow_ups.hold(key[0].guild_id, limited.retry_after)
            self._workers.schedule(key)

    def _forget(self, key: Key) -> None:
        table, user = key
        if caretaker := self._caretakers.pop(key, None):
            caretaker.alarm.cancel()
        del self._open[table][user]
        if not self._open[table]:
            del self._open[table]
