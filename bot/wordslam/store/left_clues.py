"""Left clues: drafts, posted clues, members' tries and the points that they earn.

Many members solve one clue at once, so what depends on their order is decided in SQL, within the
transaction of a guess.
"""

from datetime import date

import msgspec

from wordslam.clues import notation
from wordslam.games import left as rules
from wordslam.games.left import Clue, Draft, LeftClue, Stage, Tries
from wordslam.games.people import Person, fingerprint
from wordslam.store import due, kept_clues, played_words
from wordslam.store.database import Database, Statement, as_json

CLUE_DUE, DRAFT_DUE = "left_clue", "left_draft"
"""The kinds of due thing: a post that is to be brought up to date, and a draft that expires."""

_RESTORES = "(SELECT count(*) FROM restores)"
_SELECT = (
    "SELECT id, guild_id, channel_id, user_id, name, clue, closes_at, stage, "
    "tried, solved, message_id, shown_at, sending FROM left_clues"
)
# In these, ?1 is the clue. It may have closed, or been erased, since the guess was judged.
_IF_OPEN = "FROM left_clues AS this WHERE id = ?1 AND stage = 'open'"
_SEEN = f"INSERT OR IGNORE INTO left_seen SELECT id, ?2 {_IF_OPEN}"
_TRIES = (
    f"REPLACE INTO left_tries SELECT id, ?2, guild_id, ?3, ?4, iif(?5, solved, NULL) {_IF_OPEN}"
)
_COUNT = (
    "UPDATE left_clues SET tried = tried + ?2, solved = solved + ?3 "
    "WHERE id = ?1 AND stage = 'open'"
)
_SOLVER_EARNS = f"INSERT INTO left_points SELECT guild_id, ?2, ?3, ?4, 'solving', ?5 {_IF_OPEN}"
_AUTHOR_EARNS = (
    "INSERT INTO left_points SELECT guild_id, ?2, user_id, name, 'leading', "
    f"{rules.POINTS_A_SOLVER} + {rules.POINTS_FOR_SHORTEST} * NOT EXISTS (SELECT 1 FROM left_clues "
    "WHERE guild_id = this.guild_id AND key = this.key AND solved AND cards <= this.cards) "
    f"{_IF_OPEN} AND earns AND solved < {rules.SOLVERS_THAT_COUNT}"
)


async def draft(db: Database, guild_id: int, user: int) -> Draft | None:
    rows = await db.read(
        "SELECT draft FROM left_drafts WHERE guild_id = ? AND user_id = ?", guild_id, user
    )
    return msgspec.json.decode(rows[0][0], type=Draft) if rows else None


async def save_draft(db: Database, guild_id: int, user: int, draft: Draft) -> None:
    await db.write(
        f"REPLACE INTO left_drafts VALUES (?, ?, ?, ?, {_RESTORES})",
        *(guild_id, user, draft.id, as_json(draft)),
    )


async def drop_draft(db: Database, expired: due.Due) -> None:
    await db.write(
        "DELETE FROM left_drafts WHERE guild_id = ? AND id = ?", expired.guild_id, expired.subject
    )


async def words_on_desks(db: Database, guild_id: int, but_for: int = 0) -> list[str]:
    """Those that the server's drafts were offered, but for one member's."""
    rows = await db.read(
        "SELECT json_extract(word.value, '$[0]') FROM left_drafts, json_each(draft, '$.words') "
        "AS word WHERE guild_id = ? AND user_id != ? AND NOT json_extract(draft, '$.own')",
        *(guild_id, but_for),
    )
    return [word for (word,) in rows]


