"""Long work leaves room for games' saves. benchmarks/database.py says how much."""

import asyncio
import sqlite3

import pytest

from wordslam.store import database, erasure

ENDLESS = "WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"


async def count(db):
    return (await db.read("SELECT count(*) FROM played_words"))[0][0]


@pytest.fixture
async def erasing(db, monkeypatch):
    """A server's erasure, under way."""
    monkeypatch.setattr(database, "_SECONDS_AT_ONCE", -1)
    await erasure.mark_removed(db, 1, now=5)
    await db.write_all([("INSERT INTO played_words VALUES (1, ?, 0)", (n,)) for n in range(200)])
    task = asyncio.create_task(erasure.erase_server(db, 1))
    while await count(db) == 200:
        pass
    return task


async def test_a_write_does_not_wait_for_a_long_read_and_nor_does_closing(db):
    under_way, waiting = (asyncio.create_task(db.read_long(ENDLESS)) for _ in range(2))
    for word in range(20):
        await db.write("INSERT INTO played_words VALUES (1, ?, 0)", word)
    assert not under_way.done()
    await db.close()
    for reading in (under_way, waiting):
        with pytest.raises(sqlite3.OperationalError, match="interrupted"):
            await reading


async def test_a_write_gets_through_while_a_server_is_being_erased(db, erasing):
    await db.write("INSERT INTO played_words VALUES (2, 'banana', 0)")
    assert await count(db) > 1
    await erasing
    assert await erasure.stored_servers(db) == {2}


async def test_an_erasure_that_is_cut_short_is_still_due_at_the_next_start(db, erasing):
    erasing.cancel()
    await asyncio.wait([erasing])
    assert await count(db)
    assert await erasure.mark_removed(db, 1, now=99) == 5
