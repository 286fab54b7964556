import pytest

from testkit.loopback.party import Party
from testkit.loopback.process import Bot
from testkit.loopback.server import Server


@pytest.fixture
def server_options():
    """Arguments for the server. A test overrides this by parametrizing it."""
    return {}


@pytest.fixture
async def server(server_options):
    async with Server(**server_options) as running:
        yield running


@pytest.fixture
async def bot(server, tmp_path):
    """Not yet started."""
    async with Bot(server, tmp_path) as process:
        yield process
    print(process.log)


@pytest.fixture
async def party(server, bot):
    """Four people in a server, with the bot running."""
    people = Party(server)
    await bot.start()
    return people
