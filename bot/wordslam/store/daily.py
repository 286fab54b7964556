"""Each server's daily words, and how its members did."""

from collections.abc import Callable, Collection
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import msgspec

from wordslam.games.daily import play as rules
from wordslam.games.daily.play import Play
from wordslam.games.daily.puzzle import DAYS_NAMED, Puzzle
from wordslam.games.people import Person, fingerprint
from wordslam.games.record import DailyRecord, Placed
from wordslam.store import due, kept_clues, played_words, postings
from wordslam.store.database import Database, Statement, as_json
from wordslam.store.servers import Servers
from wordslam.words.languages import word_key

DAY_OVER = "end_of_day"
"""The kind of due thing for which `end_days` is to be called."""

_DAY = timedelta(days=1)
# The zones furthest apart are 26 hours, and so up to two dates, from each other.
_MOST_AHEAD = 2 * _DAY

_SET_WORDS = (
    "INSERT INTO daily_words (guild_id, day, puzzle, drawn_at) VALUES (?1, ?2, ?3, ?4) "
    "ON CONFLICT (guild_id, day) DO UPDATE SET puzzle = ?3, drawn_at = ?4"
)
# Whoever has only looked at a day's first card has not played it.
_HAS_PLAYED = "play != '{}'"
# In these two, ?3 is the earliest day whose streak the day ?2 carries on.
_SAVE = (
    "REPLACE INTO daily_plays SELECT ?1, ?2, ?4, ?5, ?6, "
    "(?6 > 0) * (coalesce(max(streak), 0) + 1), ?7 "
    "FROM daily_plays WHERE guild_id = ?1 AND day >= ?3 AND day < ?2 AND user_id = ?4"
)
_SOLVED = (
    "UPDATE daily_words SET streak = (SELECT coalesce(max(streak), 0) + 1 FROM daily_words "
    "WHERE guild_id = ?1 AND day >= ?3 AND day < ?2) WHERE guild_id = ?1 AND day = ?2"
)


