"""The connections, their transactions and the migrations.

Every game is saved through one connection, whose thread does one thing at a time. So long reads
have a second connection, and long deletions are cut into short ones.
"""

import asyncio
import logging
import sqlite3
import time
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from importlib import resources
from itertools import groupby
from pathlib import Path
from typing import Any, TypeAlias

import aiosqlite

from wordslam.errors import SetupError
from wordslam.private_api import run_in_thread
from wordslam.store import files

log = logging.getLogger(__name__)

_SCRIPTS = sorted((resources.files(__package__) / "migrations").iterdir(), key=str)
# A format's migration is all the scripts whose names begin with its number.
_MIGRATIONS = [list(scripts) for _, scripts in groupby(_SCRIPTS, lambda script: script.name[:3])]
FORMAT = len(_MIGRATIONS)
_HARMLESS_WRITE = f"PRAGMA user_version = {FORMAT}"
_ROWS_AT_ONCE, _SECONDS_AT_ONCE = 10, 0.001
_CHECKPOINT_PASSES = 4
_STEPS_AT_ONCE = 200_000

Statement: TypeAlias = tuple[str, Sequence[object]]


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: aiosqlite.Connection | None = None
        self._reader: aiosqlite.Connection | None = None
        # Tasks that share a connection would otherwise commit each other's half-done work.
        self._lock = asyncio.Lock()
        self._backlog: deque[Statement] = deque()
        self._failed = False

    async def open(self) -> None:
        try:
            version = await asyncio.to_thread(_make_ready, self._path)
            self._connection = await aiosqlite.connect(self._path, isolation_level=None)
            await self._migrate(self._connection, version)
            self._reader = await aiosqlite.connect(self._path, isolation_level=None)
            # Closing interrupts a long read, even one that is still waiting for its turn.
            await self._reader.set_progress_handler(lambda: self._reader is None, _STEPS_AT_ONCE)
        except (OSError, UnicodeError, sqlite3.Error) as error:
            await self.close()
            raise files.unusable(self._path, error) from None

    async def close(self) -> None:
        async with self._lock:
            connection, self._connection = self._connection, None
            reader, self._reader = self._reader, None
            if reader is not None:
                await reader.close()
            if connection is not None:
                with suppress(sqlite3.Error):
                    await self._send(connection, ())
                await connection.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """For work that reads as it writes. It holds up every game, unlike `write_all`."""
        async with self._lock:
            connection = self._opened()
            await self._send(connection, ())
            try:
                await connection.execute("BEGIN IMMEDIATE")
                yield connection
                await connection.commit()
            except BaseException as error:
                self._failed |= isinstance(error, sqlite3.OperationalError)
                await connection.rollback()
                raise

    async def write(self, sql: str, *values: object) -> None:
        await self.write_all([(sql, values)])

    async def write_all(self, statements: Sequence[Statement]) -> None:
        """All or none of them, in one trip to the database's thread.

        Each trip takes several turns of a busy event loop, so none waits for the one before:
        the thread keeps them in order, and the lock is only passed through.
        """
        await self._send(await self._in_turn(), statements)

    async def write_when_possible(self, sql: str, *values: object) -> None:
        """Write now or, if the disk is full, ahead of the next write that gets through."""
        self._backlog.append((sql, values))
        with suppress(sqlite3.OperationalError):
            await self.write_all(())

    async def is_writable(self) -> bool:
        """After a write has failed, this tries another."""
        if self._failed:
            with suppress(sqlite3.Error):
                await self.write(_HARMLESS_WRITE)
                self._failed = False
        return self._connection is not None and not self._failed

    async def read(self, sql: str, *values: object) -> list[Any]:
        return list(await (await self._in_turn()).execute_fetchall(sql, values))

    async def read_long(self, sql: str, *values: object) -> list[Any]:
        """For a query that may go through many rows. It holds up only others of its kind."""
        if self._reader is None:
            raise sqlite3.ProgrammingError("the database is not open")
        return list(await self._reader.execute_fetchall(sql, values))

    async def delete_gradually(self, table: str, where: str, *values: object) -> int:
        """Delete rows in many short transactions, with room for others between, and count them."""
        columns = await self.read("SELECT name FROM pragma_table_info(?) WHERE pk", table)
        key = ", ".join(name for (name,) in columns) or "rowid"
        some = f'SELECT {key} FROM "{table}" WHERE {where} LIMIT {_ROWS_AT_ONCE}'
        statement = f'DELETE FROM "{table}" WHERE ({key}) IN ({some})', values
        total = 0
        while True:
            connection = await self._in_turn()
            deleted, done = await run_in_thread(connection, partial(_delete_some, statement))
            total += deleted
            if done:
                return total
            # Or else the log would fill up, and some game's save would wait while it is emptied.
            # It starts afresh only after a pass during which nothing was saved, and each pass is
            # shorter than the one before.
            for _ in range(_CHECKPOINT_PASSES):
                await self.read_long("PRAGMA wal_checkpoint(PASSIVE)")

    async def _in_turn(self) -> aiosqlite.Connection:
        """The connection, once no `transaction` is under way."""
        async with self._lock:
            return self._opened()

    def _opened(self) -> aiosqlite.Connection:
        if self._connection is None:
            raise sqlite3.ProgrammingError("the database is not open")
        return self._connection

    async def _send(
        self, connection: aiosqlite.Connection, statements: Sequence[Statement]
    ) -> None:
        try:
            await run_in_thread(connection, partial(_write, self._backlog, statements))
        except sqlite3.OperationalError:
            self._failed = True
            raise

    async def _migrate(self, connection: aiosqlite.Connection, version: int) -> None:
        await connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; "
            "PRAGMA secure_delete = ON;"
        )
        for number, scripts in enumerate(_MIGRATIONS[version:], start=version + 1):
            sql = "".join(script.read_text(encoding="utf-8") for script in scripts)
            await connection.executescript(f"BEGIN; {sql} PRAGMA user_version = {number}; COMMIT;")
        # A read-only file opens without complaint; only a write shows it.
        await self.write(_HARMLESS_WRITE)


