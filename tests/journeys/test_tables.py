"""Games side by side: none seats another's player, fills the memory or breaks its neighbours."""

import asyncio
import gc
import json
import sqlite3
import weakref
from contextlib import closing

import pytest

from testkit.simulated.night import Night, answer, refusal
from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.people import Actor
from wordslam.games.slam import rules as slam_rules
from wordslam.screens.slam.screens import SlamScreens


def next_door(night, names=("Ida", "Jo", "Kit", "Lou")):
    return Night(night.env, night.bots, night.guild, "next-door", names)


def table_of(night):
    return night.env.bot.services.tables.at(night.guild.id, night.home.id)


async def dispatch(night, event):
    # Only the bot's own timers follow SimCord's clock.
    with night.env._bot_scope():
        night.env.bot.dispatch(event, 0)
    await night.env.settle()


def stored(tmp_path, sql, *values):
    with closing(sqlite3.connect(tmp_path / "wordslam.db")) as db, db:
        return db.execute(sql, values).fetchall()


async def test_two_joins_at_once_give_one_seat(night):
    other = next_door(night)
    await night.lobby(1)
    await other.lobby(1)
    tables, eager = [table_of(night), table_of(other)], Actor(5, "Eager")
    joins = [table.submit(moves.Join(eager)) for table in tables]
    first, second = await asyncio.gather(*joins, return_exceptions=True)
    assert (first, second.why) == (None, "seated_elsewhere")
    assert [bool(table.game.roster.get(eager.id)) for table in tables] == [True, False]


async def test_a_flood_fills_only_its_own_share_of_the_inbox(night):
    await night.start()
    await night.begin_round()
    table, word = table_of(night), night.word
    flooder, rival = (Actor(p.id, p.name) for p in map(night.guesser, ("blue", "orange")))
    for number in range(1000):
        table.tell(moves.Chat(flooder, night.room("blue").id, f"quokka {number}"))
    onlookers = [table.submit(moves.Look(Actor(number, "Onlooker"))) for number in range(1, 1000)]
    assert table.waiting <= 50
    await table.submit(moves.Guess(rival, night.room("orange").id, word))
    assert table.game.score.orange == 1
    outcomes = await asyncio.gather(*onlookers, return_exceptions=True)
    assert sum(isinstance(o, Refusal) and o.why == "flooding" for o in outcomes) >= 950


async def test_finished_games_leave_memory_and_come_back_when_asked_for(night):
    await night.start(rounds=1)
    for _ in range(3):
        table = weakref.ref(table_of(night))
        await night.win_round("blue")
        await night.env.advance_time(30)
        gc.collect()
        assert table() is None
        await night.press(night.host, "Rematch")
        await night.press(night.host, "Start")
    await night.win_round("orange")
    await night.env.advance_time(30)
    await night.restart()
    assert not list(night.env.bot.services.tables)

    assert "Blue 0 – 1 Orange" in answer(await night.host.slash(night.home, "game status"))
    await night.env.advance_time(30)
    await night.host.slash(night.home, "game undo")
    await night.env.advance_time(30)
    await night.restart()
    await night.press(night.host, "Resume")
    await night.win_round("blue")
    assert night.score == "Blue 1 – 0 Orange"
    assert night.said().count("Blue wins!") == 4


async def test_a_finished_game_stays_until_its_last_message_is_out(night):
    await night.start(rounds=1)
    await night.begin_round()
    night.env.inject_error("POST", f"/channels/{night.home.id}/messages", status=503, times=6)
    await night.guess("blue", night.word)
    await night.env.advance_time(40)
    assert "Blue wins!" not in night.said()
    await night.env.advance_time(300)
    assert night.said().count("Blue wins!") == 1
    assert not list(night.env.bot.services.tables)


DAMAGE = {
    "cut short": lambda game: json.dumps(game)[:-9],
    "not text": lambda game: json.dumps(game).encode().replace(b"Ana", b"\xff\xfe"),
    "unknown phase": lambda game: json.dumps(game | {"phase": {"type": "Dancing"}}),
    "no players": lambda game: json.dumps(game | {"roster": game["roster"] | {"players": []}}),
    "no boards": lambda game: json.dumps(game | {"phase": game["phase"] | {"sides": {}}}),
    "no cards": lambda game: json.dumps(game | {"deck": game["deck"] | {"cards": []}}),
}


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_game_is_set_aside_and_stops_no_other(night, tmp_path, damage):
    other = next_door(night)
    for each in (night, other):
        await each.start()
        await each.begin_round()
    number = table_of(night).id
    [(snapshot,)] = stored(tmp_path, "SELECT snapshot FROM games WHERE id = ?", number)
    damaged = DAMAGE[damage](json.loads(snapshot))
    stored(tmp_path, "UPDATE games SET snapshot = ? WHERE id = ?", damaged, number)
    await night.restart()

    assert stored(tmp_path, "SELECT id, snapshot FROM unreadable_games") == [(number, damaged)]
    await other.press(other.host, "Resume")
    await other.guess("blue", other.word)
    assert other.score == "Blue 1 – 0 Orange"
    assert "is over" in refusal(await night.press(night.host, "Open my cards"))
    await night.start()


