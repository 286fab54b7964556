"""One running game: its queue of moves (the inbox) and the timer for its deadline (the alarm)."""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import Awaitable, Callable
from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from discord.utils import utcnow

from wordslam.alarm import Alarm
from wordslam.clues.loading import load_language
from wordslam.errors import Refusal
from wordslam.games import rules
from wordslam.games.lifecycle import Gathering, Halt
from wordslam.games.moves import Chat, Halted, Move, Tick, Trigger
from wordslam.games.rules import Game
from wordslam.store.database import is_disk_full

log = logging.getLogger(__name__)

Commit: TypeAlias = Callable[["Table", Game, Trigger], Awaitable[None]]
"""Makes a new state the table's own, or raises and leaves the old one."""

_RETRY_SECONDS = 10
# Moves that each player may have waiting. Onlookers share one such limit, and a whole table
# of them may press Join at once.
_PLAYERS_SHARE, _ONLOOKERS_SHARE = 12, 32
# Where anyone may guess, the onlookers' limit holds 20 seconds of a very busy channel.
_GUESSERS_SHARE = 1000


class Fault(StrEnum):
    FLOODING = auto()
    DISK_FULL = auto()
    NOT_SAVED = auto()


class Change(NamedTuple):
    """How much of a game a new state has changed."""

    chatter: bool = False
    """It is a wrong guess or the like, which is not saved and can wait for a few more."""
    only_seen_by: set[int] | None = None
    """The ids of the channels and people that it can show to, unless it is public."""

    def shows_to(self, channel_or_user: int) -> bool:
        return self.only_seen_by is None or channel_or_user in self.only_seen_by


ANY_CHANGE = Change()


def not_saved(error: sqlite3.Error) -> Refusal:
    return Refusal(Fault.DISK_FULL if is_disk_full(error) else Fault.NOT_SAVED)


def now() -> float:
    return utcnow().timestamp()


class _Queued(NamedTuple):
    trigger: Trigger
    done: asyncio.Future[None] | None


class Table:
    def __init__(self, game_id: int, guild_id: int, game: Game, commit: Commit) -> None:
        self.id = game_id
        self.guild_id = guild_id
        self.game = game
        self.coming: Game | None = None
        """The next state, while it is being saved."""
        self.moved_at: dict[int, float] = {}
        """When each player last did anything."""
        self._commit = commit
        self._inbox: deque[_Queued] = deque()
        self._task: asyncio.Task[None] | None = None
        self._alarm = Alarm(lambda: self.tell(Tick()))
        self._closed = False

    def submit(self, trigger: Trigger) -> asyncio.Future[None]:
        """Queue a trigger. Not a coroutine, so that triggers keep the order in which they came."""
        done = asyncio.get_running_loop().create_future()
        if self._is_flooding(trigger):
            done.set_exception(Refusal(Fault.FLOODING))
        else:
            self._enqueue(trigger, done)
        return done

    def tell(self, trigger: Trigger) -> None:
        """Queue a trigger whose outcome nobody waits for."""
        if isinstance(trigger, Chat):
            needless = self._is_flooding(trigger)
        else:
            needless = bool(self._inbox) and self._inbox[-1] == (trigger, None)
        if not needless:
            self._enqueue(trigger, None)

    @property
    def waiting(self) -> int:
        return len(self._inbox)

    async def close(self) -> None:
        """Finish what is queued, since a task cancelled mid-save would lose a move."""
        self._closed = True
        self._alarm.cancel()
        if self._task:
            await asyncio.wait([self._task])

    def _is_flooding(self, trigger: Trigger) -> bool:
        if not isinstance(trigger, Move) or len(self._inbox) < _PLAYERS_SHARE:
            return False
        movers = [queued.by.id for queued, _ in self._inbox if isinstance(queued, Move)]
        seated = {player.id for player in self.game.roster.players}
        onlookers = sum(mover not in seated for mover in movers)
        share = _GUESSERS_SHARE if self.game.roster.hears(trigger.by.id) else _ONLOOKERS_SHARE
        return movers.count(trigger.by.id) >= _PLAYERS_SHARE or (
            trigger.by.id not in seated and onlookers >= share
        )

    def _enqueue(self, trigger: Trigger, done: asyncio.Future[None] | None) -> None:
        self._inbox.append(_Queued(trigger, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        not_before = 0.0
        while self._inbox:
            trigger, done = self._inbox.popleft()
            if isinstance(trigger, Move) and self.game.roster.get(trigger.by.id):
                self.moved_at[trigger.by.id] = now()
            try:
                if not isinstance(self.game, Gathering):
                    # Or else the rules would load it, without a break.
                    await load_language(self.game.language)
                await self._commit(self, rules.step(self.game, trigger, now()), trigger)
            except Exception as error:
                if done is None:
                    self._failed(trigger, error)
                    not_before = now() + _RETRY_SECONDS
                elif not done.cancelled():
                    done.set_exception(error)
            else:
                if done is not None and not done.cancelled():
                    done.set_result(None)
            due = None if self._closed else rules.deadline(self.game)
            self._alarm.set(due and max(due, not_before) - now())
            if self._inbox:
                # Judging a guess awaits nothing, and other games must get their turn.
                await asyncio.sleep(0)

    def _failed(self, trigger: Trigger, error: Exception) -> None:
        if not isinstance(error, Refusal):
            log.error(
                "Game %d could not take a %s", self.id, type(trigger).__name__, exc_info=error
            )
            # Unless the game is paused, the same tick would come again and fail again.
            if isinstance(trigger, Tick):
                self.tell(Halted(Halt.BROKEN))
