"""Statistics: the sums of a server's tallies."""

from collections.abc import Collection

from wordslam.games.catalog import RECORD_KINDS
from wordslam.games.record import Placed, Rank, Record
from wordslam.games.tally import DROP_IN
from wordslam.store.database import Database
from wordslam.store.ranking import best_and_asker

_MOST_RANKS = 10
_SUMS = "sum(guesses) AS guesses, sum(led) AS led, min(best_time) AS best_time"
# An undone result leaves a row of zeros.
_TOOK_PART = "sum(finished + guesses + led) > 0"
# How each kind of game counts, as a table to join tallies with.
_KINDS = "kinds (kind, listed_as, contest, ranked) AS (VALUES {})".format(
    ", ".join(
        f"('{k.name}', '{k.listed_with or k.name}', {k.contest}, {k.ranked})"
        for k in RECORD_KINDS.values()
    )
)


async def records(db: Database, guild_id: int, user: int) -> dict[str, Record]:
    """A player's record in each kind of game."""
    rows = await db.read_long(
        f"WITH {_KINDS} SELECT listed_as, sum(finished), sum(won), "
        f"{_SUMS}, max(score) FILTER (WHERE finished) FROM tallies JOIN kinds USING (kind) "
        f"WHERE guild_id = ? AND user_id = ? GROUP BY listed_as HAVING {_TOOK_PART}",
        guild_id,
        user,
    )
    return {kind: Record(*sums) for kind, *sums in rows}


async def ranks(
    db: Database, guild_id: int, asker: int, first_game: int = 0, without: Collection[int] = ()
) -> list[Rank]:
    """Of those who have played with other people: the best, and whoever asks.

    Games' ids grow with time, so `first_game` is where a period begins.
    """
    rows = await db.read_long(
        f"WITH {_KINDS}, sums AS "
        "(SELECT user_id, max(game_id) AS game_id, guild_id, sum(finished) AS games, "
        f"sum(won AND contest) AS wins, {_SUMS} "
        # CROSS keeps SQLite from going through the server's rows once for each kind.
        "FROM tallies CROSS JOIN kinds USING (kind) "
        f"WHERE guild_id = ?1 AND game_id >= ?3 AND ranked GROUP BY user_id HAVING {_TOOK_PART}) "
        + best_and_asker(
            "SELECT user_id, name, games, wins, sums.guesses, sums.led, sums.best_time "
            "FROM sums JOIN tallies USING (guild_id, game_id, user_id)",
            order="wins DESC, guesses DESC, led DESC",
            without=without,
            most=_MOST_RANKS,
        ),
        *(guild_id, asker, first_game),
    )
    return [Rank(place, user, name, Record(*sums)) for _, place, user, name, *sums in rows]


async def drop_in_points(
    db: Database, guild_id: int, asker: int, first_game: int = 0, without: Collection[int] = ()
) -> list[Placed]:
    """As `ranks`. A run in which only one person scored counts for nothing."""
    rows = await db.read_long(
        "WITH scores AS (SELECT *, count(*) OVER (PARTITION BY game_id) AS scorers FROM tallies "
        "WHERE guild_id = ?1 AND game_id >= ?3 AND kind = ?4 AND score > 0) "
        + best_and_asker(
            # With max(), SQLite takes the name from the latest run.
            "SELECT user_id, name, sum(score) AS points, max(game_id) FROM scores "
            "WHERE scorers > 1 GROUP BY user_id",
            order="points DESC",
            without=without,
        ),
        *(guild_id, asker, first_game, DROP_IN.name),
    )
    return [Placed(place, user, name, points) for _, place, user, name, points, _ in rows]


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
