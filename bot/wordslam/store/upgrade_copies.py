"""The copies that the bot makes before an upgrade. They hold names, so they are not kept long."""

import logging
import re
import shutil
from pathlib import Path

from wordslam.store import files

log = logging.getLogger(__name__)

_KEEP_DAYS = 14


def make(database: Path, version: int) -> None:
    copy = database.with_name(f"{database.name}.format-{version}.bak")
    files.back_up(database, copy)
    log.info(
        "Upgrading the database. The old one is kept as %s for %d days, or until a player's or a "
        "server's data is erased.",
        copy,
        _KEEP_DAYS,
    )


def delete_all(database: Path) -> None:
    for copy in _copies(database):
        _delete(copy, "it may hold data that has now been erased")


def delete_expired(database: Path, now: float) -> float | None:
    """Gives the seconds until the next one expires."""
    left = {copy: copy.stat().st_mtime + _KEEP_DAYS * 86_400 - now for copy in _copies(database)}
    for copy, seconds in left.items():
        if seconds <= 0:
            _delete(copy, f"it is {_KEEP_DAYS} days old")
    return min((seconds for seconds in left.values() if seconds > 0), default=None)


def _copies(database: Path) -> list[Path]:
    """With the folder of any that a killed process left unfinished."""
    name = re.escape(database.name) + rf"\.format-\d+\.bak({re.escape(files.UNFINISHED)}\w+)?"
    return [file for file in database.parent.iterdir() if re.fullmatch(name, file.name)]


def _delete(copy: Path, why: str) -> None:
    if files.UNFINISHED in copy.suffix:
        shutil.rmtree(copy)
    else:
        copy.unlink(missing_ok=True)
    files.sync_folder(copy.parent)
    log.info("Deleted %s, the copy from before an upgrade, because %s.", copy, why)
