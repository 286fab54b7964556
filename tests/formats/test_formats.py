"""Each .sql file here is a database of a released format. None is ever edited."""

import json
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

import pytest
from discord.utils import utcnow

from testkit.rules.slam import BLUE, ORANGE, ROOMS, Table, person
from testkit.rules.split import STOCK
from tests.formats.freeze import fill_daily_words
from tests.formats.shape import shape
from wordslam.clues import edits
from wordslam.errors import Refusal
from wordslam.games import moves, rules
from wordslam.games.daily import play as daily_play
from wordslam.games.lifecycle import Ending
from wordslam.games.people import Actor
from wordslam.games.slam import moves as slam_do
from wordslam.games.slam import state as slam
from wordslam.games.slam.events import Outcome, Undone
from wordslam.games.slam.formats import Format
from wordslam.games.slam.formats.bot_led import BotLed
from wordslam.games.slam.formats.run import Run
from wordslam.games.split import moves as split_do
from wordslam.games.split import state as split
from wordslam.packs.library import Library
from wordslam.screens.interface import screens_of
from wordslam.store import (
    erasure,
    games,
    morning_posts,
    packs,
    played_words,
    postings,
    rooms,
    tallies,
)
from wordslam.store.daily import DailyWords
from wordslam.store.database import FORMAT, Database
from wordslam.store.points import Period, Points
from wordslam.store.servers import Servers
from wordslam.tables.registry import Tables

FOLDER = Path(__file__).parent
each_format = pytest.mark.parametrize("frozen", range(1, FORMAT + 1))


