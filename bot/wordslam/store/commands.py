"""A digest of the slash commands as they were last sent to Discord."""

from wordslam.store.database import Database


async def synced(db: Database, application_id: int) -> str | None:
    rows = await db.read(
        "SELECT digest FROM synced_commands WHERE application_id = ?", application_id
    )
    return rows[0][0] if rows else None


async def mark_synced(db: Database, application_id: int, digest: str) -> None:
    await db.write("REPLACE INTO synced_commands VALUES (?, ?)", application_id, digest)
