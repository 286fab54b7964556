"""The database as a file: who may use it, and copies of it."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from wordslam.errors import SetupError

_COMPANIONS = ("-wal", "-shm", "-journal")
_LOCK = ".lock"
UNFINISHED = ".unfinished-"
"""In the name of the folder in which a copy is made."""


def unusable(path: Path, error: Exception) -> SetupError:
    return SetupError(
        f"Cannot use the database {path}: {_reason(error)}.\n"
        "Set WORDSLAM_DATABASE to a file in a folder that this account may write to."
    )


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Keep other bots off the database. The system lifts the lock when its process dies."""
    try:
        lock = FileLock(_beside(database, _LOCK), blocking=False, mode=0o600)
        database.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise SetupError(
            f"Another wordslam is already running on the database {database}.\n"
            "Stop that one first. One process serves all of a bot's servers; a second bot needs "
            "its own token and WORDSLAM_DATABASE."
        ) from None
    except (OSError, ValueError) as error:
        raise unusable(database, error) from None
    try:
        yield
    finally:
        lock.release()


def read_only_uri(database: Path) -> str:
    return f"{database.absolute().as_uri()}?mode=ro"


def format_of(database: Path) -> int:
    """Found without changing a byte. An empty database has format 0."""
    # A mere reader would leave a log behind, and cannot roll back a half-finished first start.
    has_log = _beside(database, "-wal").exists()
    with closing(_read_only(database, immutable=not has_log)) as connection:
        [(version,)] = connection.execute("PRAGMA user_version")
        if version < 1 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("it belongs to another program")
    return max(int(version), 0)


def back_up(database: Path, target: Path) -> None:
    """Copy the database as it is at one moment, whether or not a bot is using it."""
    if not database.is_file():
        raise SetupError(f"There is no database at {database}. Check WORDSLAM_DATABASE.")
    try:
        ours = [_beside(database, suffix) for suffix in ("", _LOCK, *_COMPANIONS)]
        if _beside(target, "") in ours or (target.exists() and target.samefile(database)):
            raise SetupError(f"{target} is part of the database itself. Name another file.")
        if target.exists() and not _is_replaceable(target):
            raise SetupError(f"{target} exists and is not an earlier backup. Name another file.")
        with _checked_copy(database, target) as copy:
            copy.replace(target)
        sync_folder(target.parent)
    except (OSError, ValueError, sqlite3.Error) as error:
        raise SetupError(f"Cannot copy {database} to {target}: {_reason(error)}.") from None


def restore(backup: Path, database: Path, *, newest_format: int) -> Path | None:
    """Put a backup in the database's place. Gives the folder to which the old one was moved."""
    if not backup.is_file():
        raise SetupError(f"There is no file {backup}.")
    database = _beside(database, "")
    with sole_use(database):
        try:
            if not 0 < format_of(backup) <= newest_format:
                raise sqlite3.DatabaseError("it is empty, or from a newer wordslam")
            with _checked_copy(backup, database) as copy:
                _mark_restored(copy)
                replaced = _move_aside(database)
                copy.replace(database)
            sync_folder(database.parent)
        except (OSError, sqlite3.Error) as error:
            raise SetupError(f"Cannot restore {backup}: {_reason(error)}.") from None
    return replaced


def sync_folder(folder: Path) -> None:
    """Make a file's renaming or deletion outlast a power cut."""
    # Windows and some network file systems cannot.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _mark_restored(database: Path) -> None:
    """Discord has moved on since the backup: messages have been edited, deleted and added."""
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("CREATE TABLE IF NOT EXISTS restores (at REAL NOT NULL)")
        connection.execute("INSERT INTO restores VALUES (?)", (time.time(),))
        connection.execute("UPDATE postings SET digest = ''")
        connection.execute(
            "CREATE TABLE IF NOT EXISTS restored_games (game_id INTEGER PRIMARY KEY)"
        )
        connection.execute("INSERT OR IGNORE INTO restored_games SELECT id FROM games")


def _is_replaceable(target: Path) -> bool:
    """Whether it is empty or a backup. Unlike a bot's database, that is not in WAL mode."""
    if not target.is_file():
        return False
    with target.open("rb") as file:
        header = file.read(20)
    return not header or (header.startswith(b"SQLite format 3\0") and header.endswith(b"\1\1"))


@contextmanager
def _checked_copy(database: Path, target: Path) -> Iterator[Path]:
    """A whole copy in one file, which only this account can read. It goes unless it is moved."""
    with tempfile.TemporaryDirectory(prefix=target.name + UNFINISHED, dir=target.parent) as scratch:
        (copy := Path(scratch, "copy")).touch(mode=0o600)
        with closing(_read_only(database)) as source, closing(sqlite3.connect(copy)) as made:
            source.backup(made)
            made.execute("PRAGMA journal_mode = DELETE")
            if made.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise sqlite3.DatabaseError("it fails SQLite's integrity check")
        yield copy


def _move_aside(database: Path) -> Path | None:
    """With its journal, which SQLite would otherwise replay onto the file that takes its place."""
    parts = [part for suffix in (*_COMPANIONS, "") if (part := _beside(database, suffix)).exists()]
    if not parts:
        return None
    folder = Path(tempfile.mkdtemp(prefix=f"{database.name}.replaced-", dir=database.parent))
    for part in parts:
        part.rename(folder / part.name)
    return folder


def _read_only(database: Path, *, immutable: bool = False) -> sqlite3.Connection:
    return sqlite3.connect(f"{read_only_uri(database)}&immutable={immutable:d}", uri=True)


def _beside(database: Path, suffix: str) -> Path:
    # SQLite follows links, so two names can be one database.
    return Path(os.path.realpath(database) + suffix)


def _reason(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