@pytest.fixture
async def db(frozen, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((FOLDER / f"{frozen}.sql").read_text(encoding="utf-8"))
    database = Database(tmp_path / "old.db")
    await database.open()
    yield database
    await database.close()


def seated(saved):
    table = Table()
    table.id, table.game, table.now = saved.id, saved.game, saved.saved_at
    return table


def draw(table):
    game = table.game
    for channel in game.venue.channels:
        for post in screens_of(table).posts(channel, reads_chat=True):
            post.draw()
    for player in game.roster.players:
        screens_of(table).panel(player.id).draw(None)


def ways_forward(table):
    game = table.game
    host = Actor(game.roster.host, game.roster.host_name)
    match game:
        case slam.Lobby():
            return [slam_do.Start(host, ROOMS, table.pack, {}, seed=1)]
        case split.Lobby():
            return [split_do.Start(host, "en", seed=1)]
        case split.Writing():
            return [split_do.Begin(host, STOCK)]
        case _ if game.pause:
            return [moves.Resume(host)]
        case slam.Match(phase=slam.Explaining(word=word)):
            player = (
                person(2) if isinstance(game.rules, Run) else game.roster.playing(BLUE)[-1].actor
            )
            guess = moves.Guess(player, game.venue.room(BLUE), word.text)
            return [
                *(slam_do.Arrange(p.actor, edits.Place("circle")) for p in game.roster.players),
                guess,
            ]
        case split.Match(phase=split.Describing()):
            word = next(d.card.text for d in game.describers if d.card and not d.fouled)
            return [moves.Guess(game.guessers[0].actor, game.venue.home, word)]
        case split.Match(phase=split.Counting(timer=timer)):
            table.now = timer.ends
            return [moves.Tick()]
        case split.Match(phase=split.Awarding()):
            return [moves.TheySaidIt(game.roster.require(game.awarder).actor, game.guessers[0].id)]
        case split.Match(phase=split.Picking(picker=picker)):
            return [
                split_do.PickDescriber(game.roster.require(picker).actor, game.candidates[0].id)
            ]
    return [move(p.actor) for p in game.roster.players for move in (moves.Look, moves.Ready)]


@each_format
async def test_every_game_opens_and_plays_to_its_end(db):
    stored = await games.load_all(db)
    assert [(len(stored),)] == await db.read("SELECT count(*) FROM games")
    assert not await db.read("SELECT id FROM unreadable_games")
    for table in map(seated, stored):
        draw(table)
        table.do(moves.Restarted(table.now))
        for _ in range(500):
            for move in () if table.game.ending else ways_forward(table):
                with suppress(Refusal):
                    table.do(move)
        assert table.game.ending is Ending.PLAYED_OUT, table.id
        assert any(tally.finished for tally in rules.tallies(table.game))
        draw(table)


@each_format
async def test_no_sound_game_is_taken_for_a_damaged_one(db):
    library = Library(db, DailyWords(db, Servers(db), utcnow))
    await (tables := Tables(db, library)).restore(check=draw)
    await tables.close()
    assert not await db.read("SELECT id FROM unreadable_games")


@each_format
async def test_channels_messages_and_played_words_are_still_there(db):
    assert await rooms.mapped(db, 100) == ROOMS
    assert await rooms.borrowed(db) == {101: 7}
    assert await rooms.earlier_access(db, 101) == {1: (1024, 2048), 2: None}
    assert (await postings.load(db, 1, 100))["lobby"].message_id == 555
    assert list(await played_words.last_played(db, 7)) == ["banana"]
    assert await Servers(db).is_introduced(7)


@each_format
async def test_the_stored_shape_changes_only_with_a_migration(db):
    """If this fails: add a file to store/migrations, then `python -m tests.formats.freeze`."""
    assert await shape(db) == json.loads((FOLDER / f"{FORMAT}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("frozen", [FORMAT])
async def test_the_latest_format_has_each_kind_of_game_in_every_phase(db):
    found = {
        (type(game), getattr(game, "format", None), type(getattr(game, "phase", None)))
        for _, _, game, _ in await games.load_all(db)
    }
    no_phase = type(None)
    wanted = {
        (slam.Lobby, format, no_phase) for format in Format if not isinstance(format.rules, Run)
    }
    wanted |= {(lobby, None, no_phase) for lobby in (split.Lobby, split.Writing)}
    wanted |= {(slam.Match, format, phase) for format in Format for phase in phases(slam.Match)}
    wanted |= {(split.Match, None, phase) for phase in phases(split.Match)}
    wanted -= {
        (slam.Match, format, slam.Briefing) for format in Format if isinstance(format.rules, BotLed)
    }
    assert found == wanted


def phases(match):
    return match.__annotations__["phase"].__args__


@pytest.mark.parametrize("frozen", [1])
async def test_scores_boards_and_timers_of_format_1(db):
    lobby, briefing, paused, proposed, over = map(seated, await games.load_all(db))

    assert lobby.game.settings.exact
    assert briefing.play(ORANGE, BLUE).score == (1, 2)

    assert (paused.score, paused.board(BLUE)) == ((1, 0), "yellow plant / food!")
    paused.do(moves.Resume(paused.host))
    paused.wait(40)
    assert paused.game.results[-1].outcome is Outcome.TIME_UP

    proposed.wait(70)
    assert proposed.game.progress.tiebreaker == 1
    assert [player.id for player in over.game.log[-1].winners] in ([2, 4], [4, 2])


@pytest.mark.parametrize("frozen", [2])
async def test_settings_packs_and_statistics_of_format_2(db):
    await (servers := Servers(db)).restore()
    chosen = servers.chosen(7)
    assert (chosen.language, chosen.slam.rounds, chosen.slam.packs) == ("de", 7, ("ours",))
    [word] = await packs.words(db, 7, "ours")
    assert (word.text, word.aliases, word.clue) == ("Käse", ("Gouda",), "essen gelb")
    assert await tallies.best_score(db, 7, "coop", rounds=2, players=[1, 2]) == 2


@pytest.mark.parametrize("frozen", [2])
async def test_people_in_games_of_format_2_can_be_found_for_erasing(db):
    stored = await games.load_all(db)
    with_two = {saved.id for saved in stored if saved.game.roster.get(2)}
    assert {game for _, game in await erasure.games_naming(db, 2, 7)} == with_two
    # Player 9 joined and left again, so only the log knows of them.
    assert await erasure.games_naming(db, 9, None)
    logs = (getattr(saved.game, "log", ()) for saved in stored)
    assert {e.by.name for log in logs for e in log if isinstance(e, Undone)} == {"👤"}


@pytest.mark.parametrize("frozen", [2, 3])
async def test_earlier_games_give_points_as_far_as_they_were_stored(db):
    points, expected = Points(db, Servers(db), 7), Counter()
    rows = await db.read("SELECT user_id, kind, won, guesses, score FROM tallies")
    for user, kind, won, guesses, score in rows:
        # A three-player game's score is the words guessed and got across.
        words = max(score, guesses) if kind == "trio" else guesses
        expected[user] += 5 * words + 15 * won if kind in ("teams", "trio", "split") else 0
    assert len(+expected) == 3
    for user, in_games in expected.items():
        assert (await points.sources(Period(), user)).games == in_games
    assert (await points.sources(Period(), 1)).drop_in_and_coop > 0
    assert not await points.totals(Period.week_of(utcnow().date()))


@pytest.mark.parametrize("frozen", [3])
async def test_earlier_daily_words_give_their_score(db):
    week = Period.week_of(date(2026, 1, 2))
    assert await Points(db, Servers(db), 8).totals(week) == [(1, "Ana", 9, 0)]


@each_format
async def test_the_daily_words_play_on_in_a_database_of_any_format(db, frozen):
    if frozen < 3:
        await fill_daily_words(db)
    day, daily = date(2026, 1, 2), DailyWords(db, Servers(db), utcnow)
    puzzle, play = await daily.puzzle(8, day), await daily.play(8, day, 1)
    assert daily_play.guess(puzzle, play, "lemon")[0].score == 18
    assert await daily.streak(8, day, 1) == await daily.server_streak(8, day) == 1
    assert await db.read("SELECT datetime(drawn_at, 'unixepoch') FROM daily_words") == [
        ("2026-01-02 09:00:00",)
    ]
    assert (await morning_posts.load(db, 8)).posted_on == day
