"""Each server's own packs."""

import random
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from wordslam.clues.cards import Word
from wordslam.steps import Steps, in_turns
from wordslam.store.database import Database

_WORDS = msgspec.json.Decoder(tuple[Word, ...])


class PackSummary(Struct, frozen=True):
    """What can be said of a pack without giving a word away."""

    name: str
    language: str
    size: int
    adult: bool = False
    is_bundled: bool = False


async def summaries(db: Database, guild_id: int) -> list[PackSummary]:
    rows = await db.read(
        "SELECT name, language, size FROM packs WHERE guild_id = ? ORDER BY name", guild_id
    )
    return [PackSummary(*row) for row in rows]


async def words(
    db: Database, guild_id: int, name: str, most: int | None = None
) -> tuple[Word, ...] | None:
    """All of them in order or, if there are too many, a random sample."""
    rows = await db.read("SELECT words FROM packs WHERE guild_id = ? AND name = ?", guild_id, name)
    return await in_turns(_decode(rows[0][0], most)) if rows else None


async def save(
    db: Database, guild_id: int, name: str, language: str, words: Sequence[Word]
) -> None:
    await db.write(
        "INSERT OR REPLACE INTO packs VALUES (?, ?, ?, ?, ?)",
        *(guild_id, name, language, len(words), msgspec.json.encode(words)),
    )


async def remove(db: Database, guild_id: int, name: str) -> None:
    await db.write("DELETE FROM packs WHERE guild_id = ? AND name = ?", guild_id, name)


def _decode(stored: bytes, most: int | None) -> Steps[tuple[Word, ...]]:
    if most is not None:
        # Finding the words is much quicker than decoding them.
        found = msgspec.json.decode(stored, type=tuple[msgspec.Raw, ...])
        yield
        if len(found) > most:
            stored = msgspec.json.encode(random.sample(found, most))
            yield
    return _WORDS.decode(stored)
