"""The connection, its transactions and its migrations."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite

from wordslam.errors import SetupError

# At DEBUG, aiosqlite logs every query's parameters, and snapshots hold secret words.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: aiosqlite.Connection | None = None
        # Tasks that share a connection would otherwise commit each other's half-done work.
        self._lock = asyncio.Lock()

    async def open(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # The file holds the words of running games, so other accounts may not read it.
            self._path.touch(mode=0o600)
            self._connection = await aiosqlite.connect(self._path, isolation_level=None)
            await self._migrate(self._connection)
        except (OSError, UnicodeError, sqlite3.Error) as error:
            await self.close()
            reason = error.strerror if isinstance(error, OSError) else error
            raise SetupError(
                f"Cannot use the database {self._path}: {reason}.\n"
                "Set WORDSLAM_DATABASE to a file in a folder that this account may write to."
            ) from None

    async def close(self) -> None:
        async with self._lock:
            connection, self._connection = self._connection, None
            if connection is not None:
                await connection.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._connected() as connection:
            try:
                await connection.execute("BEGIN IMMEDIATE")
                yield connection
                await connection.commit()
            except BaseException:
                await connection.rollback()
                raise

    async def write(self, sql: str, *values: object) -> None:
        async with self._connected() as connection:
            await connection.execute_fetchall(sql, values)

    async def read(self, sql: str, *values: object) -> list[Any]:
        async with self._connected() as connection:
            return list(await connection.execute_fetchall(sql, values))

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            if self._connection is None:
                raise sqlite3.ProgrammingError("the database is not open")
            yield self._connection

    async def _migrate(self, connection: aiosqlite.Connection) -> None:
        scripts = sorted((files(__package__) / "migrations").iterdir(), key=lambda file: file.name)
        [(version,)] = await self.read("PRAGMA user_version")
        if version > len(scripts):
            await self.close()
            raise SetupError(
                f"The database {self._path} was written by a newer wordslam. Upgrade, or set "
                "WORDSLAM_DATABASE to another file."
            )
        await connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
        )
        for number, script in enumerate(scripts[version:], start=version + 1):
            sql = script.read_text(encoding="utf-8")
            await connection.executescript(f"BEGIN; {sql} PRAGMA user_version = {number}; COMMIT;")
        # A read-only file opens without complaint; only a write shows it.
        await self.write(f"PRAGMA user_version = {len(scripts)}")
