"""The bot runs on SQLite 3.34, which Debian 11 and RHEL 9 have, whatever this machine has."""

import ast
import re
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

import wordslam
import wordslam_cogs
from wordslam.errors import SetupError
from wordslam.store.database import FORMAT, Database

SOURCE = [Path(package.__file__).parent for package in (wordslam, wordslam_cogs)]
FUNCTIONS = (
    "unixepoch|format|unhex|octet_length|timediff|concat|concat_ws|string_agg|if|unistr|sign|"
    "ceil|ceiling|floor|trunc|ln|log|log2|log10|exp|pow|power|sqrt|mod|pi|"
    r"jsonb\w*|json_pretty|json_error_position"
)
# What SQLite has learnt since, and an example of each.
NEWER = {
    r"ON CONFLICT\s+DO UPDATE": "INSERT INTO t VALUES (1) ON CONFLICT DO UPDATE SET a = 1",
    r"ON CONFLICT[^;]*ON CONFLICT": "INSERT INTO t ON CONFLICT (a) DO NOTHING ON CONFLICT (b)",
    r"\bRETURNING\b": "DELETE FROM t RETURNING a",
    r"ALTER TABLE \S+\s+DROP\b": "ALTER TABLE t DROP COLUMN a",
    r"\bMATERIALIZED\b": "WITH t AS MATERIALIZED (SELECT 1) SELECT 2",
    r"\bSTRICT\b": "CREATE TABLE t (a INT) STRICT",
    r"->": "SELECT a ->> '$.b' FROM t",
    r"\b(RIGHT|FULL)( OUTER)? JOIN\b": "SELECT a FROM t FULL JOIN u",
    r"\bDISTINCT FROM\b": "SELECT a IS DISTINCT FROM b",
    r"table_list": "SELECT name FROM pragma_table_list",
    r"(group_concat|json_group_\w+)\([^()]*ORDER BY": "SELECT group_concat(a ORDER BY b)",
    rf"(?i:\b({FUNCTIONS})\()": "SELECT unixepoch()",
}


def sql_in(file):
    text = file.read_text(encoding="utf-8")
    if file.suffix == ".sql":
        return [re.sub("--.*", "", text)]
    strings = (node.value for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant))
    keyword = re.compile(
        r"\b(SELECT|INSERT|REPLACE|UPDATE|DELETE|CREATE|ALTER|PRAGMA|FROM|WHERE|ON)\b"
    )
    return [string for string in strings if isinstance(string, str) and keyword.search(string)]


@pytest.mark.parametrize(("pattern", "example"), NEWER.items())
def test_newer_syntax_is_noticed(pattern, example, tmp_path):
    (file := tmp_path / "query.py").write_text(f"db.read(f{example!r} ' {{more}}')")
    assert any(re.search(pattern, sql) for sql in sql_in(file))


def test_no_sql_needs_a_newer_sqlite():
    files = [
        file for folder in SOURCE for end in ("py", "sql") for file in folder.rglob(f"*.{end}")
    ]
    statements = [(file.name, sql) for file in files for sql in sql_in(file)]
    assert len(statements) > 50
    assert not [found for found in statements if re.search("|".join(NEWER), found[1])]


async def test_an_older_sqlite_is_refused_before_anything_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 33, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.33.0")
    with pytest.raises(SetupError, match=r"has SQLite 3\.33\.0, and wordslam needs 3\.34"):
        await Database(tmp_path / "wordslam.db").open()
    assert not any(tmp_path.iterdir())


def test_stray_files_are_no_migrations(tmp_path):
    store = shutil.copytree(SOURCE[0] / "store", tmp_path / "copied_store")
    for stray in (".DS_Store", "._001_start.sql", "Thumbs.db", "001_start.sql~", "999_x.sql.orig"):
        (store / "migrations" / stray).write_bytes(b"\0\xff")
    script = (
        "import asyncio, pathlib; from copied_store.database import FORMAT, Database\n"
        "db = Database(pathlib.Path('a.db')); asyncio.run(db.open()); asyncio.run(db.close())\n"
        "print(FORMAT)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, timeout=60)
    assert int(printed) == FORMAT
