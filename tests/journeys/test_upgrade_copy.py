"""The database's copy from before an upgrade."""

import os

import pytest

from testkit.simulated.daily import DAY
from testkit.simulated.night import Night, answer


@pytest.fixture
def copy(night, tmp_path, caplog):
    caplog.set_level("INFO", "wordslam.store")
    (file := tmp_path / "wordslam.db.format-3.bak").write_bytes(b"Zqaxv")
    os.utime(file, (night.env.now().timestamp(),) * 2)
    return file


async def test_it_goes_after_14_days_without_a_restart(night, copy, caplog):
    await night.restart()
    await night.env.advance_time(14 * DAY - 600)
    assert copy.exists()
    await night.env.advance_time(1200)
    assert not copy.exists()
    assert "14 days old" in caplog.text


async def test_by_the_receipt_a_name_is_in_none_of_the_bots_files(night, copy, tmp_path):
    here = Night(night.env, night.bots, names=[f"Zq{letter}xv" for letter in "abcdefgh"])
    await here.start(rounds=2)
    await here.win_round("blue")

    def holding():
        return {
            file.name for file in tmp_path.glob("wordslam.db*") if b"Zqaxv" in file.read_bytes()
        }

    assert holding() == {"wordslam.db-wal", copy.name}
    assert "Erased" in answer(await here.host.slash(here.home, "wordslam forget-me"))
    assert not holding()
