"""The connections, their transactions and the migrations.

Every game is saved through one connection, whose thread does one thing at a time. So long reads
have a second connection, and long deletions are cut into short ones. A write is on the disk by the
time it returns.
"""

import asyncio
import sqlite3
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from fnmatch import fnmatch
from functools import partial
from importlib import resources
from itertools import groupby
from pathlib import Path
from typing import Any, BinaryIO, TypeAlias, TypeVar, cast

import aiosqlite
import msgspec

from wordslam.errors import SetupError
from wordslam.private_api import run_in_thread
from wordslam.store import files, remnants, upgrade_copies
from wordslam.store.commits import Commits, Write

OLDEST_SQLITE = (3, 34, 0)

_SCRIPTS = sorted(
    (
        file
        for file in (resources.files(__package__) / "migrations").iterdir()
        if fnmatch(file.name, "[0-9][0-9][0-9]_*.sql")
    ),
    key=str,
)
# A format's migration is all the scripts whose names begin with its number.
_MIGRATIONS = [list(scripts) for _, scripts in groupby(_SCRIPTS, lambda script: script.name[:3])]
FORMAT = len(_MIGRATIONS)
_HARMLESS_WRITE = f"PRAGMA user_version = {FORMAT}"
_ROWS_AT_ONCE, _SECONDS_AT_ONCE = 10, 0.001
_STEPS_AT_ONCE = 200_000
_BUSY_MS = 5000
# A backup that is being made reads the log, which cannot be emptied until that is over.
_LOG_TRIES, _LOG_PAUSE_SECONDS = 1200, 0.05