async def post(db: Database, left: LeftClue, day: date, now: float) -> bool:
    """In place of its author's draft. Gives whether it earns points."""
    guild, author, clue = left.guild_id, left.author, left.clue
    [(earlier,)] = await db.read(
        "SELECT count(*) FROM left_clues WHERE user_id = ? AND guild_id = ? AND day = ?",
        *(author.id, guild, str(day)),
    )
    earns = bool(earlier < rules.CLUES_A_DAY)
    insert = (
        "INSERT INTO left_clues (id, guild_id, channel_id, user_id, name, clue, key, cards, day, "
        f"closes_at, earns, restores) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, {_RESTORES})"
    )
    where = left.id, guild, left.channel_id, author.id, author.name
    what = as_json(clue), clue.key, len(clue.board.words)
    await db.write_all(
        [
            (insert, (*where, *what, str(day), left.closes_at, earns)),
            ("DELETE FROM left_drafts WHERE guild_id = ? AND user_id = ?", (guild, author.id)),
            played_words.note(guild, clue.word.text, now),
            # Its author is waiting, so it goes before whatever else is due.
            due.put(post_due(left, 0)),
        ]
    )
    return earns


def post_due(left: LeftClue, at: float) -> due.Due:
    return due.Due(CLUE_DUE, left.guild_id, at, left.id)


async def load(db: Database, guild_id: int, clue_id: int) -> LeftClue | None:
    return next(iter(await _load(db, "guild_id = ? AND id = ?", guild_id, clue_id)), None)


async def posted_as(db: Database, message_ids: set[int]) -> list[LeftClue]:
    listed = as_json(message_ids)
    return await _load(db, "message_id IN (SELECT value FROM json_each(?))", listed)


async def open_by(db: Database, user: int, guild_id: int | None) -> list[LeftClue]:
    """On one server, or on all."""
    where = "user_id = ? AND guild_id = coalesce(?, guild_id) AND stage = 'open'"
    return await _load(db, where, user, guild_id)


async def open_to(db: Database, guild_id: int, user: int) -> list[LeftClue]:
    """The posted clues of others that a member has not tried, the first to close first."""
    return await _load(
        db,
        "guild_id = ? AND stage = 'open' AND message_id AND user_id != ? AND NOT EXISTS "
        "(SELECT 1 FROM left_seen WHERE clue_id = id AND fingerprint = ?)",
        *(guild_id, user, fingerprint(user)),
    )


async def count_open(db: Database, guild_id: int) -> int:
    [(count,)] = await db.read(
        "SELECT count(*) FROM left_clues WHERE guild_id = ? AND stage = 'open'", guild_id
    )
    return int(count)


async def secret_words(db: Database, guild_id: int) -> list[str]:
    rows = await db.read(
        "SELECT json_extract(clue, '$.word[0]') FROM left_clues "
        "WHERE guild_id = ? AND stage IN ('open', 'closing')",
        guild_id,
    )
    return [word for (word,) in rows]


async def known_words(db: Database, guild_id: int, user: int) -> list[str]:
    """Those of the open clues that a member has left, or has been shown the word of."""
    known = []
    for left in await _load(db, "guild_id = ? AND stage = 'open'", guild_id):
        if left.author.id == user or ((tried := await tries(db, left.id, user)) and tried.is_over):
            known.append(left.clue.word.text)
    return known


async def tries(db: Database, clue_id: int, user: int) -> Tries | None:
    """None if they had tried it, and have erased their records since."""
    [(stored, seen)] = await db.read(
        "SELECT (SELECT tries FROM left_tries WHERE clue_id = ?1 AND user_id = ?2), "
        "(SELECT 1 FROM left_seen WHERE clue_id = ?1 AND fingerprint = ?3)",
        *(clue_id, user, fingerprint(user)),
    )
    if stored:
        return msgspec.json.decode(stored, type=Tries)
    return None if seen else Tries()


async def save_tries(
    db: Database, left: LeftClue, by: Person, before: Tries, after: Tries, day: date, now: float
) -> int:
    """Gives the points that the guess has earned them."""
    is_first, points = before == Tries(), 0
    statements: list[Statement] = [(_SEEN, (left.id, fingerprint(by.id)))]
    if after.solved:
        statements.append((_AUTHOR_EARNS, (left.id, str(day))))
        if await _solves_on(db, left.guild_id, by.id, day) < rules.SOLVES_A_DAY:
            points = after.worth
            statements.append((_SOLVER_EARNS, (left.id, str(day), by.id, by.name, points)))
    if is_first or after.solved:
        statements.append((_COUNT, (left.id, is_first, after.solved)))
        statements.append(due.put(post_due(left, now)))
    stored = as_json(after)
    await db.write_all([*statements, (_TRIES, (left.id, by.id, by.name, stored, after.solved))])
    return points


