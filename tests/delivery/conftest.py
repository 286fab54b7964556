import discord
import pytest
from discord.http import Route

from testkit.loopback.limits import ROOMY
from testkit.loopback.server import TOKEN, Server
from wordslam import private_api
from wordslam.delivery.limits import timeouts
from wordslam.delivery.limits.rate_limiter import RateLimiter
from wordslam.delivery.limits.requester import Requester


@pytest.fixture
async def server(monkeypatch):
    async with Server(ROOMY, latency=0) as running:
        monkeypatch.setattr(Route, "BASE", running.api_url)
        yield running


@pytest.fixture
def home(server):
    """A channel, as the server knows it."""
    return server.world.add_channel(server.world.add_guild(), "games")


@pytest.fixture
async def requester():
    return Requester(RateLimiter())


@pytest.fixture
def own_bot():
    """False for somebody else's bot, which makes its own requests. A test parametrizes this."""
    return True


@pytest.fixture
async def client(server, requester, own_bot):
    """Logged in, with no gateway."""
    async with discord.Client(intents=discord.Intents.none()) as client:
        if own_bot:
            private_api.hand_over_requests(client, requester.make)()
            timeouts.leave_to_requester()
        await client.login(TOKEN)
        server.requests.clear()
        yield client


@pytest.fixture
def channel(client, home):
    """The same channel, as the bot knows it."""
    return client.get_partial_messageable(home.id, guild_id=home.guild.id)
