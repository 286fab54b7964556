"""Split on a game night, played by reading screens: `await Split(night).deal(4)`."""

import re

from testkit.simulated.night import answer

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
        return [
            screen for screen in self.night.public() if re.match(r"-# Round .* left\n", screen.text)
        ][-1]

    @property
    def describers(self):
        text = self.table.text
        named = re.findall(r"^(\S+) (?:describes|wants to pass|is out)", text, re.MULTILINE)
        return [p for name in named for p in self.players if name in (p.mention, f"**{p.name}**")]

    @property
    def guessers(self):
        describers = self.describers
        return [person for person in self.players if person not in describers]

    @property
    def picker(self):
        return next((p for p in self.players if f"{p.mention}, pick" in self.table.text), None)

    @property
    def score(self):
        line = re.findall(r"Score: (.*)", self.night.said())[-1]
        return {name: int(points) for name, points in re.findall(r"(\w+)\xa0(\d+)", line)}

    @property
    def is_over(self):
        return "Rematch" in self.night.public()[-1].buttons

    async def status(self):
        return answer(await self.players[0].slash(self.night.home, "game status"))

    # Doing

    async def open(self, person):
        await self.night.press(person, "Open my cards")
        return self.panel(person)

    async def press(self, person, label):
        result = await person.click(self.panel(person).message, label=label)
        assert result.acknowledged
        return result

    async def choose(self, person, value, screen=None):
        screen = screen or self.panel(person)
        [menu] = screen.menus
        result = await person.select(screen.message, [str(value)], custom_id=menu)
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

    async def begin_round(self):
        for describer in await self.open_words():
            await self.press(describer, "Ready")
        return self.describers

    async def guess(self, guesser, describer):
        await guesser.send(self.night.home, self.words[describer].lower())

    async def win_round(self, guesser=None):
        """`guesser` takes the card if they may guess. Any pick falls on the first name."""
        describer, _ = await self.begin_round()
        await self.guess(guesser if guesser in self.guessers else self.guessers[0], describer)
        if not self.is_over and (picker := self.picker):
            [candidates] = self.table.menus.values()
            await self.choose(picker, candidates[0], self.table)

    async def play_out(self, favourite=None):
        while not self.is_over:
            await self.win_round(favourite)
