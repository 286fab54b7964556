"""A drop-in run in a very busy channel."""

import asyncio
import sqlite3
import time
from contextlib import closing
from itertools import count

from benchmarks.speed import script
from benchmarks.speed.games import sleep_until
from testkit.loopback.party import Party
from testkit.loopback.people import Person

PEOPLE, GUESSES_A_SECOND = 500, 50
_SECONDS_A_WORD = 5
_RIGHT_AT_ONCE, _APART_SECONDS = 3, 0.005


class BusyRun:
    round = 0

    def __init__(self, server, guild, watch, rng, bot):
        self.party = Party(server, players=1, guild=guild, patience=60)
        self.wrong_winners = 0
        self._crowd = [Person(server.world, guild, f"Viewer{n}") for n in range(PEOPLE)]
        self._watch, self._rng, self._database = watch, rng, bot.database
        watch.follow(server, guild)

    async def open(self):
        """A run starts as it is opened, so that is left to `play`."""

    async def play(self, start):
        await self.party.host.slash(self.party.home, "dropin")
        async with asyncio.TaskGroup() as group:
            group.create_task(self._guess_wrong())
            for self.round in count(1):
                await self.party.until(lambda: f"Word {self.round} ·" in self._board_text())
                await asyncio.sleep(_SECONDS_A_WORD)
                await self._guess_right()

    async def _guess_wrong(self):
        at = time.monotonic()
        while True:
            await sleep_until(at := at + self._rng.expovariate(GUESSES_A_SECOND))
            self._rng.choice(self._crowd).say(self.party.home, script.nonsense(self._rng))

    async def _guess_right(self):
        party, word, earlier = self.party, self._word(), self._result()
        people = self._rng.sample(self._crowd, _RIGHT_AT_ONCE)
        winner = f"**{people[0].name}** guessed it"
        self._watch.expect("dropin", [party.home], lambda _, text: winner in text)
        for person in people:
            person.say(party.home, word)
            await asyncio.sleep(_APART_SECONDS)
        await party.until(lambda: self._result() is not earlier)
        self.wrong_winners += winner not in self._result().text

    def _board_text(self):
        board = self.party.showing("Skip word")
        return board.text if board else ""

    def _result(self):
        return next(
            (message for message in self.party.public() if "guessed it" in message.text), None
        )

    def _word(self):
        """From the bot's database, since a script cannot read the cards."""
        with closing(sqlite3.connect(f"file:{self._database}?mode=ro", uri=True)) as db:
            sql = "SELECT json_extract(snapshot, '$.phase.word[0]') FROM games WHERE guild_id = ?"
            [(word,)] = db.execute(sql, [self.party.guild.id])
        return word
