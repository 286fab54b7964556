"""A write is on the disk when it returns, and writes that wait together share the wait."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from wordslam.private_api import run_in_thread

PLAYED = "INSERT INTO played_words VALUES (1, ?, 0)"


async def together(db, *writes):
    """Their outcomes and the number of commits, when all arrive while the writer is busy."""
    arrived, statements = threading.Event(), []
    await db._connection.set_trace_callback(statements.append)
    busy = run_in_thread(db._connection, lambda _: arrived.wait(10))
    outcomes = asyncio.gather(busy, *writes, return_exceptions=True)
    await asyncio.sleep(0)
    arrived.set()
    return (await outcomes)[1:], statements.count("COMMIT")


async def words(db):
    return [word for (word,) in await db.read_long("SELECT word FROM played_words ORDER BY rowid")]


async def test_each_commit_waits_for_the_disk(db):
    full = 2
    assert await db.read("PRAGMA synchronous") == [(full,)]


async def test_waiting_writes_share_one_commit_in_their_order(db):
    writes = db.write(PLAYED, "c"), db.write_when_possible(PLAYED, "a"), db.write(PLAYED, "b")
    assert await together(db, *writes) == ([None] * 3, 1)
    assert await words(db) == ["c", "a", "b"]


@pytest.mark.parametrize(
    "fault",
    [
        ["INSERT INTO played_words VALUES (1, NULL, 0)"],
        ["INSERT INTO missing VALUES (1)"],
        ["INSERT INTO played_words VALUES (1, zeroblob(1e6), 0)"],
        ["PRAGMA defer_foreign_keys = ON", "INSERT INTO game_people VALUES (1, 404)"],
    ],
    ids=["constraint", "bad SQL", "no room", "at the commit"],
)
async def test_a_write_that_fails_leaves_nothing_and_fails_no_other(db, fault):
    await db.read("PRAGMA max_page_count = 1")
    failing = db.write_all([(PLAYED, ["half"]), *((sql, ()) for sql in fault)])
    (a, failed, b), _ = await together(db, db.write(PLAYED, "a"), failing, db.write(PLAYED, "b"))
    assert (a, b) == (None, None)
    assert isinstance(failed, sqlite3.Error)
    assert await words(db) == ["a", "b"]


async def test_a_write_is_committed_though_its_caller_is_cancelled(db):
    async def cancel():
        first.cancel()

    first = asyncio.ensure_future(db.write(PLAYED, "a"))
    await asyncio.gather(db.write(PLAYED, "b"), cancel())
    assert await words(db) == ["a", "b"]


async def test_what_had_to_be_kept_goes_ahead_of_the_next_write(db):
    await db.read("PRAGMA query_only = ON")
    await together(db, db.write_when_possible(PLAYED, "b"), db.write_when_possible(PLAYED, "a"))
    await db.read("PRAGMA query_only = OFF")
    await db.write(PLAYED, "c")
    assert await words(db) == ["b", "a", "c"]


async def test_only_the_writer_can_checkpoint(db, tmp_path):
    await db.write(PLAYED, "banana")
    with pytest.raises(sqlite3.OperationalError):
        await db.read_long("PRAGMA wal_checkpoint(PASSIVE)")
    with closing(sqlite3.connect(f"file:{tmp_path}/records.db?immutable=1", uri=True)) as file:
        assert not file.execute("SELECT * FROM sqlite_master").fetchall()
