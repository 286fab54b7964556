import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec

from wordslam.store.database import Database
from wordslam.store.servers import Chosen, Servers

MENDED = {
    "EST": "America/New_York",
    "MST": "America/Denver",
    "GMT": "Europe/London",
    "EST5EDT": "EST5EDT",
    "America/Phoenix": "America/Phoenix",
}


async def test_a_zone_of_format_3_that_was_an_hour_off_in_summer_is_mended(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(Path(__file__).with_name("3.sql").read_text(encoding="utf-8"))
        for guild, zone in enumerate(MENDED, 1000):
            settings = msgspec.json.encode(Chosen(host_role=5, timezone=zone)).decode()
            old.execute("INSERT INTO servers (guild_id, settings) VALUES (?, ?)", (guild, settings))
        old.commit()
    await (db := Database(tmp_path / "old.db")).open()
    await (servers := Servers(db)).restore()
    await db.close()
    for guild, zone in enumerate(MENDED.values(), 1000):
        assert servers.chosen(guild) == Chosen(host_role=5, timezone=zone)
