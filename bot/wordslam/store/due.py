"""Things that are due later. `wordslam.delivery.schedule` has them handled."""

from collections.abc import Collection
from typing import NamedTuple

from wordslam.store.database import Database, Statement, as_json


class Due(NamedTuple):
    kind: str
    guild_id: int
    at: float
    subject: int = 0
    """What it is about, where a server can have several of one kind."""


def put(due: Due) -> Statement:
    """It takes the place of any with the same kind, server and subject."""
    return "REPLACE INTO due (kind, guild_id, at, subject) VALUES (?, ?, ?, ?)", due


async def earliest(db: Database, most: int, without: Collection[int]) -> dict[int, Due]:
    """By their rows' ids, in order."""
    rows = await db.read(
        "SELECT id, kind, guild_id, at, subject FROM due "
        "WHERE id NOT IN (SELECT value FROM json_each(?)) ORDER BY at LIMIT ?",
        *(as_json(list(without)), most),
    )
    return {row_id: Due(*row) for row_id, *row in rows}


async def settle(db: Database, row_id: int, again_at: float | None) -> None:
    if again_at is None:
        await db.write("DELETE FROM due WHERE id = ?", row_id)
    else:
        await db.write("UPDATE due SET at = ? WHERE id = ?", again_at, row_id)
