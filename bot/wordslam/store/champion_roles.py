"""Whom the bot has given the champion's role, so that it can take it back."""

from typing import NamedTuple

from wordslam.store.database import Database

CHAMPION_ROLE = "champion_role"
"""The kind of due thing that moves it."""


class Given(NamedTuple):
    guild_id: int
    user_id: int
    role_id: int


async def on_server(db: Database, guild_id: int) -> list[Given]:
    rows = await db.read("SELECT * FROM champion_roles WHERE guild_id = ?", guild_id)
    return [Given(*row) for row in rows]


async def of_player(db: Database, user: int, guild_id: int | None) -> list[Given]:
    """On one server or on all."""
    rows = await db.read(
        "SELECT * FROM champion_roles WHERE user_id = ? AND guild_id = coalesce(?, guild_id)",
        *(user, guild_id),
    )
    return [Given(*row) for row in rows]


async def note(db: Database, given: Given) -> None:
    await db.write("INSERT OR IGNORE INTO champion_roles VALUES (?, ?, ?)", *given)


async def drop(db: Database, given: Given) -> None:
    await db.write(
        "DELETE FROM champion_roles WHERE guild_id = ? AND user_id = ? AND role_id = ?", *given
    )