async def test_a_game_whose_clock_breaks_pauses_once_and_can_be_stopped(night, monkeypatch, caplog):
    await night.start()
    with monkeypatch.context() as broken:
        broken.setattr(slam_rules, "tick", lambda *_: 1 / 0)
        await night.env.advance_time(120)
    assert "went wrong with this game" in night.showing("Resume").text
    assert caplog.text.count("could not take a Tick") == 1
    caplog.clear()
    await night.host.slash(night.home, "game stop")
    assert night.showing("Rematch")


async def test_a_game_that_cannot_be_shown_holds_up_no_later_one(night, monkeypatch, caplog):
    await night.start(rounds=1)
    await night.begin_round()
    broken, posts = table_of(night), SlamScreens.posts
    monkeypatch.setattr(
        SlamScreens,
        "posts",
        lambda s, *args, **kw: 1 / 0 if s.game_id == broken.id else posts(s, *args, **kw),
    )
    await night.guess("blue", night.word)
    await night.start(rounds=2)
    await night.win_round("orange")
    assert night.score == "Blue 0 – 1 Orange"
    assert caplog.text.count("could not be shown") == len(broken.game.venue.channels)
    caplog.clear()


@pytest.mark.parametrize(("seconds", "pauses"), [(8, False), (60, True)])
async def test_nobody_loses_a_turn_while_the_gateway_is_away(night, seconds, pauses):
    await night.start()
    await dispatch(night, "shard_disconnect")
    await night.env.advance_time(seconds)
    await dispatch(night, "shard_resumed")
    await night.env.advance_time(10)
    assert ("lost my connection" in night.said()) is pauses
    assert "wasn't ready" not in night.said()


async def test_a_start_that_cannot_be_saved_says_why_and_leaves_no_thread_open(night, caplog):
    await night.lobby()
    db = night.env.bot.services.db
    await db.read("PRAGMA query_only = ON")
    assert "its log says why" in refusal(await night.press(night.host, "Start"))
    admin = night.with_role("Root", administrator=True)
    setting = await admin.slash(night.home, "wordslam-admin settings", rounds=3)
    assert "its log says why" in refusal(setting)
    assert len(night.home.threads) == 2
    for thread in night.home.threads:
        assert (await night.env.bot.fetch_channel(thread.id)).archived
    caplog.clear()
    await db.read("PRAGMA query_only = OFF")
    await night.press(night.host, "Start")
    await night.win_round("blue")


@pytest.mark.parametrize("is_full", [True, False])
async def test_the_disk_is_blamed_only_when_it_is_full(night, caplog, is_full):
    await night.start()
    db = night.env.bot.services.db
    await db.write("CREATE TABLE ballast (bytes)")
    fault = "INSERT INTO ballast VALUES (zeroblob(1e6))" if is_full else "SELECT * FROM missing"
    for event in ("UPDATE ON games", "INSERT ON servers"):
        await db.write(f"CREATE TRIGGER '{event}' BEFORE {event} BEGIN {fault}; END")
    await db.read("PRAGMA max_page_count = 1")

    admin = night.with_role("Root", administrator=True)
    for told in (
        refusal(await night.host.slash(night.home, "game pause")),
        refusal(await admin.slash(night.home, "wordslam-admin settings", rounds=3)),
    ):
        assert "nothing changed" in told
        assert ("disk" in told) is is_full
    assert ("disk is full" if is_full else "went wrong") in night.said()
    assert ("disk" in night.said()) is is_full
    caplog.clear()


async def test_a_restart_asks_discord_about_nobodys_access_until_resume(night):
    await night.start()
    before = len(night.env.http_requests)
    await night.restart()
    assert not [r for r in night.env.http_requests[before:] if "thread-members" in r.path]
    night.read_the_call()
    guesser, room = night.guesser("blue"), night.room("blue")
    night.env.backend.remove_thread_member(room.id, guesser.id)
    await night.press(night.host, "Resume")
    assert night.can_see(guesser, room)
