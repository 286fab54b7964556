from wordslam.store import erasure

OF_NO_SERVER = {"synced_commands", "restores"}


async def swept(db, table):
    columns = await db.read("SELECT name FROM pragma_table_info(?)", table)
    parents = await db.read(
        'SELECT k."table" FROM pragma_foreign_key_list(?1) AS k JOIN pragma_table_info(?1) AS c '
        """ON c.name = k."from" WHERE k.on_delete = 'CASCADE' AND c."notnull" """,
        table,
    )
    return ("guild_id",) in columns or any([await swept(db, parent) for (parent,) in parents])


async def missed(db):
    tables = await db.read("SELECT name FROM sqlite_master WHERE type = 'table'")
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


async def test_an_erased_name_is_not_left_in_the_files_free_space(db, tmp_path):
    for game in range(500):
        await db.write(
            "INSERT INTO tallies VALUES (1, ?, 7, 'Zqxv', 'teams', 1, 1, 1, 1, 1, 1, 1)", game
        )
    await db.read("PRAGMA wal_checkpoint")
    assert b"Zqxv" in (tmp_path / "records.db").read_bytes()

    assert await erasure.erase_player(db, 7, None) == (500, 0, 0)
    await db.close()
    assert b"Zqxv" not in b"".join(file.read_bytes() for file in tmp_path.iterdir())
