"""The clues that a server has kept from its members' play. They have no author."""

from collections import defaultdict
from typing import NamedTuple, TypeAlias

from wordslam.store.database import Database, Statement

MOST_A_WORD = 5
FAILURES_TO_DROP = 2

WordId: TypeAlias = tuple[int, str, str]
"""The server, the language and the word's key."""

_OF_WORD = "guild_id = ?1 AND language = ?2 AND key = ?3"
_BEST_FIRST = "ORDER BY failures, solvers DESC, length(clue), rowid DESC"
_INSERT = "INSERT INTO kept_clues (guild_id, language, key, clue, adult, solvers, used_at)"


class Kept(NamedTuple):
    clue: str
    used_at: float
    pack_clue_used_at: float


async def of(db: Database, guild_id: int, language: str, *, adult: bool) -> dict[str, list[Kept]]:
    """By their words' keys, the best first. Those made for adults only if `adult`."""
    rows = await db.read(
        "SELECT key, clue, used_at, pack_clue_used_at FROM kept_clues "
        f"WHERE guild_id = ? AND language = ? AND adult <= ? {_BEST_FIRST}",
        *(guild_id, language, adult),
    )
    by_key = defaultdict(list)
    for key, *kept in rows:
        by_key[key].append(Kept(*kept))
    return dict(by_key)


def keep(word: WordId, clue: str, solvers: int, now: float, *, adult: bool) -> list[Statement]:
    """If the word has all that it may, the worst of its others makes room."""
    add = (
        f"{_INSERT} VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, language, key, clue) "
        "DO UPDATE SET adult = adult AND excluded.adult, solvers = solvers + excluded.solvers, "
        "used_at = excluded.used_at, failures = 0"
    )
    make_room = (
        f"DELETE FROM kept_clues WHERE rowid IN (SELECT rowid FROM kept_clues WHERE {_OF_WORD} "
        f"AND clue != ?4 {_BEST_FIRST} LIMIT -1 OFFSET {MOST_A_WORD - 1})"
    )
    return [(make_room, (*word, clue)), (add, (*word, clue, adult, solvers, now))]


def keep_if_first(word: WordId, clue: str, now: float, *, adult: bool) -> Statement:
    has_one = f"SELECT 1 FROM kept_clues WHERE {_OF_WORD} AND (adult <= ?5 OR clue = ?4)"
    insert = f"{_INSERT} SELECT ?1, ?2, ?3, ?4, ?5, 1, ?6 WHERE NOT EXISTS ({has_one})"
    return insert, (*word, clue, adult, now)


def used(word: WordId, clue: str, at: float, *, solved: bool | None) -> list[Statement]:
    """A clue was laid, be it a kept one or the pack's. With None, it has not had a fair chance.

    Noting one use twice changes nothing, as long as it is given the same time.
    """
    failures = {True: "0", False: "failures + 1", None: "failures"}[solved]
    is_kept = f"SELECT 1 FROM kept_clues WHERE {_OF_WORD} AND clue = ?4"
    return [
        (
            "UPDATE kept_clues SET pack_clue_used_at = max(pack_clue_used_at, ?5) "
            f"WHERE {_OF_WORD} AND NOT EXISTS ({is_kept})",
            (*word, clue, at),
        ),
        (
            f"UPDATE kept_clues SET used_at = ?5, failures = {failures} "
            f"WHERE {_OF_WORD} AND clue = ?4 AND used_at < ?5",
            (*word, clue, at),
        ),
        (f"DELETE FROM kept_clues WHERE {_OF_WORD} AND failures >= {FAILURES_TO_DROP}", word),
    ]


async def languages(db: Database, guild_id: int) -> list[str]:
    rows = await db.read("SELECT DISTINCT language FROM kept_clues WHERE guild_id = ?", guild_id)
    return [language for (language,) in rows]


async def remove(db: Database, word: WordId) -> int:
    """Gives how many it had."""
    return await db.delete_gradually("kept_clues", _OF_WORD, *word)
