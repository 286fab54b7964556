"""Each server's daily words, and how its members did."""

from collections.abc import Callable
from datetime import date, datetime, timedelta

import msgspec

from wordslam.games.daily.play import Play
from wordslam.games.daily.puzzle import Puzzle
from wordslam.games.people import Person
from wordslam.games.record import DailyRecord, Placed
from wordslam.store.database import Database, Statement
from wordslam.store.ranking import best_and_asker
from wordslam.store.servers import Servers

# The zones furthest apart are 26 hours, and so up to two dates, from each other.
_MOST_AHEAD = timedelta(days=2)
_SET_WORDS = "INSERT INTO daily_words (guild_id, day, puzzle) VALUES (?, ?, ?)"
_PLAYED = "REPLACE INTO played_words VALUES (?, ?, ?)"
_SAVE = (
    "REPLACE INTO daily_plays SELECT ?1, ?2, ?3, ?4, ?5, iif(?5, coalesce(max(streak), 0) + 1, 0), "
    "?6 FROM daily_plays WHERE guild_id = ?1 AND day = date(?2, '-1 day') AND user_id = ?3"
)
_SOLVED = (
    "UPDATE daily_words SET streak = (SELECT coalesce(max(streak), 0) + 1 FROM daily_words "
    "WHERE guild_id = ?1 AND day = date(?2, '-1 day')) WHERE guild_id = ?1 AND day = ?2"
)


class DailyWords:
    def __init__(self, db: Database, servers: Servers, utcnow: Callable[[], datetime]) -> None:
        self._db = db
        self._servers = servers
        self._utcnow = utcnow

    async def today(self, guild_id: int) -> date:
        """The date in the server's zone, or a later one that has begun already.

        After a change of zone or of the clock, the day before would otherwise come back, with
        words that the morning post may have given away.
        """
        local = self._servers.local_time(guild_id, self._utcnow()).date()
        [(begun,)] = await self._db.read(
            "SELECT max(day) FROM (SELECT guild_id, day FROM daily_words UNION ALL "
            "SELECT guild_id, posted_on FROM morning_posts) "
            "WHERE guild_id = ? AND day BETWEEN ? AND ?",
            *(guild_id, str(local), str(local + _MOST_AHEAD)),
        )
        return date.fromisoformat(begun) if begun else local

    async def words_today(self, guild_id: int) -> list[str]:
        puzzle = await self.puzzle(guild_id, await self.today(guild_id))
        return [word.text for word in puzzle.words] if puzzle else []

    async def puzzle(self, guild_id: int, day: date) -> Puzzle | None:
        """None until somebody has played on that day."""
        rows = await self._db.read(
            "SELECT puzzle FROM daily_words WHERE guild_id = ? AND day = ?", guild_id, str(day)
        )
        return msgspec.json.decode(rows[0][0], type=Puzzle) if rows else None

    async def set_words(self, guild_id: int, day: date, puzzle: Puzzle) -> None:
        """Make these the day's words. They count as played, in the server's other games too."""
        now = self._utcnow().timestamp()
        await self._db.write_all(
            [
                (_SET_WORDS, (guild_id, str(day), msgspec.json.encode(puzzle).decode())),
                *((_PLAYED, (guild_id, word.text, now)) for word in puzzle.words),
            ]
        )

    async def days_played(self, guild_id: int, first: date, last: date) -> list[date]:
        rows = await self._db.read(
            "SELECT day FROM daily_words WHERE guild_id = ? AND day BETWEEN ? AND ? ORDER BY day",
            *(guild_id, str(first), str(last)),
        )
        return [date.fromisoformat(day) for (day,) in rows]

    async def play(self, guild_id: int, day: date, user: int) -> Play:
        rows = await self._db.read(
            "SELECT play FROM daily_plays WHERE guild_id = ? AND day = ? AND user_id = ?",
            *(guild_id, str(day), user),
        )
        return msgspec.json.decode(rows[0][0], type=Play) if rows else Play()

    async def save(self, guild_id: int, day: date, player: Person, play: Play) -> None:
        place, stored = (guild_id, str(day)), msgspec.json.encode(play).decode()
        statements: list[Statement] = [
            (_SAVE, (*place, player.id, player.name, play.score, stored))
        ]
        if play.score:
            statements.append((_SOLVED, place))
        await self._db.write_all(statements)

    async def streak(self, guild_id: int, today: date, user: int) -> int:
        [(days,)] = await self._db.read(
            "SELECT max(streak) FROM daily_plays "
            "WHERE guild_id = ? AND user_id = ? AND day IN (?, ?)",
            *(guild_id, user, *_still_running(today)),
        )
        return days or 0

    async def server_streak(self, guild_id: int, today: date) -> int:
        [(days,)] = await self._db.read(
            "SELECT max(streak) FROM daily_words WHERE guild_id = ? AND day IN (?, ?)",
            *(guild_id, *_still_running(today)),
        )
        return days or 0

    async def streaks(self, guild_id: int, today: date, asker: int) -> list[Placed]:
        """The longest that are still running, and that of whoever asks."""
        players = (
            "SELECT user_id, name, max(streak) AS days FROM daily_plays "
            "WHERE guild_id = ?1 AND day IN (?3, ?4) AND streak GROUP BY user_id"
        )
        rows = await self._db.read_long(
            best_and_asker(players, order="days DESC"), guild_id, asker, *_still_running(today)
        )
        return [Placed(*row) for _, *row in rows]

    async def record(self, guild_id: int, today: date, user: int) -> DailyRecord | None:
        [(days, best_score, longest)] = await self._db.read_long(
            "SELECT count(*), max(score), max(streak) FROM daily_plays "
            "WHERE guild_id = ? AND user_id = ?",
            *(guild_id, user),
        )
        if not days:
            return None
        return DailyRecord(days, best_score, await self.streak(guild_id, today, user), longest)

    async def best_scores(self, guild_id: int, day: date, most: int) -> list[Placed]:
        rows = await self._db.read_long(
            "SELECT rank() OVER (ORDER BY score DESC), user_id, name, score FROM daily_plays "
            "WHERE guild_id = ? AND day = ? AND score ORDER BY score DESC, rowid LIMIT ?",
            *(guild_id, str(day), most),
        )
        return [Placed(*row) for row in rows]


def _still_running(today: date) -> tuple[str, str]:
    """The days that a running streak can end on: there is all of today to carry yesterday's on."""
    return str(today - timedelta(days=1)), str(today)
