"""Copies of the database: by command, before an upgrade, and back again."""

import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from wordslam import cli
from wordslam.errors import SetupError
from wordslam.store import files
from wordslam.store.database import FORMAT, Database

FIRST_FORMAT = Path(__file__).parent.parent / "formats" / "1.sql"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "wordslam.db"


@pytest.fixture
async def db(path):
    """Open, with its latest row still in the write-ahead log."""
    database = Database(path)
    await database.open()
    await play(database, "banana")
    yield database
    await database.close()


async def play(database, word):
    await database.write("INSERT INTO played_words VALUES (1, ?, 0)", word)


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return [value for (value,) in connection.execute(sql)]


def words(path):
    return query(path, "SELECT word FROM played_words ORDER BY word")


def crash(path):
    """The files that a bot which is killed now would leave, in a folder of their own."""
    (folder := path.parent / "crashed").mkdir()
    for suffix in ("", "-wal", "-shm"):
        shutil.copy(f"{path}{suffix}", folder)
    return folder / path.name


async def test_a_backup_is_one_private_file_of_what_was_committed(db, path, tmp_path):
    (folder := tmp_path / "safe? #1").mkdir()
    with closing(sqlite3.connect(path)) as unfinished:
        unfinished.execute("DELETE FROM played_words")
        assert cli.main(["backup", str(folder / "copy")]) == 0
    assert words(folder / "copy") == ["banana"]
    assert [(f.name, f.stat().st_mode & 0o777) for f in folder.iterdir()] == [("copy", 0o600)]


async def test_a_backup_replaces_the_last(db, tmp_path):
    assert cli.main(["backup", "copy"]) == 0
    await play(db, "cherry")
    assert cli.main(["backup", "copy"]) == 0
    assert words(tmp_path / "copy") == ["banana", "cherry"]


@pytest.mark.parametrize(
    "target",
    [
        *(f"wordslam.db{suffix}" for suffix in ("", "-wal", "-shm", "-journal", ".lock")),
        *("link", "hard", "notes.txt", "another-bot.db", ".", "missing/copy"),
    ],
)
async def test_a_backup_overwrites_nothing_else(db, path, tmp_path, target, capsys):
    (tmp_path / "link").symlink_to(path)
    (tmp_path / "hard").hardlink_to(path)
    (tmp_path / "notes.txt").write_text("mine")
    query(tmp_path / "another-bot.db", "PRAGMA journal_mode = WAL")
    before = {file: file.lstat().st_ino for file in tmp_path.iterdir()}
    assert cli.main(["backup", target]) == 2
    assert target in capsys.readouterr().err
    assert {file: file.lstat().st_ino for file in tmp_path.iterdir()} == before
    assert words(path) == ["banana"]


def test_with_no_database_none_is_made(tmp_path, capsys):
    assert cli.main(["backup", "copy"]) == 2
    assert "no database" in capsys.readouterr().err
    assert not any(tmp_path.iterdir())


async def test_a_backup_that_runs_out_of_room_leaves_the_last_one(db, tmp_path):
    assert cli.main(["backup", "copy"]) == 0
    before, half = set(tmp_path.iterdir()), (tmp_path / "copy").stat().st_size // 2
    await play(db, "cherry")
    failed = subprocess.run(  # noqa: ASYNC221
        [sys.executable, "-B", "-m", "wordslam", "backup", "copy"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (half, half)),
        capture_output=True,
    )
    assert (failed.returncode, failed.stderr[:11]) == (2, b"Cannot copy")
    assert set(tmp_path.iterdir()) == before
    assert words(tmp_path / "copy") == ["banana"]


async def test_a_restore_is_not_undone_by_the_log_of_a_crash(db, path, monkeypatch):
    assert cli.main(["backup", "copy"]) == 0
    await play(db, "cherry")
    crashed = crash(path)
    monkeypatch.setenv("WORDSLAM_DATABASE", str(crashed))
    assert cli.main(["restore", "copy"]) == 0
    assert words(crashed) == ["banana"]
    assert crashed.stat().st_mode & 0o777 == 0o600
    [replaced] = crashed.parent.glob("*.replaced-*/wordslam.db")
    assert words(replaced) == ["banana", "cherry"]


async def test_a_restore_waits_for_the_bot_to_stop(db, path, capsys):
    assert cli.main(["backup", "copy"]) == 0
    with files.sole_use(path):
        assert cli.main(["restore", "copy"]) == 2
    assert "already running" in capsys.readouterr().err


@pytest.mark.parametrize("fault", ["missing", "empty", "text", "cut short", "newer"])
async def test_a_bad_backup_is_not_restored(db, path, tmp_path, fault):
    assert cli.main(["backup", "copy"]) == 0
    await db.close()
    copy, before = tmp_path / "copy", path.read_bytes()
    if fault == "missing":
        copy.unlink()
    elif fault == "newer":
        query(copy, "PRAGMA user_version = 999")
    else:
        whole = copy.read_bytes()
        copy.write_bytes({"empty": b"", "text": b"notes" * 99, "cut short": whole[:-5000]}[fault])
    assert cli.main(["restore", "copy"]) == 2
    assert path.read_bytes() == before


async def test_an_upgrade_leaves_the_old_database_beside_the_new(path):
    with closing(sqlite3.connect(path)) as old:
        old.executescript(FIRST_FORMAT.read_text(encoding="utf-8"))
        before = list(old.iterdump())
    for _ in range(2):
        await (database := Database(path)).open()
        await database.close()
    [copy] = path.parent.glob("*.bak")
    with closing(sqlite3.connect(copy)) as kept:
        assert list(kept.iterdump()) == before
    assert (files.format_of(copy), files.format_of(path)) == (1, FORMAT)
    assert copy.stat().st_mode & 0o777 == 0o600


async def test_with_no_backup_there_is_no_upgrade(path):
    with closing(sqlite3.connect(path)) as old:
        old.executescript(FIRST_FORMAT.read_text(encoding="utf-8"))
    path.with_name("wordslam.db.format-1.bak").mkdir()
    before = path.read_bytes()
    with pytest.raises(SetupError, match=r"format-1\.bak"):
        await Database(path).open()
    assert path.read_bytes() == before


@pytest.mark.parametrize("crashed", [False, True])
@pytest.mark.parametrize(("version", "why"), [(FORMAT + 1, "newer"), (0, "another program")])
async def test_a_database_that_is_not_ours_keeps_every_byte(db, path, crashed, version, why):
    await db.write(f"PRAGMA user_version = {version}")
    path = crash(path) if crashed else path
    await db.close()
    # The -shm file is an index that every reader rebuilds.
    before = {f: f.read_bytes() for f in path.parent.glob("*.db*") if f.suffix != ".db-shm"}
    with pytest.raises(SetupError, match=why):
        await Database(path).open()
    assert {file: file.read_bytes() for file in before} == before
