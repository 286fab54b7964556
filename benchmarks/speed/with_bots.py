"""One person's game with three bots, so that the process has their knowledge loaded."""

import asyncio

from benchmarks.speed.script import EVERY_SECONDS
from testkit.loopback.party import READY, SAID_IT, Party


class WithBots:
    round = 0

    def __init__(self, server, guild, watch, rng, bot):
        self.party, self._rng = Party(server, players=1, guild=guild), rng
        self.desks_with_guesses = 0
        server.world.watchers[guild].append(self._saw)

    async def open(self, **options):
        await self.party.gather(bots=3, rounds=50, boards="private", **options)

    async def play(self, start):
        party, host = self.party, self.party.host
        while True:
            await asyncio.sleep(EVERY_SECONDS)
            panel = (await host.slash(party.home, "card")).original
            if panel and READY in panel.buttons:
                await host.press(panel, READY)
            elif panel and SAID_IT in panel.buttons:
                await host.pick(panel, self._rng.choice(panel.options)["value"])

    def _saw(self, message):
        # Nobody else guesses here.
        self.desks_with_guesses += bool(message.secret) and "Latest: " in message.text
