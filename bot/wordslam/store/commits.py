"""Writes that are waiting at the same time share a commit, and so one wait for the disk."""

import sqlite3
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")


@dataclass
class Write(Generic[T]):
    work: Callable[[sqlite3.Connection], T]
    """It may be rolled back and run again."""
    is_retried: bool = False
    """Whether it is kept while the database takes no writes, to go ahead of the next."""
    outcome: T | Exception | None = None
    is_over: bool = False


class Commits:
    """`add` is called on the event loop, and `finish` on the connection's thread."""

    def __init__(self) -> None:
        self._waiting: deque[Write[Any]] = deque()
        self._backlog: deque[Write[Any]] = deque()

    @property
    def has_backlog(self) -> bool:
        return bool(self._backlog)

    def add(self, write: Write[Any]) -> None:
        self._waiting.append(write)

    def finish(self, write: Write[Any], connection: sqlite3.Connection) -> None:
        """Give the write its outcome, along with all that are waiting behind it."""
        if write.is_over:
            return
        writes = [self._waiting.popleft() for _ in range(len(self._waiting))]
        if len(writes) > 1 and not self._backlog:
            # If one fails, all are rolled back, and each gets a commit of its own below.
            with suppress(Exception):
                _commit(writes, connection)
                return
        for each in writes:
            self._commit_alone(each, connection)

    def _commit_alone(self, write: Write[Any], connection: sqlite3.Connection) -> None:
        try:
            while self._backlog:
                # What a row belongs to may have been deleted since.
                with suppress(sqlite3.IntegrityError):
                    _commit([self._backlog[0]], connection)
                self._backlog.popleft()
            _commit([write], connection)
        except Exception as error:
            write.outcome, write.is_over = error, True
            if write.is_retried and isinstance(error, sqlite3.OperationalError):
                self._backlog.append(Write(write.work))


def _commit(writes: Sequence[Write[Any]], connection: sqlite3.Connection) -> None:
    # Commits, or else rolls back.
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        outcomes = [write.work(connection) for write in writes]
    for write, outcome in zip(writes, outcomes, strict=True):
        write.outcome, write.is_over = outcome, True
