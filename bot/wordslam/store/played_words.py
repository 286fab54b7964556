"""When each word was last shown on a server, in a game, the daily words or a left clue."""

from wordslam.store.database import Database, Statement


def note(guild_id: int, word: str, at: float) -> Statement:
    return "REPLACE INTO played_words VALUES (?, ?, ?)", (guild_id, word, at)


async def last_played(db: Database, guild_id: int) -> dict[str, float]:
    return dict(
        await db.read_long("SELECT word, played_at FROM played_words WHERE guild_id = ?", guild_id)
    )


async def since(db: Database, guild_id: int, moment: float) -> list[str]:
    rows = await db.read_long(
        "SELECT word FROM played_words WHERE guild_id = ? AND played_at >= ?", guild_id, moment
    )
    return [word for (word,) in rows]
