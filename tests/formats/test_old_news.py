"""News and pauses that only earlier releases made."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.formats.test_formats import draw, seated
from wordslam.games import moves
from wordslam.games.lifecycle import Halt
from wordslam.games.slam.events import News, Reminded
from wordslam.screens.interface import screens_of
from wordslam.store import games, postings
from wordslam.store.database import Database


def first(old, tag):
    stored = ((id, json.loads(text)) for id, text in old.execute("SELECT id, snapshot FROM games"))
    running = ((id, game) for id, game in stored if game["type"] == tag)
    return next((id, game) for id, game in running if game["phase"]["type"] != "Over")


@pytest.fixture
def old(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db", isolation_level=None)) as old:
        old.executescript((Path(__file__).parent / "3.sql").read_text(encoding="utf-8"))
        yield old


@pytest.fixture
async def upgrade(old, tmp_path):
    db = Database(tmp_path / "old.db")

    async def upgrade(id, game):
        snapshot = json.dumps(game, separators=(",", ":"))
        old.execute("UPDATE games SET snapshot = ? WHERE id = ?", (snapshot, id))
        old.close()
        await db.open()
        return db, next(seated(saved) for saved in await games.load_all(db) if saved.id == id)

    yield upgrade
    await db.close()


async def test_old_news_keeps_its_place_in_the_log(old, upgrade):
    id, game = first(old, "Match")
    player, before = game["roster"]["players"][0], len(game["log"])
    for news in ("reminded", "sits_out", "left"):
        game["log"].append({"type": "Notice", "news": news, "player": player})

    _, table = await upgrade(id, game)

    reminded, sat_out, left = table.game.log[before:]
    assert reminded == Reminded(table.game.roster.players[:1], turn=0, rival_ready=True)
    assert (sat_out.news, left.news) == (News.PASSED_OVER, News.LEFT)
    draw(table)


async def test_split_keeps_its_news_of_the_same_names(old, upgrade):
    id, game = first(old, "SplitMatch")
    player = game["roster"]["players"][0]
    game["log"] = [
        {"type": "Notice", "news": news, "player": player} for news in ("reminded", "sits_out")
    ]

    _, table = await upgrade(id, game)

    assert [event.news for event in table.game.log] == ["reminded", "sits_out"]


async def test_a_pause_for_a_lost_room_keeps_its_message_and_can_be_resumed(old, upgrade):
    id, game = first(old, "Match")
    game["pause"], home = {"why": "room_lost", "at": 1003.0}, game["venue"]["home"]
    old.execute(
        "INSERT INTO postings VALUES (?, ?, 'pause/room_lost/1003.0', 77, '', 1, 1, 0)", (id, home)
    )

    db, table = await upgrade(id, game)

    assert table.game.pause.why is Halt.RESTART
    *_, notice = screens_of(table).posts(home, reads_chat=True)
    assert (await postings.load(db, id, home))[notice.key].message_id == 77
    table.do(moves.Resume(table.host))
    assert not table.game.pause
