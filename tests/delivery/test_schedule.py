import asyncio
from types import SimpleNamespace

import pytest

from wordslam.delivery.schedule import Schedule
from wordslam.store import due
from wordslam.store.database import Database
from wordslam.store.due import Due
from wordslam.tables.table import now


@pytest.fixture
async def db(tmp_path):
    await (db := Database(tmp_path / "wordslam.db")).open()
    yield db
    await db.close()


@pytest.fixture
def servers():
    return {1: SimpleNamespace(unavailable=False)}


@pytest.fixture
async def schedule(db, servers):
    schedule = Schedule(SimpleNamespace(is_ready=lambda: True, get_guild=servers.get), db)
    yield schedule
    await schedule.close()


async def handled(schedule):
    """Returns once all that is due now has had its turn."""
    for _ in range(2):
        done = asyncio.Event()

        async def last(_, done=done):
            done.set()

        schedule.handlers["last"] = last
        await schedule.put(Due("last", 0, now()))
        await asyncio.wait_for(done.wait(), 20)


async def stored(db):
    return await db.read("SELECT subject, at FROM due WHERE kind = 'note' ORDER BY subject")


async def test_each_stored_row_is_handled_once_in_order_and_removed_only_then(db, schedule):
    seen = []

    async def note(thing):
        seen.append(thing.subject)
        assert thing.subject in dict(await stored(db))

    schedule.handlers["note"] = note
    later = now() + 500
    await db.write_all([due.put(Due("note", 1, 100 - n, n)) for n in range(20)])
    await schedule.put(Due("note", 1, later, 99))
    await handled(schedule)
    assert seen == list(reversed(range(20)))
    assert await stored(db) == [(99, later)]


@pytest.mark.parametrize(("error", "wait"), [(TimeoutError, 60), (ValueError, 3600)])
async def test_a_row_whose_handler_fails_stays_and_holds_up_no_other(db, schedule, error, wait):
    async def note(thing):
        if thing.subject == 0:
            raise error

    schedule.handlers["note"] = note
    await db.write_all([due.put(Due("note", 1, n, n)) for n in range(9)])
    await handled(schedule)
    assert await stored(db) == [(0, pytest.approx(now() + wait, abs=25))]


async def test_a_row_waits_for_its_server_to_be_back(db, schedule, servers):
    async def note(thing):
        schedule.server(thing)

    schedule.handlers["note"], servers[1].unavailable = note, True
    await schedule.put(Due("note", 1, 5))
    await handled(schedule)
    assert await stored(db) == [(0, 5)]
    servers[1].unavailable = False
    schedule.server_is_back(1)
    await handled(schedule)
    assert not await stored(db)


async def test_a_row_that_is_replaced_while_it_is_handled_stays(db, schedule):
    later = now() + 500
    schedule.handlers["note"] = lambda thing: schedule.put(thing._replace(at=later))
    await schedule.put(Due("note", 1, 0))
    await handled(schedule)
    assert await stored(db) == [(0, later)]
