import asyncio
import random
import sqlite3
from contextlib import closing

import pytest

from wordslam.store import erasure

GUILD, USER = 1_456_074_443_980_800_025, 1_356_074_443_980_812_345
TALLY = "REPLACE INTO tallies VALUES (?, ?, ?, ?, 'teams', 1, 1, 1, 1, 1, 1, 1, 1, 1)"

# `restored_games` is emptied by the first start after a restore.
OF_NO_SERVER = {"synced_commands", "restores", "restored_games"}


async def swept(db, table):
    columns = await db.read("SELECT name FROM pragma_table_info(?)", table)
    parents = await db.read(
        'SELECT k."table" FROM pragma_foreign_key_list(?1) AS k JOIN pragma_table_info(?1) AS c '
        """ON c.name = k."from" WHERE k.on_delete = 'CASCADE' AND c."notnull" """,
        table,
    )
    return ("guild_id",) in columns or any([await swept(db, parent) for (parent,) in parents])


async def missed(db):
    tables = await db.read(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    )
    return {table for (table,) in tables if not await swept(db, table)}


async def test_every_table_names_its_server_or_goes_with_a_row_that_does(db):
    assert await missed(db) == OF_NO_SERVER


async def test_a_table_that_the_sweep_would_miss_is_noticed(db):
    await db.write("CREATE TABLE by_another_name (server INTEGER)")
    await db.write("CREATE TABLE no_cascade (game_id INTEGER NOT NULL REFERENCES games)")
    assert await missed(db) == OF_NO_SERVER | {"by_another_name", "no_cascade"}


async def test_new_tables_are_swept_whichever_refers_to_which(db):
    await db.write("CREATE TABLE a (id INTEGER PRIMARY KEY, guild_id INTEGER)")
    await db.write("CREATE TABLE b (a_id INTEGER REFERENCES a, guild_id INTEGER)")
    for table in "ab":
        await db.write(f"INSERT INTO {table} VALUES (1, 10), (2, 20)")
    assert await erasure.stored_servers(db) == {10, 20}

    await erasure.erase_server(db, 10)
    assert await db.read("SELECT * FROM a UNION ALL SELECT * FROM b") == [(2, 20), (2, 20)]


# Erasure finds a player by `user_id` beside `guild_id`. These are dealt with in other ways:
HANDLED_APART = {
    ("games", "snapshot"),  # by the move Forget
    ("game_people", "user_id"),  # by way of its game
    ("unreadable_games", "snapshot"),  # searched for the id
    ("daily_erased", "fingerprint"),  # a hash, kept until the day is over
    ("left_seen", "fingerprint"),  # a hash, kept until the clue is over
    ("earlier_access", "user_id"),  # kept until their permissions have been put back
}
# Before adding to these, be sure that no person's id or name can get into the table.
HOLD_NO_PLAYER = {
    "blocked_words": "guild_id word",
    "borrowed_rooms": "channel_id guild_id",
    "channel_boards": "channel_id guild_id boards",
    "daily_erased": "guild_id day words_used",
    "daily_words": "guild_id day streak puzzle drawn_at",
    "daily_zone_changes": "guild_id day",
    "due": "id guild_id kind subject at",
    "earlier_access": "channel_id allow deny",
    "game_channels": "channel_id game_id",
    "game_nights": (
        "event_id guild_id channel_id title language game_id opening_for opened_for lost"
    ),
    "game_people": "game_id",
    "games": "id guild_id saved_at expires_at",
    "kept_clues": "guild_id language key clue adult solvers used_at pack_clue_used_at failures",
    "left_seen": "clue_id",
    "morning_posts": "guild_id channel_id chosen_on posted_on tried_at",
    "packs": "guild_id name language size words",
    "played_words": "guild_id word played_at",
    "postings": "game_id channel_id key message_id digest count fleeting is_plain",
    "restored_games": "game_id",
    "restores": "at",
    "run_records": "guild_id channel_id format words game_id",
    "servers": "guild_id settings introduced removed_at",
    "synced_commands": "application_id digest",
    "sqlite_sequence": "name seq",
    "team_channels": "home_id guild_id blue_id orange_id",
    "team_threads": "thread_id guild_id home_id team",
    "unreadable_games": "id guild_id saved_at",
}