class DailyWords:
    def __init__(self, db: Database, servers: Servers, utcnow: Callable[[], datetime]) -> None:
        self._db = db
        self._servers = servers
        self._utcnow = utcnow

    async def today(self, guild_id: int) -> date:
        """The date in the server's zone, or a later one that has begun already.

        After a change of zone or of the clock, the day before would otherwise come back, with
        words that may have been named.
        """
        local = self._local_date(guild_id)
        [(begun,)] = await self._db.read(
            "SELECT max(day) FROM (SELECT guild_id, day FROM daily_words UNION ALL "
            "SELECT guild_id, day FROM daily_zone_changes UNION ALL "
            "SELECT guild_id, posted_on FROM morning_posts) "
            "WHERE guild_id = ? AND day BETWEEN ? AND ?",
            *(guild_id, str(local), str(local + _MOST_AHEAD)),
        )
        return date.fromisoformat(begun) if begun else local

    async def note_new_zone(self, guild_id: int, zone: str) -> None:
        """Call this before the zone is changed. Days that it cuts short or skips end no streak."""
        if await self._db.read("SELECT 1 FROM daily_words WHERE guild_id = ? LIMIT 1", guild_id):
            first = await self.today(guild_id)
            last = max(first, self._utcnow().astimezone(ZoneInfo(zone)).date())
            days = (first + n * _DAY for n in range((last - first).days + 1))
            note = "INSERT OR IGNORE INTO daily_zone_changes VALUES (?, ?)"
            await self._db.write_all(
                [*((note, (guild_id, str(day))) for day in days), self._end_days_soon(guild_id)]
            )

    async def words_today(self, guild_id: int) -> list[str]:
        puzzle = await self.puzzle(guild_id, await self.today(guild_id))
        return puzzle.all_drawn if puzzle else []

    async def known_words(self, guild_id: int, user: int) -> list[str]:
        """Those of today's that a player has been shown."""
        today = await self.today(guild_id)
        puzzle, play = await self.puzzle(guild_id, today), await self.play(guild_id, today, user)
        if not (puzzle and play):
            return []
        shown = rules.words(puzzle, rules.catch_up(puzzle, play))[: len(play.results)]
        return [word.text for word in shown]

    async def puzzle(self, guild_id: int, day: date) -> Puzzle | None:
        """None until somebody has played on that day."""
        rows = await self._db.read(
            "SELECT puzzle FROM daily_words WHERE guild_id = ? AND day = ?", guild_id, str(day)
        )
        return msgspec.json.decode(rows[0][0], type=Puzzle) if rows else None

    async def playable(self, guild_id: int, day: date) -> Puzzle | None:
        """As `puzzle`, but None if a restored backup or a later morning post may have spoilt it."""
        local = self._local_date(guild_id)
        rows = await self._db.read(
            "SELECT puzzle FROM daily_words WHERE guild_id = ?1 AND day = ?2 "
            "AND NOT EXISTS (SELECT 1 FROM restores WHERE at > drawn_at) AND NOT EXISTS "
            "(SELECT 1 FROM morning_posts WHERE guild_id = ?1 AND posted_on BETWEEN ?3 AND ?4)",
            *(guild_id, str(day), str(day + _DAY), str(local + _MOST_AHEAD)),
        )
        return msgspec.json.decode(rows[0][0], type=Puzzle) if rows else None

    async def puzzles_before(self, guild_id: int, day: date) -> list[Puzzle]:
        rows = await self._db.read_long(
            "SELECT puzzle FROM daily_words WHERE guild_id = ? AND day < ? ORDER BY day",
            *(guild_id, str(day)),
        )
        return [msgspec.json.decode(puzzle, type=Puzzle) for (puzzle,) in rows]

    async def played_today(self, guild_id: int) -> list[str]:
        """The words that the server's games have shown since midnight."""
        midnight = self._servers.start_of(guild_id, self._local_date(guild_id))
        return await played_words.since(self._db, guild_id, midnight.timestamp())

    async def set_words(self, guild_id: int, day: date, puzzle: Puzzle) -> None:
        """Make these the day's words. They count as played, in the server's other games too."""
        now = self._utcnow().timestamp()
        # With a clock that has been set back, they would else be drawn afresh at every move.
        drawn_at = max(now, await postings.last_restore(self._db) or 0)
        await self._db.write_all(
            [
                (_SET_WORDS, (guild_id, str(day), as_json(puzzle), drawn_at)),
                *(played_words.note(guild_id, word.text, now) for word in puzzle.words),
                self._end_days_soon(guild_id),
            ]
        )

    async def days_played(self, guild_id: int, first: date, last: date) -> list[date]:
        rows = await self._db.read(
            "SELECT day FROM daily_words WHERE guild_id = ? AND day BETWEEN ? AND ? ORDER BY day",
            *(guild_id, str(first), str(last)),
        )
        return [date.fromisoformat(day) for (day,) in rows]

    async def play(self, guild_id: int, day: date, user: int) -> Play | None:
        rows = await self._db.read(
            "SELECT play FROM daily_plays WHERE guild_id = ? AND day = ? AND user_id = ?",
            *(guild_id, str(day), user),
        )
        return msgspec.json.decode(rows[0][0], type=Play) if rows else None

    async def begin(self, guild_id: int, day: date, player: Person, puzzle: Puzzle) -> Play:
        [(used,)] = await self._db.read(
            "SELECT max(words_used) FROM daily_erased "
            "WHERE guild_id = ? AND day = ? AND fingerprint = ?",
            *(guild_id, str(day), fingerprint(player.id)),
        )
        await self.save(guild_id, day, player, play := rules.begin(puzzle, used or 0))
        return play

    async def last_day(self, guild_id: int, user: int, before: date = date.max) -> date | None:
        """The last that a player opened, of the server's latest days, whose words may be named."""
        [(day,)] = await self._db.read(
            "SELECT max(day) FROM daily_plays WHERE user_id = ?2 AND guild_id = ?1 AND day IN "
            "(SELECT day FROM daily_words WHERE guild_id = ?1 AND day < ?3 "
            "ORDER BY day DESC LIMIT ?4)",
            *(guild_id, user, str(before), DAYS_NAMED),
        )
        return date.fromisoformat(day) if day else None

    async def save(self, guild_id: int, day: date, player: Person, play: Play) -> None:
        place, stored = await self._carrying_on(guild_id, day), as_json(play)
        statements: list[Statement] = [
            (_SAVE, (*place, player.id, player.name, play.score, stored))
        ]
        if play.score:
            statements.append((_SOLVED, place))
            # A guess that was begun before midnight can come after the next day's first.
            for (later,) in await self._db.read(
                "SELECT day FROM daily_words WHERE guild_id = ? AND day > ? AND streak "
                "ORDER BY day",
                *(guild_id, str(day)),
            ):
                place = await self._carrying_on(guild_id, date.fromisoformat(later))
                statements.append((_SOLVED, place))
        await self._db.write_all(statements)

    async def note_words_used(self, user: int, guild_id: int | None) -> None:
        """Call this before a player is erased, so that they cannot play today's words again."""
        for guild, day in await self._db.read_long(
            "SELECT guild_id, max(day) FROM daily_plays "
            "WHERE user_id = ? AND guild_id = coalesce(?, guild_id) GROUP BY guild_id",
            *(user, guild_id),
        ):
            today = await self.today(guild)
            play = await self.play(guild, today, user) if day >= str(today) else None
            if play and play.words_used:
                row = guild, str(today), fingerprint(user), play.words_used
                note = "REPLACE INTO daily_erased VALUES (?, ?, ?, ?)"
                await self._db.write_all([(note, row), self._end_days_soon(guild)])

    async def end_days(self, guild_id: int) -> float | None:
        """Drop the hashes of days that are over. Gives the end of today, if it has words."""
        today = await self.today(guild_id)
        over = guild_id, str(today)
        await self._db.write_all(
            [
                ("DELETE FROM daily_erased WHERE guild_id = ? AND day < ?", over),
                (
                    "UPDATE daily_plays SET play = json_remove(play, '$.guessed') "
                    "WHERE guild_id = ?1 AND instr(play, '\"guessed\":') AND day IN "
                    "(SELECT day FROM daily_words WHERE guild_id = ?1 AND day < ?2 "
                    "ORDER BY day DESC LIMIT 2)",
                    over,
                ),
                *await self._clues_used(guild_id, before=today),
            ]
        )
        if await self.puzzle(guild_id, today) is None:
            return None
        return self._servers.start_of(guild_id, today + _DAY).timestamp()

    async def streak(self, guild_id: int, today: date, user: int) -> int:
        [(days,)] = await self._db.read(
            "SELECT max(streak) FROM daily_plays "
            "WHERE guild_id = ? AND user_id = ? AND day BETWEEN ? AND ?",
            *(guild_id, user, *await self._still_running(guild_id, today)),
        )
        return days or 0

    async def server_streak(self, guild_id: int, today: date) -> int:
        [(days,)] = await self._db.read(
            "SELECT max(streak) FROM daily_words WHERE guild_id = ? AND day BETWEEN ? AND ?",
            *(guild_id, *await self._still_running(guild_id, today)),
        )
        return days or 0

    async def record(self, guild_id: int, today: date, user: int) -> DailyRecord | None:
        [(days, best_score, longest)] = await self._db.read_long(
            "SELECT count(*), max(score), max(streak) FROM daily_plays "
            f"WHERE guild_id = ? AND user_id = ? AND {_HAS_PLAYED}",
            *(guild_id, user),
        )
        if not days:
            return None
        return DailyRecord(days, best_score, await self.streak(guild_id, today, user), longest)

    async def count_players(self, guild_id: int, day: date) -> int:
        [(count,)] = await self._db.read_long(
            f"SELECT count(*) FROM daily_plays WHERE guild_id = ? AND day = ? AND {_HAS_PLAYED}",
            *(guild_id, str(day)),
        )
        return int(count)

    async def best_scores(
        self, guild_id: int, day: date, most: int, without: Collection[int] = ()
    ) -> list[Placed]:
        rows = await self._db.read_long(
            "SELECT rank() OVER (ORDER BY score DESC), user_id, name, score FROM daily_plays "
            "WHERE guild_id = ? AND day = ? AND score "
            "AND user_id NOT IN (SELECT value FROM json_each(?)) "
            "ORDER BY score DESC, rowid LIMIT ?",
            *(guild_id, str(day), as_json(list(without)), most),
        )
        return [Placed(*row) for row in rows]

    async def _clues_used(self, guild_id: int, before: date) -> list[Statement]:
        """How the last day's clues did. One has failed only if somebody played it to the end."""
        statements = []
        for day, stored, drawn_at in await self._db.read(
            "SELECT day, puzzle, drawn_at FROM daily_words WHERE guild_id = ? AND day < ? "
            "ORDER BY day DESC LIMIT 1",
            *(guild_id, str(before)),
        ):
            puzzle = msgspec.json.decode(stored, type=Puzzle)
            language = puzzle.deck.language
            for number, word in enumerate(puzzle.words):
                [(solved,)] = await self._db.read_long(
                    "SELECT max(json_type(play, ?) != 'null') FROM daily_plays "
                    "WHERE guild_id = ? AND day = ?",
                    *(f"$.results[{number}]", guild_id, day),
                )
                its = guild_id, language, word_key(word.text, language)
                statements += kept_clues.used(its, word.clue, drawn_at, solved=solved)
        return statements

    def _local_date(self, guild_id: int) -> date:
        return self._servers.local_time(guild_id, self._utcnow()).date()

    def _end_days_soon(self, guild_id: int) -> Statement:
        return due.put(due.Due(DAY_OVER, guild_id, self._utcnow().timestamp()))

    async def _carrying_on(self, guild_id: int, day: date) -> tuple[int, str, str]:
        since, _ = await self._still_running(guild_id, day)
        return guild_id, str(day), since

    async def _still_running(self, guild_id: int, today: date) -> tuple[str, str]:
        """The first and last day that a running streak can end on: today can carry it on."""
        rows = await self._db.read(
            "SELECT day FROM daily_zone_changes WHERE guild_id = ?", guild_id
        )
        first = today - _DAY
        while (str(first),) in rows:
            first -= _DAY
        return str(first), str(today)
