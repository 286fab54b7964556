"""Which public messages have been sent."""

from typing import NamedTuple

from wordslam.store.database import Database


class Posting(NamedTuple):
    message_id: int | None
    """None where there is no message: it was deleted, or Discord would not take it."""
    digest: str
    """Of what the message shows. Blank where that is not known."""
    times: int
    """How many messages the post has had."""
    fleeting: bool
    """Whether the message is deleted once its post is no longer wanted."""
    is_plain: bool = False
    """Whether it is ordinary text, and not Components V2."""


async def load(db: Database, game_id: int, channel_id: int) -> dict[str, Posting]:
    rows = await db.read(
        "SELECT key, message_id, digest, count, fleeting, is_plain FROM postings "
        "WHERE game_id = ? AND channel_id = ?",
        game_id,
        channel_id,
    )
    return {key: Posting(*rest) for key, *rest in rows}


async def save(db: Database, game_id: int, channel_id: int, key: str, posting: Posting) -> None:
    """The message is out, so a full disk must neither fail this nor lose it."""
    await db.write_when_possible(
        "REPLACE INTO postings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", game_id, channel_id, key, *posting
    )


async def last_restore(db: Database) -> float | None:
    """When the database was last put back from a backup."""
    rows = await db.read("SELECT at FROM restores ORDER BY rowid DESC LIMIT 1")
    return rows[0][0] if rows else None


async def carry_over(db: Database, game_id: int, old_channel: int, new_channel: int) -> None:
    """Count what one channel was sent as sent to, and deleted from, the one that replaces it."""
    await db.write(
        "REPLACE INTO postings SELECT game_id, ?, key, NULL, '', count, fleeting, is_plain "
        "FROM postings WHERE game_id = ? AND channel_id = ?",
        new_channel,
        game_id,
        old_channel,
    )