async def unaccounted(db):
    """The columns that forget-me does not reach, and that are not known to hold no player."""
    columns = set(
        await db.read(
            "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c "
            "WHERE t.type = 'table'"
        )
    )
    return {
        (table, column)
        for table, column in columns - HANDLED_APART
        if not {(table, "user_id"), (table, "guild_id")} <= columns
        and column not in HOLD_NO_PLAYER.get(table, "").split()
    }


async def test_every_column_is_erased_with_its_player_or_holds_none(db):
    assert not await unaccounted(db)


async def test_a_player_whom_erasure_would_miss_is_noticed(db):
    await db.write("CREATE TABLE of_no_server (user_id INTEGER)")
    await db.write("ALTER TABLE packs ADD COLUMN author INTEGER")
    assert await unaccounted(db) == {("of_no_server", "user_id"), ("packs", "author")}


@pytest.mark.parametrize(("guild", "left"), [(10, [(10, 8), (20, 7)]), (None, [(10, 8)])])
async def test_a_new_table_of_players_is_erased_from(db, guild, left):
    await db.write("CREATE TABLE new (guild_id INTEGER, user_id INTEGER)")
    await db.write("INSERT INTO new VALUES (10, 7), (10, 8), (20, 7)")
    await erasure.erase_player(db, 7, guild)
    assert await db.read("SELECT * FROM new") == left


def files_holding(folder, trace=b"Zqxv"):
    return {f.name for f in folder.rglob("*") if f.is_file() and trace in f.read_bytes()}


@pytest.mark.parametrize("whose", ["player", "server"])
async def test_an_erased_name_is_in_no_file_of_the_running_bot(db, tmp_path, whose, caplog):
    caplog.set_level("INFO")
    await db.write_all([(TALLY, (GUILD, game, USER, "Zqxv")) for game in range(500)])
    await db.read("PRAGMA wal_checkpoint")
    (unfinished := tmp_path / "records.db.format-2.bak.unfinished-x1").mkdir()
    hosts_own = {"records.db.format-1.bak.mine", "other.db.format-1.bak"}
    for name in (unfinished / "copy", "records.db.format-1.bak", *hosts_own):
        (tmp_path / name).write_bytes(b"Zqxv")
    assert files_holding(tmp_path) > {"records.db", "records.db-wal"}

    if whose == "player":
        assert await erasure.erase_player(db, USER, None) == (500, 0, 0, False)
    else:
        await erasure.erase_server(db, GUILD)
    assert files_holding(tmp_path) == hosts_own
    assert "records.db.format-1.bak, the copy from before an upgrade" in caplog.text


async def test_erasure_waits_for_a_backup_that_is_being_made_and_saves_do_not(db, tmp_path):
    await db.write(TALLY, GUILD, 1, USER, "Zqxv")
    with closing(sqlite3.connect(db.path)) as backup:
        backup.executescript("BEGIN; SELECT * FROM tallies;")
        erasing = asyncio.create_task(erasure.erase_player(db, USER, None))
        for game in range(100):
            await db.write(TALLY, GUILD, game, 8, "Other")
        assert not erasing.done()
    await erasing
    assert not files_holding(tmp_path)


async def test_copies_that_sqlite_left_when_it_moved_rows_go_too(db, tmp_path):
    """Such copies are rare, so this makes many moves. The file is rewritten only for them."""
    rng, statements = random.Random(1), []
    names = {USER + n: f"Zq{n:03}xv" + "." * rng.randrange(24) for n in range(60)}
    rows = [(GUILD, game, *player) for game in range(40) for player in names.items()]
    await db.write_all([(TALLY, row) for row in rng.sample(rows, len(rows))])
    await db._connection.set_trace_callback(statements.append)
    for user, name in names.items():
        await erasure.erase_player(db, user, None)
        assert not files_holding(tmp_path, name.encode())
        assert not files_holding(tmp_path, user.to_bytes(8))
    assert statements.count("VACUUM") < len(names) / 2


@pytest.mark.parametrize("remnant", [b"Zqxv", USER.to_bytes(8), b'{"id":%d,"name":"Old"}' % USER])
async def test_any_trace_in_a_pages_unused_space_goes(db, tmp_path, remnant):
    """Planted, since not every version of SQLite leaves one in the test above."""
    await db.write(TALLY, GUILD, 1, USER, "Zqxv")
    [(page, size)] = await db.read(
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'servers'"
    )
    await db.close()
    with db.path.open("r+b") as file:
        file.seek(page * size - size // 2)
        file.write(remnant)
    await db.open()
    await erasure.erase_player(db, USER, None)
    assert not files_holding(tmp_path, remnant)
