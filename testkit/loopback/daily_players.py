"""People who play the daily words to the end and share their score, from wherever they are."""

import asyncio
import re
from collections import defaultdict

from testkit.loopback.party import Party

_ALL_DONE = 4, 0


class DailyPlayers(Party):
    kind = "daily"

    def __init__(self, server, random):
        super().__init__(server, players=2)
        self.progress = defaultdict(list)
        """By person: the word's number and its cards, on each panel that they were shown."""
        self._random = random
        self._have_shared = set()

    @property
    def is_over(self):
        return self._have_shared == set(self.people)

    def shares(self, person):
        return [message for message in self.public() if f"**{person.name}**" in message.text]

    async def play_out(self):
        while not self.is_over:
            await asyncio.gather(*map(self._step, set(self.people) - self._have_shared))

    async def _step(self, person):
        if not (panel := self._read(person, await person.slash(self.home, "daily"))):
            return
        if "Share" in panel.buttons:
            # Whoever sees their score in the channel does not press again.
            if self.shares(person) or "already" in (await person.press(panel, "Share")).text:
                self._have_shared.add(person)
        elif self._random.random() < 0.3:
            if (form := await person.press(panel, "Guess")).modal:
                self._read(person, await person.submit(form, "quokka"))
        else:
            label = "Give up" if "Give up" in panel.buttons else "Next card"
            self._read(person, await person.press(panel, label))

    def _read(self, person, interaction):
        """Gives the panel with which it was answered, if any."""
        panel = next((reply for reply in interaction.replies if reply.buttons), None)
        if panel:
            number = re.search(r"Word (\d) of", panel.text)
            self.progress[person].append((int(number[1]), len(panel.laid)) if number else _ALL_DONE)
        return panel
