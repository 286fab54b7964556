"""The database as somebody with the file would read it."""

import os
import sqlite3
from contextlib import closing


def query(sql, *values):
    with closing(sqlite3.connect(os.environ["WORDSLAM_DATABASE"])) as connection, connection:
        return connection.execute(sql, values).fetchall()


def contents():
    tables = query("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {table: query(f"SELECT * FROM {table}") for (table,) in tables}


def holding(*needles):
    """The tables in which any of these ids or names occurs."""
    return {
        table
        for table, rows in contents().items()
        if any(str(needle) in str(rows) for needle in needles)
    }
