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
    """The message is out, so a full disk must neither fail this nor lose it."""
    await db.write_when_possible(
        "REPLACE INTO postings VALUES (?, ?, ?, ?, ?, ?, ?)", game_id, channel_id, key, *posting
    )


async def carry_over(db: Database, game_id: int, old_channel: int, new_channel: int) -> None:
    """Count what one channel was sent as sent to, and deleted from, the one that replaces it."""
    await db.write(
        "REPLACE INTO postings SELECT game_id, ?, key, NULL, '', count, fleeting FROM postings "
        "WHERE game_id = ? AND channel_id = ?",
        new_channel,
        game_id,
        old_channel,
    )
