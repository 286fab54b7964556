import pytest

from wordslam.store.database import Database


@pytest.fixture
async def db(tmp_path):
    database = Database(tmp_path / "records.db")
    await database.open()
    yield database
    await database.close()
