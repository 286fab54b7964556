"""The test server, put together."""

from functools import partial

from aiohttp import web

from testkit.loopback import application_routes, channel_routes, interactions, rest  # noqa: F401 (routes)
from testkit.loopback.faults import Faults
from testkit.loopback.gateway import Gateway
from testkit.loopback.latency import Latency
from testkit.loopback.limits import Limiter, Limits
from testkit.loopback.world import World

TOKEN = "loopback.only.token"


class Server:
    """Listens on a free port of 127.0.0.1 within `async with`.

    `latency` is the seconds that every request takes, or a `Latency` for times that vary.
    `tls` is an SSL context, for HTTPS.
    """

    def __init__(self, limits=None, latency=0.05, shards=1, keeps_bodies=True, tls=None):
        self.latency = latency
        self.shards = shards
        self._tls = tls
        self.keeps_bodies = keeps_bodies
        self.token = TOKEN
        self.world = World()
        self.limiter = Limiter(limits or Limits())
        self.gateway = Gateway(self.world, lambda token: token == self.token)
        self.faults = Faults(self)
        self.requests = []
        self.carrying_out = None
        """The request that last took effect, or is doing so now."""
        self.nonces = {}

    def delays(self, request):
        """The seconds before a request is counted, and those from then until it takes effect."""
        if isinstance(self.latency, Latency):
            return self.latency.draw(upload=bool(request.files))
        return 0, self.latency

    async def __aenter__(self):
        app = web.Application(client_max_size=10 << 20)
        app.router.add_get("/gateway{slash:/?}", self.gateway.connect)
        for method, path, handler in rest.ROUTES:
            app.router.add_route(method, f"/api/v10{path}", partial(rest.serve, self, handler))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=self._tls).start()
        [(host, port)] = self._runner.addresses
        secure = "s" if self._tls else ""
        self.api_url = f"http{secure}://{host}:{port}/api/v10"
        self.gateway.url = f"ws{secure}://{host}:{port}/gateway"
        return self

    async def __aexit__(self, *error):
        self.faults.calm()
        self.gateway.hang_up(1001)
        await self._runner.cleanup()
