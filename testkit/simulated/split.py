"""Split on a game night, played by reading screens: `await Split(night).deal(4)`."""

import re

from testkit.simulated.night import answer
from testkit.simulated.simulator import holding_short_timers
from wordslam.games.split.settings import COUNT_SECONDS

WORDS = """lighthouse pancake volcano umbrella penguin guitar cactus dentist rocket pillow
mermaid ladder banana castle wallet tornado igloo trumpet giraffe pirate""".split()  # noqa: SIM905


class Split:
    def __init__(self, night, players=()):
        self.night = night
        self.players = list(players)
        self.words = {}
        """Each describer's word, once their cards are open."""

    # Looking

    def panel(self, person):
        return [screen for screen in self.night.private(person) if screen.message.components][-1]

    @property
    def table(self):
        progress = re.compile(r"^-# Round .* left$", re.MULTILINE)
        return [screen for screen in self.night.public() if progress.search(screen.text)][-1]

    @property
    def describers(self):
        named = re.findall(r"^\*\*(.+)\*\*'s card: ", self.table.text, re.MULTILINE)
        return [person for name in named for person in self.players if person.name == name]

    @property
    def guessers(self):
        describers = self.describers
        return [person for person in self.players if person not in describers]

    @property
    def picker(self):
        return next((p for p in self.players if f"{p.mention}: pick" in self.table.text), None)

    @property
    def score(self):
        """As the last result has it, which names only those who have scored."""
        line = re.findall(r"-# (?:Score: .*|No points yet)", self.night.said())[-1]
        scored = {name: int(points) for name, points in re.findall(r"(\w+)\xa0(\d+)", line)}
        return {person.name: 0 for person in self.players} | scored

    @property
    def results(self):
        return len(re.findall(r"-# (?:Score: |No points yet)", self.night.said()))

    @property
    def is_over(self):
        return "Rematch" in self.night.public()[-1].buttons

    async def status(self):
        return answer(await self.players[0].slash(self.night.home, "game status"))

    # Doing

    async def more(self, person):
        await self.night.press(person, "More")
        return self.panel(person)

    async def open(self, person):
        await self.night.press(person, "Open my cards")
        return self.panel(person)

    async def press(self, person, label):
        result = await person.click(self.panel(person).message, label=label)
        assert result.acknowledged
        return result

    async def lobby(self, players=4, **options):
        night = self.night
        await night.host.slash(night.home, "split", **options)
        self.players = night.people[:players]
        for person in self.players[1:]:
            await night.press(person, "Join")

    async def start(self, players=4, **options):
        await self.lobby(players, **options)
        await self.night.press(self.night.host, "Start")

    async def write(self, person, text, button="Write words"):
        await self.open(person)
        result = await person.submit_modal(await self.press(person, button), {"words": text})
        assert result.acknowledged
        return result

    async def fill(self, *people):
        for person in people or self.players:
            await self.open(person)
            await self.press(person, "Fill mine")

    async def deal(self, players=4, **options):
        await self.start(players, **options)
        await self.fill()

    async def open_words(self):
        self.words = {person: (await self.open(person)).secret for person in self.describers}
        return self.describers

    async def count_to_three(self):
        with holding_short_timers():
            await self.night.env.advance_time(COUNT_SECONDS)

    async def begin_round(self):
        with holding_short_timers():
            for describer in await self.open_words():
                await self.press(describer, "Ready")
        await self.count_to_three()
        return self.describers

    async def guess(self, guesser, describer):
        await guesser.send(self.night.home, self.words[describer].lower())

    async def win_round(self, guesser=None):
        """`guesser` takes the card if they may guess. Any pick falls on the first name."""
        describer, _ = await self.begin_round()
        await self.guess(guesser if guesser in self.guessers else self.guessers[0], describer)
        if not self.is_over and (picker := self.picker):
            await self.press(picker, (await self.open(picker)).buttons[0])

    async def play_out(self, favourite=None):
        while not self.is_over:
            await self.win_round(favourite)
