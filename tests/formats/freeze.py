"""Freezes the current format: `python -m tests.formats.freeze`, after adding a migration."""

import argparse
import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

from testkit.rules import dropin, slam, split
from testkit.rules.slam import BLUE, ORANGE, ROOMS
from tests.formats.shape import shape
from wordslam.clues import edits
from wordslam.clues.cards import Deck, ExplanationCard, Level, Menu, Word
from wordslam.games import left, moves, rules
from wordslam.games.daily.play import Play
from wordslam.games.daily.puzzle import Puzzle
from wordslam.games.people import Person
from wordslam.games.slam import moves as do
from wordslam.games.slam.formats import Format
from wordslam.games.slam.settings import Difficulty, Settings
from wordslam.games.split import moves as split_do
from wordslam.games.venue import Boards
from wordslam.store import (
    champion_roles,
    commands,
    games,
    left_clues,
    morning_posts,
    nights,
    packs,
    postings,
    rooms,
)
from wordslam.store.daily import DailyWords
from wordslam.store.database import FORMAT, Database
from wordslam.store.servers import Chosen, Servers
from wordslam.tables import seats

FOLDER = Path(__file__).parent
GUILD, OTHER_GUILD = 7, 8


def slam_moments(players):
    table = slam.Table(players, rounds=2, exact=True)
    yield table
    table.start()
    if players > 1:
        table.do(moves.Look(table.leader(BLUE)))
        yield table
        table.begin_round("yellow plant / food!")
    yield table
    if players > 3:
        table.do(do.AskForTimer(table.leader(BLUE)))
        yield table
        table.wait(30)
    table.wait(3)
    table.do(moves.PauseGame(table.host))
    yield table
    table.do(moves.Resume(table.host))
    for last in (False, True):
        table.say(BLUE, table.word, by=table.guesser(BLUE, min(1, players - 1)))
        if not last and players > 1:
            table.do(moves.UndoResult(slam.MODERATOR))
            table.play(BLUE)
            table.do(moves.Join(slam.person(9)))
            table.do(moves.Leave(slam.person(9)))
            table.wait(20)
            yield table
            table.begin_round()
    while not table.game.ending:
        table.play(ORANGE if players > 3 else BLUE)
    yield table


def run_moments(format):
    run = dropin.Run(format, words=slam.WORDS[:2], record=1)
    while not run.game.ending:
        if run.game.roster.leaders:
            yield run
            run.begin_round()
        yield run
        run.guess(2)
    yield run


def split_moments():
    table = split.Table(5, split.QUICK)
    yield table
    table.start().do(split_do.Write(table.host, "lighthouse\npancake"))
    yield table
    table.do(split_do.Begin(table.host, split.STOCK))
    yield table
    yield table.ready()
    first, _ = table.begin_round()
    table.do(moves.PauseGame(table.host))
    yield table
    table.do(moves.Resume(table.host))
    table.chat(first, table.word(first))
    yield table
    second = table.describers[1]
    yield table.do(moves.TheySaidIt(second))
    table.do(moves.TheySaidIt(second, table.guessers[0].id))
    yield table
    table.play_out()
    yield table


def moments():
    for players in (1, 2, 3, 4):
        yield from slam_moments(players)
    yield from split_moments()
    for format in (Format.DROPIN, Format.DROPIN_LED):
        yield from run_moments(format)


async def fill(db):
    for number, table in enumerate(moments(), start=1):
        saved = games.Saved(number, GUILD, table.game, table.now)
        await games.save(db, saved, ["banana"], rules.tallies(table.game), seats.taken(table.game))
    await rooms.map_teams(db, GUILD, slam.HOME, *ROOMS.values())
    await rooms.remember_boards(db, GUILD, slam.HOME, Boards.PRIVATE)
    await rooms.borrow(db, GUILD, 101)
    await rooms.remember_access(db, 101, 1, (1024, 2048))
    await rooms.remember_access(db, 101, 2, None)
    await postings.save(db, 1, slam.HOME, "lobby", postings.Posting(555, "abc", 1, False))
    await nights.tie(db, GUILD, 300, slam.HOME, "Friday night", "en")
    await champion_roles.note(db, champion_roles.Given(GUILD, 1, 400))
    await commands.mark_synced(db, 9, "def")
    await Servers(db).choose(GUILD, Chosen("de", Settings(Difficulty.EXPERT, 7, ("ours",))))
    await packs.save(db, GUILD, "ours", "de", [Word("Käse", Level.EASY, ("Gouda",), "essen gelb")])
    await fill_daily_words(db)
    await fill_left_clues(db)


async def fill_daily_words(db):
    moment, day = datetime(2026, 1, 2, 9, tzinfo=UTC), date(2026, 1, 2)
    daily = DailyWords(db, Servers(db), lambda: moment)
    words = tuple(Word(text, Level.EASY, (), "yellow food!") for text in ("corn", "egg", "lemon"))
    deck = Deck(
        "en",
        (ExplanationCard(Menu.ADJECTIVES, ("yellow",)), ExplanationCard(Menu.THINGS, ("food",))),
    )
    await daily.set_words(OTHER_GUILD, day, Puzzle(words, deck))
    await daily.save(
        OTHER_GUILD, day, Person(1, "Ana"), Play((2, None), 2, tries=1, was_close=True)
    )
    await daily.save(OTHER_GUILD, day, Person(2, "Ben"), Play((None,), guessed=("0a1b2c3d",)))
    await daily.note_words_used(2, OTHER_GUILD)
    await daily.note_new_zone(OTHER_GUILD, "Europe/Berlin")
    await morning_posts.note_channel(db, OTHER_GUILD, 200, day)
    await morning_posts.mark_posted(db, OTHER_GUILD, day)


async def fill_left_clues(db):
    day, now, ana = date(2026, 1, 2), 1_767_344_400.0, Person(1, "Ana")
    deck = Deck("en", (ExplanationCard(Menu.THINGS, ("food",)),))
    draft = left.Draft(1, (Word("pie", Level.EASY),), ("ours",), deck, True, False, seed=5)
    draft = left.arrange(draft, edits.PickCard("food"))
    for number in (1, 2):
        clue = left.LeftClue(number, OTHER_GUILD, 200, ana, left.finish(draft), now, solved=2)
        await left_clues.post(db, clue, day, now)
        solved = left.Tries(tries=2, solved=True)
        await left_clues.save_tries(db, clue, Person(2, "Ben"), left.Tries(), solved, day, now)
    await left_clues.end(db, clue, left.Stage.REVEALED, now)
    await left_clues.save_draft(db, OTHER_GUILD, ana.id, draft)


async def freeze(path):
    await (db := Database(path)).open()
    try:
        await fill(db)
        lines = [f"{json.dumps(k)}: {json.dumps(v)}" for k, v in sorted((await shape(db)).items())]
    finally:
        await db.close()
    with closing(sqlite3.connect(path)) as filled:
        dump = [*filled.iterdump(), f"PRAGMA user_version = {FORMAT};", ""]
    return {"json": "{\n" + ",\n".join(lines) + "\n}\n", "sql": "\n".join(dump)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--again", action="store_true", help="for a format not yet released")
    if not parser.parse_args().again and (FOLDER / f"{FORMAT}.sql").exists():
        parser.error(f"format {FORMAT} is frozen; add a file to store/migrations first")
    with tempfile.TemporaryDirectory() as scratch:
        for suffix, text in asyncio.run(freeze(Path(scratch, "wordslam.db"))).items():
            (FOLDER / f"{FORMAT}.{suffix}").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
