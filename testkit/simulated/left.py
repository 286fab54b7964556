"""Making and solving left clues on a simulated server."""

from testkit.simulated.night import answer


class LeftClues:
    def __init__(self, night, channel=None):
        self.night = night
        self.channel = channel or night.home

    def panel(self, person):
        return [screen for screen in self.night.private(person, self.channel) if screen.buttons][-1]

    def word(self, person):
        """The one on their desk."""
        return self.panel(person).text.partition("\n")[0].removeprefix("# ").lower()

    def offered(self, person):
        others = (label for label in self.panel(person).buttons if label.startswith("Or: "))
        return [self.word(person), *(label.removeprefix("Or: ").lower() for label in others)]

    @property
    def posts(self):
        return [screen for screen in self.night.public(self.channel) if "### 🧩" in screen.text]

    async def press(self, person, label, screen=None):
        result = await person.click((screen or self.panel(person)).message, label=label)
        assert result.acknowledged
        return result

    async def open(self, person, **options):
        return await person.slash(self.channel, "clue", **options)

    async def type(self, person, cards):
        await person.submit_modal(await self.press(person, "Type"), {"board": cards})

    async def leave(self, person, cards="yellow food", **options):
        """Gives the word."""
        await self.open(person, **options)
        word = self.word(person)
        await self.type(person, cards)
        await self.press(person, "Post")
        return word

    async def guess(self, person, text, screen=None):
        """By default at the latest post. Gives what they are told."""
        pressed = await self.press(person, "Guess", screen or self.posts[-1])
        if not pressed.modal:
            return answer(pressed)
        await person.submit_modal(pressed, {"guess": text})
        return self.panel(person).text
