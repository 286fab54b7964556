"""Looking after panels that last for a whole game, as those of private boards do.

Such a panel is sent anew when other messages have pushed it up. It asks for a press before the
token of the last one runs out, and says so if it gets none.
"""

from collections.abc import Callable
from dataclasses import dataclass

import discord

from wordslam.alarm import Alarm
from wordslam.delivery.limits.follow_ups import ASKED, UNASKED, FollowUps
from wordslam.delivery.panels.open_panel import OpenPanel
from wordslam.delivery.panels.private_messages import Handle
from wordslam.delivery.posts.sent_posts import SentPosts
from wordslam.screens import common
from wordslam.screens.interface import Panel, Upkeep
from wordslam.tables.table import now

# Seconds since its owner's last press. Discord's tokens last for 900.
_ASK_BETWEEN_ROUNDS, _ASK_AT_ONCE, _LAPSE = 600, 780, 870
# How long a round's result normally takes to be posted.
_RESULT_SECONDS = 1


@dataclass
class Caretaker:
    opened: OpenPanel
    guild_id: int
    follow_ups: FollowUps
    timeline: Callable[[int], SentPosts]
    """What has come after a message in a channel, and whether more may be on its way."""
    alarm: Alarm
    """Has `tend` called again."""
    called_down: Handle | None = None
    """A command of its owner's, below whose answer the panel is to be sent anew."""
    _refused: Handle | None = None
    _moved_at: float = 0
    _in_round: bool = False
    _round_ended_at: float = 0

    @property
    def can_reach(self) -> bool:
        return bool(self.opened.handles or self.called_down)

    async def tend(self, panel: Panel, upkeep: Upkeep, panels: int) -> bool:
        """True if that took a request. `panels` is how many share the follow-ups with this one."""
        opened, time = self.opened, now()
        if self._in_round and upkeep.between_rounds:
            self._round_ended_at = time
        self._in_round = not upkeep.between_rounds
        age = time - (self.called_down or opened.handles[-1]).since
        if age >= _LAPSE:
            self.called_down = None
            await opened.close_with(panel, common.lapsed(opened.game_id))
            return True
        early = upkeep.between_rounds or opened.asks_for_tap
        asks = upkeep.only_watched and age >= (_ASK_BETWEEN_ROUNDS if early else _ASK_AT_ONCE)
        opened.outdated |= asks != opened.asks_for_tap
        opened.asks_for_tap = asks
        wait = self._wait_to_move(upkeep, panels)
        if wait == 0:
            await self._move_down(panel)
            return True
        marks = (_ASK_BETWEEN_ROUNDS, _ASK_AT_ONCE, _LAPSE)
        next_mark = next(mark for mark in marks if mark > age) - age
        self.alarm.set(min(next_mark, wait or next_mark) + 0.01)
        return False

    def awaits_result(self, upkeep: Upkeep) -> bool:
        """Whether a round's result is about to push the panel up, so that an edit would be wasted.

        If the result is slow or goes elsewhere, or the panel cannot be sent anew, it is edited.
        """
        wait = self._round_ended_at + _RESULT_SECONDS - now()
        if wait <= 0 or not (upkeep.between_rounds and upkeep.may_move and self.opened.handles):
            return False
        timeline = self.timeline(self.opened.handles[-1].interaction.channel_id or 0)
        if not timeline.is_catching_up or self.follow_ups.wait(self.guild_id, UNASKED):
            return False
        self.alarm.set(wait + 0.01)
        return True

    def _wait_to_move(self, upkeep: Upkeep, panels: int) -> float | None:
        """Seconds until the panel can be sent anew, or None if it need not be."""
        if self.called_down:
            return self.follow_ups.wait(self.guild_id, ASKED)
        handle = self.opened.handles[-1]
        if not upkeep.may_move or handle.message_id is None or handle is self._refused:
            return None
        timeline = self.timeline(handle.interaction.channel_id or 0)
        # The round waits for a leader, so theirs goes first.
        wait = self.follow_ups.wait(self.guild_id, UNASKED if upkeep.only_watched else ASKED)
        if timeline.has_post_after(handle.message_id):
            return wait
        if timeline.is_buried(handle.message_id):
            return max(wait, self._moved_at + FollowUps.fair_pause(panels) - now())
        return None

    async def _move_down(self, panel: Panel) -> None:
        called_down, self.called_down = self.called_down, None
        token = called_down or self.opened.handles[-1]
        self.follow_ups.count(self.guild_id)
        self._moved_at = now()
        try:
            if not await self.opened.send_anew(panel, token):
                self._refused = token
        except discord.RateLimited as limited:
            # Until then, the panel is edited where it is.
            self.follow_ups.hold(self.guild_id, limited.retry_after)
            self.called_down = self.called_down or called_down
