"""Team channels: which an admin has mapped, and what must be put back after a game."""

from typing import TypeAlias

from wordslam.games.venue import Team
from wordslam.store.database import Database

Overwrite: TypeAlias = tuple[int, int] | None
"""Allowed and denied permission bits, or no overwrite at all."""


async def mapped(db: Database, home_id: int) -> dict[Team, int]:
    rows = await db.read("SELECT blue_id, orange_id FROM team_channels WHERE home_id = ?", home_id)
    return dict(zip(Team, rows[0], strict=True)) if rows else {}


async def map_teams(db: Database, guild_id: int, home_id: int, blue: int, orange: int) -> None:
    await db.write(
        "REPLACE INTO team_channels VALUES (?, ?, ?, ?)", home_id, guild_id, blue, orange
    )


async def unmap(db: Database, home_id: int) -> None:
    await db.write("DELETE FROM team_channels WHERE home_id = ?", home_id)


async def borrow(db: Database, guild_id: int, channel_id: int) -> None:
    await db.write_when_possible(
        "INSERT OR IGNORE INTO borrowed_rooms VALUES (?, ?)", channel_id, guild_id
    )


async def borrowed(db: Database) -> dict[int, int]:
    """Each borrowed channel's server."""
    return dict(await db.read("SELECT channel_id, guild_id FROM borrowed_rooms"))


async def give_back(db: Database, channel_id: int) -> None:
    await db.write_when_possible("DELETE FROM borrowed_rooms WHERE channel_id = ?", channel_id)


async def earlier_access(db: Database, channel_id: int) -> dict[int, Overwrite]:
    rows = await db.read(
        "SELECT user_id, allow, deny FROM earlier_access WHERE channel_id = ?", channel_id
    )
    return {user: None if allow is None else (allow, deny) for user, allow, deny in rows}


async def remember_access(db: Database, channel_id: int, user_id: int, had: Overwrite) -> None:
    allow, deny = had or (None, None)
    await db.write(
        "INSERT INTO earlier_access VALUES (?, ?, ?, ?)", channel_id, user_id, allow, deny
    )


async def forget_access(db: Database, channel_id: int, user_id: int) -> None:
    await db.write(
        "DELETE FROM earlier_access WHERE channel_id = ? AND user_id = ?", channel_id, user_id
    )
