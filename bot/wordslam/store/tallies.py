"""Statistics: the sums of a server's tallies."""

from collections.abc import Collection

from wordslam.games.catalog import RECORD_KINDS
from wordslam.games.record import Record
from wordslam.store.database import Database

# How each kind of game counts, as a table to join tallies with.
KINDS = "kinds (kind, listed_as, contest, ranked) AS (VALUES {})".format(
    ", ".join(
        f"('{k.name}', '{k.listed_with or k.name}', {k.contest}, {k.ranked})"
        for k in RECORD_KINDS.values()
    )
)


async def records(db: Database, guild_id: int, user: int) -> dict[str, Record]:
    """A player's record in each kind of game."""
    rows = await db.read_long(
        f"WITH {KINDS} SELECT listed_as, sum(finished), sum(won), sum(guesses), sum(led), "
        "min(best_time), max(score) FILTER (WHERE finished) FROM tallies JOIN kinds USING (kind) "
        "WHERE guild_id = ? AND user_id = ? GROUP BY listed_as "
        # An undone result leaves a row of zeros.
        "HAVING sum(finished + guesses + led) > 0",
        guild_id,
        user,
    )
    return {kind: Record(*sums) for kind, *sums in rows}


async def own_best(db: Database, guild_id: int, kind: str, rounds: int, user: int) -> int | None:
    """A player's highest score in a game of that length that they finished, with whomever."""
    rows = await db.read_long(
        "SELECT max(score) FROM tallies "
        "WHERE user_id = ? AND guild_id = ? AND kind = ? AND rounds = ? AND finished",
        *(user, guild_id, kind, rounds),
    )
    return rows[0][0] if rows else None


async def best_score(
    db: Database, guild_id: int, kind: str, rounds: int, players: Collection[int]
) -> int | None:
    """The highest score in a game of that length that exactly these players finished."""
    users = set(players)
    rows = await db.read_long(
        "SELECT max(score) AS best FROM tallies WHERE guild_id = ? AND kind = ? AND finished "
        "AND rounds = ? GROUP BY game_id "
        f"HAVING count(*) = ? AND min(user_id IN ({', '.join('?' * len(users))})) "
        "ORDER BY best DESC LIMIT 1",
        guild_id,
        kind,
        rounds,
        len(users),
        *users,
    )
    return rows[0][0] if rows else None
