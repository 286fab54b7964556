"""The connection, its transactions and its migrations."""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib import resources
from pathlib import Path
from typing import Any

import aiosqlite

from wordslam.errors import SetupError
from wordslam.store import files

log = logging.getLogger(__name__)

_MIGRATIONS = sorted((resources.files(__package__) / "migrations").iterdir(), key=str)
FORMAT = len(_MIGRATIONS)
_HARMLESS_WRITE = f"PRAGMA user_version = {FORMAT}"


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: aiosqlite.Connection | None = None
        # Tasks that share a connection would otherwise commit each other's half-done work.
        self._lock = asyncio.Lock()
        self._backlog: deque[tuple[str, tuple[object, ...]]] = deque()
        self._failed = False

    async def open(self) -> None:
        try:
            version = await asyncio.to_thread(_make_ready, self._path)
            self._connection = await aiosqlite.connect(self._path, isolation_level=None)
            await self._migrate(self._connection, version)
        except (OSError, UnicodeError, sqlite3.Error) as error:
            await self.close()
            raise files.unusable(self._path, error) from None

    async def close(self) -> None:
        async with self._lock:
            connection, self._connection = self._connection, None
            if connection is not None:
                with suppress(sqlite3.Error):
                    await self._catch_up(connection)
                await connection.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._writing() as connection:
            try:
                await connection.execute("BEGIN IMMEDIATE")
                yield connection
                await connection.commit()
            except BaseException:
                await connection.rollback()
                raise

    async def write(self, sql: str, *values: object) -> None:
        async with self._writing() as connection:
            await connection.execute_fetchall(sql, values)

    async def write_when_possible(self, sql: str, *values: object) -> None:
        """Write now or, if the disk is full, ahead of the next write that gets through."""
        self._backlog.append((sql, values))
        with suppress(sqlite3.OperationalError):
            async with self._writing():
                pass

    async def is_writable(self) -> bool:
        """After a write has failed, this tries another."""
        if self._failed:
            with suppress(sqlite3.Error):
                await self.write(_HARMLESS_WRITE)
                self._failed = False
        return self._connection is not None and not self._failed

    async def read(self, sql: str, *values: object) -> list[Any]:
        async with self._connected() as connection:
            return list(await connection.execute_fetchall(sql, values))

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            if self._connection is None:
                raise sqlite3.ProgrammingError("the database is not open")
            yield self._connection

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._connected() as connection:
            try:
                await self._catch_up(connection)
                yield connection
            except sqlite3.OperationalError:
                self._failed = True
                raise

    async def _catch_up(self, connection: aiosqlite.Connection) -> None:
        while self._backlog:
            # What a row belongs to may have been deleted since.
            with suppress(sqlite3.IntegrityError):
                await connection.execute_fetchall(*self._backlog[0])
            self._backlog.popleft()

    async def _migrate(self, connection: aiosqlite.Connection, version: int) -> None:
        await connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; "
            "PRAGMA secure_delete = ON;"
        )
        for number, script in enumerate(_MIGRATIONS[version:], start=version + 1):
            sql = script.read_text(encoding="utf-8")
            await connection.executescript(f"BEGIN; {sql} PRAGMA user_version = {number}; COMMIT;")
        # A read-only file opens without complaint; only a write shows it.
        await self.write(_HARMLESS_WRITE)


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
