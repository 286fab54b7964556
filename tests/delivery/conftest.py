import aiohttp
import discord
import pytest
from discord.http import Route

from testkit.loopback.limits import ROOMY
from testkit.loopback.server import TOKEN, Server
from wordslam import private_api
from wordslam.delivery.limits import timeouts
from wordslam.delivery.limits.http_hooks import HttpHooks
from wordslam.delivery.limits.rate_limiter import RateLimiter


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
async def hooks():
    return HttpHooks(RateLimiter())


@pytest.fixture
def hooked():
    """False for somebody else's bot, which has no hooks. A test parametrizes this."""
    return True


@pytest.fixture
async def client(server, hooks, hooked):
    """Logged in, with no gateway."""
    trace = aiohttp.TraceConfig()
    async with discord.Client(intents=discord.Intents.none(), http_trace=trace) as client:
        if hooked:
            hooks.attach(trace)
            timeouts.leave_to_hooks()
            private_api.disable_rate_limiter(client)
        await client.login(TOKEN)
        server.requests.clear()
        yield client


@pytest.fixture
def channel(client, home):
    """The same channel, as the bot knows it."""
    return client.get_partial_messageable(home.id, guild_id=home.guild.id)
