"""Each server's own packs."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct

from wordslam.games.cards import Word
from wordslam.store.database import Database


class Label(Struct, frozen=True):
    """What can be said of a pack without giving a word away."""

    name: str
    language: str
    size: int
    adult: bool = False


async def labels(db: Database, guild_id: int) -> list[Label]:
    rows = await db.read(
        "SELECT name, language, size FROM packs WHERE guild_id = ? ORDER BY name", guild_id
    )
    return [Label(*row) for row in rows]


async def words(db: Database, guild_id: int, name: str) -> tuple[Word, ...] | None:
    rows = await db.read("SELECT words FROM packs WHERE guild_id = ? AND name = ?", guild_id, name)
    return msgspec.json.decode(rows[0][0], type=tuple[Word, ...]) if rows else None


async def save(
    db: Database, guild_id: int, name: str, language: str, words: Sequence[Word]
) -> None:
    await db.write(
        "INSERT OR REPLACE INTO packs VALUES (?, ?, ?, ?, ?)",
        *(guild_id, name, language, len(words), msgspec.json.encode(words)),
    )


async def remove(db: Database, guild_id: int, name: str) -> None:
    await db.write("DELETE FROM packs WHERE guild_id = ? AND name = ?", guild_id, name)