def _write(
    backlog: deque[Statement], statements: Sequence[Statement], connection: sqlite3.Connection
) -> None:
    while backlog:
        # What a row belongs to may have been deleted since.
        with suppress(sqlite3.IntegrityError):
            connection.execute(*backlog[0])
        backlog.popleft()
    # Commits, or else rolls back. A lone statement may be one that no transaction allows.
    with connection:
        if len(statements) > 1:
            connection.execute("BEGIN IMMEDIATE")
        for statement in statements:
            connection.execute(*statement).fetchall()


def _delete_some(statement: Statement, connection: sqlite3.Connection) -> tuple[int, bool]:
    """The number of rows that there was time to delete, and whether those were the last."""
    until, total = time.monotonic() + _SECONDS_AT_ONCE, 0
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        while True:
            deleted = connection.execute(*statement).rowcount
            total += deleted
            if (done := deleted < _ROWS_AT_ONCE) or time.monotonic() > until:
                return total, done


def _make_ready(path: Path) -> int:
    """The database's format, once it is known to be ours and an older one has been copied."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        # The file holds the words of running games, so other accounts may not read it.
        path.touch(mode=0o600)
    version = files.format_of(path)
    if version > FORMAT:
        raise SetupError(
            f"The database {path} was written by a newer wordslam. Upgrade, restore a backup, or "
            "set WORDSLAM_DATABASE to another file."
        )
    if 0 < version < FORMAT:
        copy = path.with_name(f"{path.name}.format-{version}.bak")
        files.back_up(path, copy)
        log.info("Upgrading the database to format %d. The old one is kept as %s.", FORMAT, copy)
    return version
