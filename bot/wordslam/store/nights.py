"""Game nights: scheduled events that an admin has tied to a channel."""

from enum import StrEnum, auto
from typing import NamedTuple

from wordslam.store.database import Database

GAME_NIGHT = "game_night"
"""Its kind among the things that are due. The subject is the event's id."""


class Lost(StrEnum):
    """What was deleted, so that a tie has ended."""

    EVENT = auto()
    CHANNEL = auto()


class Tie(NamedTuple):
    event_id: int
    guild_id: int
    channel_id: int
    title: str
    language: str
    """That of the admin who tied it, who stands in for whoever opens a game."""
    game_id: int | None
    """The latest lobby's. It is noted first, so that after a crash the lobby is found."""
    opening_for: float | None
    """The start time to which that lobby belongs."""
    opened_for: float | None
    """The latest start time that has had both its lobby and its pings."""
    lost: str | None
    """One of `Lost`. Such a tie is kept only to tell the admins."""


_SELECT = f"SELECT {', '.join(Tie._fields)} FROM game_nights"


async def of_server(db: Database, guild_id: int) -> list[Tie]:
    return [Tie(*row) for row in await db.read(f"{_SELECT} WHERE guild_id = ?", guild_id)]


async def in_force(db: Database, guild_id: int | None) -> list[Tie]:
    """Those of one server, or of all."""
    where, values = ("AND guild_id = ?", [guild_id]) if guild_id else ("", [])
    return [Tie(*row) for row in await db.read(f"{_SELECT} WHERE lost IS NULL {where}", *values)]


async def tie(
    db: Database, guild_id: int, event_id: int, channel_id: int, title: str, language: str
) -> None:
    """A tie that moves to another channel still knows which start it has had."""
    save = (
        "INSERT INTO game_nights (event_id, guild_id, channel_id, title, language) "
        "VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (event_id) "
        "DO UPDATE SET channel_id = ?3, title = ?4, language = ?5, lost = NULL"
    )
    tidy = "DELETE FROM game_nights WHERE guild_id = ? AND lost IS NOT NULL"
    values = event_id, guild_id, channel_id, title, language
    await db.write_all([(save, values), (tidy, (guild_id,))])


async def untie(db: Database, guild_id: int, event_id: int) -> None:
    await db.write(
        "DELETE FROM game_nights WHERE guild_id = ? AND event_id = ?", guild_id, event_id
    )


async def note(db: Database, tie: Tie, **changes: object) -> None:
    """Change those fields alone, as an admin may have moved or ended the tie meanwhile."""
    columns = ", ".join(f"{field} = ?" for field in changes)
    await db.write(
        f"UPDATE game_nights SET {columns} WHERE event_id = ?", *changes.values(), tie.event_id
    )
