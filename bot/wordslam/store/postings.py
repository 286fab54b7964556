"""Which public messages have been sent."""

from typing import NamedTuple

from wordslam.store.database import Database


class Posting(NamedTuple):
    message_id: int | None
    """None where there is no message: it was deleted, or Discord would not take it."""
    digest: str
    times: int
    fleeting: bool


async def load(db: Database, game_id: int, channel_id: int) -> dict[str, Posting]:
    rows = await db.read(
        "SELECT key, message_id, digest, count, fleeting FROM postings "
        "WHERE game_id = ? AND channel_id = ?",
        game_id,
        channel_id,
    )
    return {key: Posting(*rest) for key, *rest in rows}


async def save(db: Database, game_id: int, channel_id: int, key: str, posting: Posting) -> None:
    await db.write(
        "REPLACE INTO postings VALUES (?, ?, ?, ?, ?, ?, ?)", game_id, channel_id, key, *posting
    )
