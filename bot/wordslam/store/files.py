"""The database as a file: who may use it, and copies of it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from wordslam.errors import SetupError

_COMPANIONS = ("-wal", "-shm", "-journal")
_LOCK = ".lock"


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


def _beside(database: Path, suffix: str) -> Path:
    # SQLite follows links, so two names can be one database.
    return Path(os.path.realpath(database) + suffix)


def _reason(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
