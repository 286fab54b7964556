"""One running game: its inbox and its alarm."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from discord.utils import utcnow

from wordslam.games import rules
from wordslam.games.moves import Action, Tick
from wordslam.games.rules import Game

log = logging.getLogger(__name__)

Commit: TypeAlias = Callable[["Table", Game], Awaitable[None]]
"""Makes a new state the table's own, or raises and leaves the old one."""

_RETRY_SECONDS = 10


def now() -> float:
    return utcnow().timestamp()


class Table:
    def __init__(self, game_id: int, guild_id: int, game: Game, commit: Commit) -> None:
        self.id = game_id
        self.guild_id = guild_id
        self.game = game
        self._commit = commit
        self._inbox: deque[tuple[Action, asyncio.Future[None] | None]] = deque()
        self._task: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._due: float | None = None
        self._closed = False

    def submit(self, action: Action) -> asyncio.Future[None]:
        """Queue an action. Not a coroutine, so that actions keep the order in which they came."""
        done = asyncio.get_running_loop().create_future()
        self._enqueue(action, done)
        return done

    def tell(self, action: Action) -> None:
        """Queue an action whose outcome nobody waits for."""
        self._enqueue(action, None)

    async def close(self) -> None:
        """Finish what is queued, since a task cancelled mid-save would lose a move."""
        self._closed = True
        self._set_alarm(None)
        if self._task:
            await asyncio.wait([self._task])

    def _enqueue(self, action: Action, done: asyncio.Future[None] | None) -> None:
        self._inbox.append((action, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        not_before = 0.0
        while self._inbox:
            action, done = self._inbox.popleft()
            try:
                await self._commit(self, rules.step(self.game, action, now()))
            except Exception as error:
                if done is None:
                    log.exception("Game %d could not take a %s", self.id, type(action).__name__)
                    not_before = now() + _RETRY_SECONDS
                elif not done.cancelled():
                    done.set_exception(error)
            else:
                if done is not None and not done.cancelled():
                    done.set_result(None)
            due = None if self._closed else rules.deadline(self.game)
            self._set_alarm(due and max(due, not_before))

    def _set_alarm(self, due: float | None) -> None:
        if due == self._due:
            return
        if self._alarm:
            self._alarm.cancel()
        self._due = due
        if due is not None:
            self._alarm = asyncio.get_running_loop().call_later(due - now(), self._ring)

    def _ring(self) -> None:
        self._due = None
        self.tell(Tick())
