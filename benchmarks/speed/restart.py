"""A restart with many paused games, of which a few are resumed at once."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from benchmarks.speed.run import act_like_discord, instant_server, open_all, running
from benchmarks.speed.stopwatch import Stopwatch
from testkit.loopback.party import SAID_IT, TEAMS, Party
from testkit.loopback.process import WORDSLAM

_RESUMED, _RESUMED_EVERY_SECONDS = 20, 0.5
_WATCHED_SECONDS = 12
# From a game's Resume to its leader's next card.
_THINKING_SECONDS = 2


class Restart(NamedTuple):
    needless_requests: int
    """Those in the channels of games that stayed paused."""
    card_times: list[float]
    seconds_to_ready: float


class _PausedGame:
    def __init__(self, server):
        self.party = Party(server, patience=60)

    async def open(self):
        party = self.party
        await party.start()
        await party.begin_round()
        for team in TEAMS:
            await party.place(team)
        await party.host.slash(party.home, "game pause")
        channels = [party.home, *map(party.room, TEAMS)]
        await party.until(lambda: all(party.showing("Resume", channel) for channel in channels))

    async def resume(self, watch, after):
        party = self.party
        await asyncio.sleep(after)
        await party.host.press(party.showing("Resume"), "Resume")
        await party.leader["blue"].slash(party.home, "card")
        await party.until(lambda: SAID_IT in party.panel("blue").buttons)
        await asyncio.sleep(_THINKING_SECONDS)
        watch.expect("card", [party.room("blue")], lambda message, _: "yellow" in message.cards)
        with suppress(TimeoutError):
            await party.place("blue", "yellow")


async def restart(count, seed):
    watch, clock = Stopwatch(), asyncio.get_running_loop().time
    async with instant_server() as server:
        games = [_PausedGame(server) for _ in range(count)]
        # The last to be opened are the last to be caught up.
        resumed = games[-min(_RESUMED, count // 2 or 1) :]
        async with running(server, WORDSLAM, lifetime=900) as bot:
            await open_all(games)
            await bot.stop()
            act_like_discord(server, seed)
            began = clock()
            await bot.start()
            seconds_to_ready, watch.running = clock() - began, True
            for game in resumed:
                watch.follow(server, game.party.guild)
            await asyncio.gather(
                asyncio.sleep(_WATCHED_SECONDS),
                *(game.resume(watch, n * _RESUMED_EVERY_SECONDS) for n, game in enumerate(resumed)),
            )
    paused = {channel for game in games[: -len(resumed)] for channel in game.party.guild.channels}
    needless = sum(request.channel in paused for request in server.requests)
    return Restart(needless, watch.times("card"), seconds_to_ready)
