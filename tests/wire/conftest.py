import pytest
import pytest_asyncio

from testkit.loopback.forked import ForkedBot
from testkit.loopback.limits import ROOMY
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
    async with ForkedBot(server, tmp_path) as process:
        yield process
    print(process.log)


@pytest.fixture
async def party(server, bot):
    """Four people in a server, with the bot running."""
    people = Party(server)
    await bot.start()
    return people


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def installed_bot(tmp_path_factory):
    """The `wordslam` command and its server, running for a whole module."""
    settings = {"WORDSLAM_EDIT_INTERVAL": "0.1"}
    async with (
        Server(ROOMY, latency=0.002) as server,
        Bot(server, tmp_path_factory.mktemp("bot"), settings) as bot,
    ):
        await bot.start()
        yield server, bot


@pytest.fixture
def shared_server(installed_bot):
    """That server. A test's faults end with it, and it may cause no traceback."""
    server, bot = installed_bot
    earlier = len(bot.log)
    yield server
    server.faults.calm()
    print(log := bot.log[earlier:])
    assert "Traceback" not in log
