"""Players' points, added up from the daily words, left clues and games' tallies.

No total is stored, so an undone result or an erased player drops out by itself. Nor can a daily
limit be lifted: erasure takes the points along, and a new time zone cuts all the days afresh.
"""

from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple, Self

from discord.utils import snowflake_time, time_snowflake

from wordslam.games.points import FOR_A_WIN, FOR_A_WORD, MOST_A_DAY, Sources, Total
from wordslam.store.database import Database, as_json
from wordslam.store.servers import Servers
from wordslam.store.tallies import KINDS

# A row for each player, day and table. ?4 lists the days, each as the range of its games' ids.
# Co-op's shared score is not for a player who never guessed or led.
# CROSS and the plus signs keep SQLite from going through a server's tallies more than once.
_EARNED = f"""
WITH {KINDS},
days (day, first_game, next_game) AS (
    SELECT key, json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(?4)
),
by_game AS (
    SELECT day, user_id, name, game_id, won AND contest AS won,
        iif(contest OR guesses + led = 0, 0, score) AS score,
        contest * ({FOR_A_WORD} * (guesses + got_across) + {FOR_A_WIN} * won) AS points,
        three_took_part
    FROM days CROSS JOIN tallies CROSS JOIN kinds USING (kind)
    WHERE guild_id = ?1 AND game_id >= first_game AND game_id < next_game AND ranked
        AND +user_id = coalesce(?5, user_id)
),
by_day AS (
    SELECT day, user_id, name, max(game_id), sum(won) AS wins,
        min({MOST_A_DAY}, sum(score)) AS scores,
        min({MOST_A_DAY}, sum(score + points * (NOT three_took_part)))
            + sum(points * three_took_part) AS points
    FROM by_game GROUP BY day, user_id
),
earned (day, user_id, name, wins, daily, clues, drop_in_and_coop, games) AS (
    SELECT day, user_id, name, wins, 0, 0, scores, points - scores FROM by_day
    UNION ALL
    SELECT day, user_id, name, 0, score, 0, 0, 0 FROM daily_plays
    WHERE guild_id = ?1 AND day BETWEEN ?2 AND ?3 AND +user_id = coalesce(?5, user_id)
    UNION ALL
    SELECT day, user_id, name, 0, 0, points, 0, 0 FROM left_points
    WHERE guild_id = ?1 AND day BETWEEN ?2 AND ?3 AND +user_id = coalesce(?5, user_id)
)
"""
# With max(), SQLite takes the name from the latest day.
_TOTALS = f"""{_EARNED}
SELECT user_id, name, sum(daily + clues + drop_in_and_coop + games) AS points, sum(wins), max(day)
FROM earned GROUP BY user_id HAVING points > 0 ORDER BY points DESC, name COLLATE NOCASE
"""
_SOURCES = f"""{_EARNED}
SELECT sum(daily), sum(clues), sum(drop_in_and_coop), sum(games) FROM earned GROUP BY user_id
"""


class Period(NamedTuple):
    """Days in the server's zone, both included."""

    first: date = date.min
    last: date = date.max

    @classmethod
    def week_of(cls, day: date) -> Self:
        monday = day - timedelta(day.weekday())
        return cls(monday, monday + timedelta(6))

    @classmethod
    def week_before(cls, day: date) -> Self:
        return cls.week_of(day - timedelta(weeks=1))


class Points:
    """Those of one server."""

    def __init__(self, db: Database, servers: Servers, guild_id: int) -> None:
        self._db = db
        self._servers = servers
        self._guild_id = guild_id

    async def totals(self, period: Period) -> list[Total]:
        """Of everyone who has any, the highest first."""
        rows = await self._db.read_long(_TOTALS, *await self._values(period), None)
        return [Total(*row[:-1]) for row in rows]

    async def sources(self, period: Period, user: int) -> Sources:
        rows = await self._db.read_long(_SOURCES, *await self._values(period), user)
        return Sources(*rows[0]) if rows else Sources()

    async def _values(self, period: Period) -> tuple[int, str, str, str]:
        days = as_json(await self._games_by_day(period))
        return self._guild_id, str(period.first), str(period.last), days

    async def _games_by_day(self, period: Period) -> dict[str, tuple[int, int]]:
        """A game has the id of the interaction that opened it, and Discord's ids tell the time."""
        guild, servers = self._guild_id, self._servers
        [ends] = await self._db.read(
            "SELECT (SELECT min(game_id) FROM tallies WHERE guild_id = ?1), "
            "(SELECT max(game_id) FROM tallies WHERE guild_id = ?1)",
            guild,
        )
        if None in ends:
            return {}
        first, last = (servers.local_time(guild, snowflake_time(game)).date() for game in ends)
        first, last = max(first, period.first), min(last, period.last)
        days = [first + timedelta(number) for number in range((last - first).days + 2)]
        midnights = (time_snowflake(servers.start_of(guild, day)) for day in days)
        return dict(zip(map(str, days), pairwise(midnights), strict=False))
