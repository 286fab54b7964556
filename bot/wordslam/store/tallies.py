"""Statistics: the sums of a server's tallies."""

from collections.abc import Collection

from wordslam.store.database import Database


async def best_score(
    db: Database, guild_id: int, kind: str, players: Collection[int]
) -> int | None:
    """The highest score in a game that exactly these players finished."""
    users = set(players)
    rows = await db.read(
        "SELECT max(score) AS best FROM tallies WHERE guild_id = ? AND kind = ? AND finished "
        "GROUP BY game_id "
        f"HAVING count(*) = ? AND min(user_id IN ({', '.join('?' * len(users))})) "
        "ORDER BY best DESC LIMIT 1",
        guild_id,
        kind,
        len(users),
        *users,
    )
    return rows[0][0] if rows else None
