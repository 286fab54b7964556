"""Team rooms: mapped channels, threads kept for the next game, and what must be put back."""

from typing import TypeAlias

from wordslam.games.venue import Boards, Team
from wordslam.store.database import Database, Statement

Overwrite: TypeAlias = tuple[int, int] | None
"""Allowed and denied permission bits, or no overwrite at all."""


async def mapped(db: Database, home_id: int) -> dict[Team, int]:
    rows = await db.read("SELECT blue_id, orange_id FROM team_channels WHERE home_id = ?", home_id)
    return dict(zip(Team, rows[0], strict=True)) if rows else {}


async def homes_with_mapping(db: Database, guild_id: int) -> list[int]:
    """The channels whose games have team channels mapped."""
    rows = await db.read("SELECT home_id FROM team_channels WHERE guild_id = ?", guild_id)
    return [home for (home,) in rows]


async def mapped_pairs(db: Database, guild_id: int) -> list[tuple[int, int]]:
    return await db.read(
        "SELECT blue_id, orange_id FROM team_channels WHERE guild_id = ?", guild_id
    )


async def map_teams(db: Database, guild_id: int, home_id: int, blue: int, orange: int) -> None:
    await db.write(
        "REPLACE INTO team_channels VALUES (?, ?, ?, ?)", home_id, guild_id, blue, orange
    )


async def unmap(db: Database, home_id: int) -> None:
    """Back to threads, which also takes back a host's answer that boards are to be private."""
    await db.write_all(
        [
            ("DELETE FROM team_channels WHERE home_id = ?", (home_id,)),
            ("DELETE FROM channel_boards WHERE channel_id = ?", (home_id,)),
        ]
    )


async def answered_boards(db: Database, home_id: int) -> Boards | None:
    """What a host chose here, when a player could have read both threads."""
    rows = await db.read("SELECT boards FROM channel_boards WHERE channel_id = ?", home_id)
    return Boards(rows[0][0]) if rows else None


async def remember_boards(db: Database, guild_id: int, home_id: int, boards: Boards) -> None:
    await db.write("REPLACE INTO channel_boards VALUES (?, ?, ?)", home_id, guild_id, boards)


async def team_thread(db: Database, home_id: int, team: Team) -> int | None:
    rows = await db.read(
        "SELECT thread_id FROM team_threads WHERE home_id = ? AND team = ?", home_id, team
    )
    return rows[0][0] if rows else None


async def keep_thread(
    db: Database, guild_id: int, home_id: int, team: Team, thread_id: int
) -> None:
    await db.write_when_possible(
        "REPLACE INTO team_threads VALUES (?, ?, ?, ?)", thread_id, guild_id, home_id, team
    )


async def forget_threads(db: Database, channel_id: int) -> None:
    """Never reuse this thread, or any of this channel."""
    await db.write_when_possible(
        "DELETE FROM team_threads WHERE ? IN (thread_id, home_id)", channel_id
    )


def forget_player(user_id: int, guild_id: int | None) -> Statement:
    """Without their id a player cannot be taken out of a thread, so it is not used again."""
    return (
        "DELETE FROM team_threads WHERE guild_id = coalesce(?, guild_id) AND thread_id IN ("
        "SELECT thread_id FROM thread_players WHERE user_id = ? "
        "UNION SELECT channel_id FROM earlier_access WHERE user_id = ?)"
    ), (guild_id, user_id, user_id)


async def borrow(db: Database, guild_id: int, channel_id: int) -> None:
    """Those who are still in a thread from its last game count as let in by this one."""
    await db.write_when_possible(
        "INSERT OR IGNORE INTO borrowed_rooms VALUES (?, ?)", channel_id, guild_id
    )
    await db.write_when_possible(
        "INSERT OR IGNORE INTO earlier_access (channel_id, user_id) "
        "SELECT thread_id, user_id FROM thread_players WHERE thread_id = ?",
        channel_id,
    )
    await db.write_when_possible("DELETE FROM thread_players WHERE thread_id = ?", channel_id)


async def borrowed(db: Database) -> dict[int, int]:
    """Each borrowed channel's server."""
    return dict(await db.read("SELECT channel_id, guild_id FROM borrowed_rooms"))


async def give_back(db: Database, channel_id: int) -> None:
    await db.write_when_possible(
        "INSERT OR IGNORE INTO thread_players SELECT thread_id, guild_id, user_id "
        "FROM team_threads JOIN earlier_access ON channel_id = thread_id WHERE thread_id = ?",
        channel_id,
    )
    await db.write_when_possible("DELETE FROM borrowed_rooms WHERE channel_id = ?", channel_id)


async def earlier_access(db: Database, channel_id: int) -> dict[int, Overwrite]:
    """Whose access to a room the bot has changed, and the overwrite that each had before."""
    rows = await db.read(
        "SELECT user_id, allow, deny FROM earlier_access WHERE channel_id = ?", channel_id
    )
    return {user: None if allow is None else (allow, deny) for user, allow, deny in rows}


async def remember_access(db: Database, channel_id: int, user_id: int, had: Overwrite) -> None:
    """Call this before each change. Only the first call counts, until `forget_access`."""
    allow, deny = had or (None, None)
    await db.write(
        "INSERT OR IGNORE INTO earlier_access VALUES (?, ?, ?, ?)", channel_id, user_id, allow, deny
    )


async def forget_access(db: Database, channel_id: int, user_id: int) -> None:
    await db.write(
        "DELETE FROM earlier_access WHERE channel_id = ? AND user_id = ?", channel_id, user_id
    )
