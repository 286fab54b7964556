"""Which events the games act on: each once, and none after the bot has begun to stop."""

import asyncio
from weakref import WeakSet

_REMEMBERED = 4096
_ANSWER_SECONDS = 0.7


class SeenEvents:
    """Discord may deliver an event twice. This knows at least the last few thousand ids."""

    def __init__(self) -> None:
        self._newer: set[int] = set()
        self._older: set[int] = set()

    def seen_before(self, event_id: int) -> bool:
        if event_id in self._newer or event_id in self._older:
            return True
        if len(self._newer) == _REMEMBERED:
            self._older, self._newer = self._newer, set()
        self._newer.add(event_id)
        return False


class Tasks:
    """The tasks in which discord.py runs our commands and listeners. It keeps no list of them."""

    def __init__(self) -> None:
        self._tasks: WeakSet[asyncio.Task[object]] = WeakSet()
        self._closed = False

    def admit(self) -> bool:
        """Whether the current task may go on. If so, `close` will wait for it."""
        if not self._closed and (task := asyncio.current_task()):
            self._tasks.add(task)
        return not self._closed

    async def close(self) -> None:
        """Admit no more, give those under way a moment to answer, and cancel the rest."""
        self._closed = True
        if running := [task for task in self._tasks if not task.done()]:
            _, late = await asyncio.wait(running, timeout=_ANSWER_SECONDS)
            for task in late:
                task.cancel()