async def solvers(db: Database, clue_id: int, most: int) -> list[str]:
    """Their names, from the first to solve it."""
    rows = await db.read(
        "SELECT name FROM left_tries WHERE clue_id = ? AND place ORDER BY place LIMIT ?",
        *(clue_id, most),
    )
    return [name for (name,) in rows]


async def mark_sending(db: Database, clue_id: int) -> None:
    await db.write("UPDATE left_clues SET sending = 1 WHERE id = ?", clue_id)


async def mark_shown(db: Database, clue_id: int, message_id: int, now: float) -> None:
    await db.write(
        "UPDATE left_clues SET sending = sending AND message_id IS NOT NULL, message_id = ?, "
        "shown_at = ? WHERE id = ?",
        *(message_id, now, clue_id),
    )


async def close(db: Database, left: LeftClue) -> None:
    """Along with any other clue for the same word, which its post is about to name."""
    await db.write_all(_closing("guild_id = ? AND key = ?", left.guild_id, left.clue.key))


async def close_restored(db: Database) -> None:
    """Since the backup, clues may have been revealed and their authors pinged, drafts' too."""
    restored = f"restores < {_RESTORES}"
    await db.write_all(
        [
            (f"DELETE FROM left_drafts WHERE {restored}", ()),
            (
                "UPDATE left_clues SET sending = 1 "
                f"WHERE stage IN ('open', 'closing') AND {restored}",
                (),
            ),
            *_closing(restored),
        ]
    )


async def end(db: Database, left: LeftClue, stage: Stage, now: float) -> None:
    """Its word counts as played again, and who has tried it no longer matters."""
    guild, clue = left.guild_id, left.clue
    statements: list[Statement] = [
        ("UPDATE left_clues SET stage = ? WHERE id = ?", (stage.value, left.id)),
        ("DELETE FROM left_tries WHERE clue_id = ?", (left.id,)),
        ("DELETE FROM left_seen WHERE clue_id = ?", (left.id,)),
        played_words.note(guild, clue.word.text, now),
    ]
    if stage is Stage.REVEALED and left.solved >= rules.SOLVERS_TO_KEEP:
        word, cards = (guild, clue.deck.language, clue.key), notation.write(clue.board)
        statements += kept_clues.keep(word, cards, left.solved, now, adult=clue.adult)
    await db.write_all(statements)


def _closing(where: str, *values: object) -> list[Statement]:
    those = f"WHERE stage = 'open' AND {where}"
    put = f"REPLACE INTO due (kind, guild_id, at, subject) SELECT '{CLUE_DUE}', guild_id, 0, id"
    return [
        (f"{put} FROM left_clues {those}", values),
        (f"UPDATE left_clues SET stage = 'closing' {those}", values),
    ]


async def _solves_on(db: Database, guild_id: int, user: int, day: date) -> int:
    [(count,)] = await db.read(
        "SELECT count(*) FROM left_points "
        "WHERE user_id = ? AND guild_id = ? AND day = ? AND source = 'solving'",
        *(user, guild_id, str(day)),
    )
    return int(count)


async def _load(db: Database, where: str, *values: object) -> list[LeftClue]:
    rows = await db.read(f"{_SELECT} WHERE {where} ORDER BY closes_at", *values)
    return [
        LeftClue(
            *(clue_id, guild, channel),
            Person(user, name),
            msgspec.json.decode(clue, type=Clue),
            closes_at,
            Stage(stage),
            *rest,
        )
        for clue_id, guild, channel, user, name, clue, closes_at, stage, *rest in rows
    ]
