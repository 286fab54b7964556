"""The words that each server keeps out of its games."""

from wordslam.store.database import Database


async def of(db: Database, guild_id: int) -> list[str]:
    rows = await db.read("SELECT word FROM blocked_words WHERE guild_id = ?", guild_id)
    return [word for (word,) in rows]


async def add(db: Database, guild_id: int, word: str) -> None:
    await db.write("INSERT OR IGNORE INTO blocked_words VALUES (?, ?)", guild_id, word)


async def remove(db: Database, guild_id: int, word: str) -> None:
    await db.write("DELETE FROM blocked_words WHERE guild_id = ? AND word = ?", guild_id, word)
