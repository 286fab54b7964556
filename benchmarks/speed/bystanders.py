"""The CPU that a message costs in a channel with no game."""

import asyncio
from contextlib import AsyncExitStack
from statistics import median

from benchmarks.speed import usage
from benchmarks.speed.run import BASELINE, running
from testkit.loopback.party import Party
from testkit.loopback.process import WORDSLAM
from testkit.loopback.server import Server

_TURNS, _BATCHES, _BATCH = 5, 400, 50


async def microseconds():
    """For wordslam, with a game elsewhere in that server, and for a bare client. They alternate."""
    async with AsyncExitStack() as stack:
        sides = []
        for command in (WORDSLAM, [*BASELINE, "--bare"]):
            server = await stack.enter_async_context(Server())
            party = Party(server)
            channel = server.world.add_channel(party.guild, "general")
            bot = await stack.enter_async_context(running(server, command, lifetime=180))
            if command is WORDSLAM:
                await party.start()
            sides.append((bot.process.pid, party.host, channel))
        turns = [[await _chat(*side) for side in sides] for _ in range(_TURNS)]
    return [median(side) for side in zip(*turns, strict=True)]


async def _chat(pid, person, channel):
    before = await _idle(pid)
    for _ in range(_BATCHES):
        for _ in range(_BATCH):
            person.say(channel, "Is anyone up for a game later this evening?")
        channel.messages.clear()
        await asyncio.sleep(0.002)
    return (await _idle(pid) - before) / (_BATCHES * _BATCH) * 1e6


async def _idle(pid):
    """The process's CPU time, once that has stopped rising."""
    while True:
        used = usage.cpu_seconds(pid)
        await asyncio.sleep(0.4)
        if usage.cpu_seconds(pid) == used:
            return used
