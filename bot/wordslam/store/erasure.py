"""Erasing a player's rows, or a whole server's.

The tables are found from the schema, by their columns `user_id` and `guild_id`, so that a new one
cannot be overlooked.
"""

import sqlite3
from contextlib import suppress
from typing import NamedTuple

from wordslam.store import remnants, rooms
from wordslam.store.database import Database

# Anything shorter turns up by chance, and identifies nobody without the id beside it.
_SHORTEST_NAME = 4


class Deleted(NamedTuple):
    tallies: int
    daily_plays: int
    unreadable_games: int
    left_clues: bool


async def games_naming(db: Database, user: int, guild_id: int | None) -> list[tuple[int, int]]:
    """The server and id of each stored game that knows of a person, on one server or on all."""
    return await db.read(
        "SELECT guild_id, id FROM games JOIN game_people ON id = game_id "
        "WHERE user_id = ? AND guild_id = coalesce(?, guild_id)",
        user,
        guild_id,
    )


async def erase_player(db: Database, user: int, guild_id: int | None) -> Deleted:
    """Delete their records, and their games that cannot be read and so not cleaned."""
    there = "guild_id = coalesce(?2, guild_id)"
    named = (
        "DELETE FROM game_people WHERE user_id = ?1 AND EXISTS "
        f"(SELECT 1 FROM games WHERE id = game_id AND {there})"
    )
    await db.write_all([(named, (user, guild_id)), rooms.forget_player(user, guild_id)])

    theirs, names, deleted = f"user_id = ?1 AND {there}", set(), {}
    for table in await _tables_with(db, "user_id", "guild_id", "name"):
        select = f'SELECT DISTINCT name FROM "{table}" WHERE {theirs} AND length(name) >= ?3'
        rows = await db.read_long(select, user, guild_id, _SHORTEST_NAME)
        names |= {name.encode() for (name,) in rows}
    for table in await _tables_with(db, "user_id", "guild_id"):
        deleted[table] = await db.delete_gradually(table, theirs, user, guild_id)
    # A damaged snapshot has no structure to go by, so any that holds their id goes whole.
    unreadable = await db.delete_gradually(
        "unreadable_games", f"instr(snapshot, CAST(?1 AS TEXT)) AND {there}", user, guild_id
    )
    await db.wipe_deleted([*remnants.forms_of(user), *names])
    left_clues = any(rows for table, rows in deleted.items() if table.startswith("left_"))
    return Deleted(deleted["tallies"], deleted["daily_plays"], unreadable, left_clues)


async def stored_servers(db: Database) -> set[int]:
    selects = (f'SELECT guild_id FROM "{table}"' for table in await _tables_with(db, "guild_id"))
    return {guild for (guild,) in await db.read_long(" UNION ".join(selects))}


async def removed_servers(db: Database) -> set[int]:
    rows = await db.read("SELECT guild_id FROM servers WHERE removed_at IS NOT NULL")
    return {guild for (guild,) in rows}


async def mark_removed(db: Database, guild_id: int, now: float) -> float:
    """Gives the time at which the server was first found to have removed the bot."""
    await db.write(
        "INSERT INTO servers (guild_id, removed_at) VALUES (?, ?) "
        "ON CONFLICT (guild_id) DO UPDATE "
        "SET removed_at = coalesce(removed_at, excluded.removed_at)",
        guild_id,
        now,
    )
    [(since,)] = await db.read("SELECT removed_at FROM servers WHERE guild_id = ?", guild_id)
    return float(since)


async def mark_back(db: Database, guild_id: int) -> None:
    await db.write("UPDATE servers SET removed_at = NULL WHERE guild_id = ?", guild_id)


async def erase_server(db: Database, guild_id: int) -> None:
    """Rows without a `guild_id` must follow by ON DELETE CASCADE."""
    tables = await _tables_with(db, "guild_id")
    for table in tables:
        # Its row in `servers` stays to the end, so that a restart in between finishes the job.
        if table != "servers":
            # Rows that others refer to cannot go yet, and are deleted with that row below.
            with suppress(sqlite3.IntegrityError):
                await db.delete_gradually(table, "guild_id = ?", guild_id)
    rest = ((f'DELETE FROM "{table}" WHERE guild_id = ?', (guild_id,)) for table in tables)
    await db.write_all([("PRAGMA defer_foreign_keys = ON", ()), *rest])
    await db.wipe_deleted(remnants.forms_of(guild_id))


async def _tables_with(db: Database, *columns: str) -> list[str]:
    rows = await db.read(
        "SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c "
        f"WHERE t.type = 'table' AND c.name IN ({', '.join('?' * len(columns))}) "
        "GROUP BY t.name HAVING count(*) = ? ORDER BY t.rowid",
        *(*columns, len(columns)),
    )
    return [name for (name,) in rows]
