"""Each .sql file here is a released format, holding the same five games and the same settings."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.rules.table import BLUE, ORANGE, ROOMS, Table
from wordslam.games import moves
from wordslam.games.slam.events import Outcome
from wordslam.store import games, postings, rooms
from wordslam.store.database import Database


@pytest.fixture(params=sorted(Path(__file__).parent.glob("*.sql")), ids=lambda path: path.stem)
async def db(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(request.param.read_text(encoding="utf-8"))
    database = Database(tmp_path / "old.db")
    await database.open()
    yield database
    await database.close()


def seated(saved):
    table = Table()
    table.game, table.now = saved.game, saved.saved_at
    return table


async def test_games_in_every_phase_open_and_play_on(db):
    lobby, briefing, paused, proposed, over = map(seated, await games.load_all(db))

    assert lobby.game.settings.exact
    assert lobby.start().play(BLUE, BLUE).game.ending
    assert briefing.play(ORANGE, BLUE).score == (1, 2)

    assert (paused.score, paused.board(BLUE)) == ((1, 0), "yellow plant / food!")
    paused.do(moves.Resume(paused.host))
    paused.wait(40)
    assert paused.game.results[-1].outcome is Outcome.TIME_UP

    proposed.wait(70)
    assert proposed.game.progress.tiebreaker == 1
    assert [player.id for player in over.game.log[-1].winners] in ([2, 4], [4, 2])


async def test_everything_else_is_still_there(db):
    assert await rooms.mapped(db, 100) == ROOMS
    assert await rooms.borrowed(db) == {101: 7}
    assert await rooms.earlier_access(db, 101) == {1: (1024, 2048), 2: None}
    assert (await postings.load(db, 1, 100))["lobby"].message_id == 555
    assert list(await games.last_played(db, 7)) == ["banana"]


async def test_a_game_that_cannot_be_read_stops_no_other_and_is_kept(db):
    await db.write("UPDATE games SET snapshot = '{' WHERE id = 2")
    assert [saved.id for saved in await games.load_all(db)] == [1, 3, 4, 5]
    assert await db.read("SELECT id, snapshot FROM unreadable_games") == [(2, "{")]