T = TypeVar("T")
Statement: TypeAlias = tuple[str, Sequence[object]]


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: aiosqlite.Connection | None = None
        self._reader: aiosqlite.Connection | None = None
        self._file: BinaryIO | None = None
        self._wiping = asyncio.Lock()
        self._unwiped: set[bytes] = set()
        """Traces that a failed wipe has left. Their rows are gone, so nothing else knows them."""
        self._commits = Commits()
        self._failed = False

    async def open(self) -> None:
        _check_sqlite()
        try:
            version = await asyncio.to_thread(_make_ready, self.path)
            # It stays open, since closing any handle on the file would lift SQLite's locks.
            self._file = self.path.open("rb", buffering=0)
            self._connection = await aiosqlite.connect(
                self.path, isolation_level=None, timeout=_BUSY_MS / 1000
            )
            await self._migrate(self._connection, version)
            # Read-only, so that it can never checkpoint. Before SQLite 3.51.3, a checkpoint that
            # races another connection's commit can corrupt the database.
            self._reader = await aiosqlite.connect(files.read_only_uri(self.path), uri=True)
            # Closing interrupts a long read, even one that is still waiting for its turn.
            await self._reader.set_progress_handler(lambda: self._reader is None, _STEPS_AT_ONCE)
        except (OSError, UnicodeError, sqlite3.Error) as error:
            await self.close()
            raise files.unusable(self.path, error) from None

    async def close(self) -> None:
        reader, self._reader = self._reader, None
        if reader is not None:
            await reader.close()
        if self._commits.has_backlog:
            with suppress(sqlite3.Error):
                await self.write_all(())
        connection, self._connection = self._connection, None
        if connection is not None:
            await connection.close()
        if self._file is not None:
            self._file.close()

    async def write(self, sql: str, *values: object) -> None:
        await self.write_all([(sql, values)])

    async def write_all(self, statements: Sequence[Statement]) -> None:
        """All or none of them."""
        await self._commit(Write(partial(_execute, statements)))

    async def write_when_possible(self, sql: str, *values: object) -> None:
        """Write now or, if the disk is full, ahead of the next write that gets through."""
        # What the row belongs to may have been deleted since.
        with suppress(sqlite3.OperationalError, sqlite3.IntegrityError):
            await self._commit(Write(partial(_execute, [(sql, values)]), is_retried=True))

    async def is_writable(self) -> bool:
        """After a write has failed, this tries another."""
        if self._failed:
            with suppress(sqlite3.Error):
                await self.write(_HARMLESS_WRITE)
                self._failed = False
        return self._connection is not None and not self._failed

    async def read(self, sql: str, *values: object) -> list[Any]:
        return list(await self._opened().execute_fetchall(sql, values))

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
            deleted, done = await self._commit(Write(partial(_delete_some, statement)))
            total += deleted
            if done:
                return total
            # Or else the log would fill up, and some game's save would wait while it is emptied.
            await self.read("PRAGMA wal_checkpoint(PASSIVE)")

    async def wipe_deleted(self, traces: Collection[bytes]) -> None:
        """Leave nothing of deleted rows in the log, the file or the copies from before upgrades.

        Rewriting the file holds up every save, so it is done only if one of `traces` is found.
        """
        async with self._wiping:
            self._unwiped.update(traces)
            await asyncio.to_thread(upgrade_copies.delete_all, self.path)
            await self._empty_log()
            [(page_size,)] = await self.read("PRAGMA page_size")
            assert self._file is not None
            if await asyncio.to_thread(remnants.are_left, self._file, page_size, self._unwiped):
                await self.read("VACUUM")
                await self._empty_log()
            self._unwiped = set()

    async def _empty_log(self) -> None:
        for _ in range(_LOG_TRIES):
            if await run_in_thread(self._opened(), _truncate_log):
                # SQLite does not wait for the disk after truncating, but does after a write.
                await self.write(_HARMLESS_WRITE)
                return
            await asyncio.sleep(_LOG_PAUSE_SECONDS)
        raise sqlite3.OperationalError("another program keeps reading the database")

    def _opened(self) -> aiosqlite.Connection:
        if self._connection is None:
            raise sqlite3.ProgrammingError("the database is not open")
        return self._connection

    async def _commit(self, write: Write[T]) -> T:
        connection = self._opened()
        self._commits.add(write)
        await run_in_thread(connection, partial(self._commits.finish, write))
        if isinstance(write.outcome, Exception):
            self._failed |= isinstance(write.outcome, sqlite3.OperationalError)
            raise write.outcome
        return cast(T, write.outcome)

    async def _migrate(self, connection: aiosqlite.Connection, version: int) -> None:
        await connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; "
            # On macOS, only fullfsync gets a commit past the drive's own cache.
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
        )
        if 0 < version < FORMAT:
            # Early releases did not overwrite the rows that they deleted.
            await connection.execute("VACUUM")
        for number, scripts in enumerate(_MIGRATIONS[version:], start=version + 1):
            sql = "".join(script.read_text(encoding="utf-8") for script in scripts)
            await connection.executescript(f"BEGIN; {sql} PRAGMA user_version = {number}; COMMIT;")
        # A read-only file opens without complaint; only a write shows it.
        await self.write(_HARMLESS_WRITE)


def as_json(value: object) -> str:
    """As text, since SQLite's JSON functions take no bytes."""
    return msgspec.json.encode(value).decode()


def is_disk_full(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL


def _execute(statements: Sequence[Statement], connection: sqlite3.Connection) -> None:
    for statement in statements:
        connection.execute(*statement).fetchall()


def _delete_some(statement: Statement, connection: sqlite3.Connection) -> tuple[int, bool]:
    """The number of rows that there was time to delete, and whether those were the last."""
    until, total = time.monotonic() + _SECONDS_AT_ONCE, 0
    while True:
        deleted = connection.execute(*statement).rowcount
        total += deleted
        if (done := deleted < _ROWS_AT_ONCE) or time.monotonic() > until:
            return total, done


def _truncate_log(connection: sqlite3.Connection) -> bool:
    """False if somebody is reading it. Waiting for them here would hold up every save."""
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        [(is_busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        connection.execute(f"PRAGMA busy_timeout = {_BUSY_MS}")
    return not is_busy


def _check_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise SetupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and wordslam needs "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or newer.\n"
            "Upgrade the system's SQLite, install a Python that brings its own, or run wordslam "
            "in its container."
        )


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
        upgrade_copies.make(path, version)
    return version
