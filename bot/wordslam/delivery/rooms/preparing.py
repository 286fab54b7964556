"""Holding a game's first call until its team rooms are open.

Discord takes about a second for each player, and leaders who were called before that would start
a round that their teams cannot see.
"""

from collections.abc import Container, Iterable, Iterator
from weakref import WeakKeyDictionary, WeakSet

from discord import ui

from wordslam.games.moves import Delayed
from wordslam.screens.layout import screen
from wordslam.screens.posts import Drawing, Life, Post
from wordslam.screens.text import say
from wordslam.tables.table import Table, now

PATIENCE_SECONDS = 2
"""A shorter wait needs no notice."""


class Preparing:
    def __init__(self) -> None:
        self._since: WeakKeyDictionary[Table, float] = WeakKeyDictionary()
        self._done: WeakSet[Table] = WeakSet()

    def is_waiting(self, table: Table) -> bool:
        return table in self._since

    def is_done(self, table: Table) -> bool:
        """Somebody who joins later holds nothing up."""
        return table in self._done

    def wait(self, table: Table) -> None:
        """Its rooms are not open yet."""
        self._since.setdefault(table, now())
        self._stop_clock(table)

    def finish(self, table: Table) -> bool:
        """Its rooms are open, or it needs none. True if it had been waiting."""
        self._stop_clock(table)
        self._done.add(table)
        return self._since.pop(table, None) is not None

    def reset(self, table: Table) -> None:
        """A finished game gives its rooms back, and needs them opened again after an undo."""
        self._done.discard(table)
        self._since.pop(table, None)

    def meanwhile(
        self, table: Table, channel: int, posts: Iterable[Post], sent: Container[str]
    ) -> Iterator[Post]:
        """What a channel shows during the wait: what it had, and at home a notice."""
        yield from (post for post in posts if post.key in sent)
        if channel == table.game.venue.home and self._is_slow(table):
            yield Post("preparing", Drawing(_notice), Life.FLEETING)

    def _stop_clock(self, table: Table) -> None:
        """Leaders who have not been called must not run out of time."""
        if self._is_slow(table):
            table.tell(Delayed())

    def _is_slow(self, table: Table) -> bool:
        return table in self._since and now() - self._since[table] >= PATIENCE_SECONDS


def _notice() -> ui.LayoutView:
    return screen(say("fault.preparing"))
