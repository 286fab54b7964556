"""One member leaves a clue and two solve it, from wherever each of them is."""

import asyncio

from testkit.loopback.party import Party

WORD, CARDS = "shulker", ("box", "monster", "jump")


class CluePlayers(Party):
    kind = "clue"

    def __init__(self, server):
        super().__init__(server, players=3)
        self.lost = []
        """What a screen had confirmed, and a later one did not know."""
        self._laid, self._missed, self._done, self._posted = set(), set(), set(), False

    @property
    def posts(self):
        return [message for message in self.public() if "left a clue" in message.text]

    @property
    def pings(self):
        return [message for message in self.public() if "your clue" in message.text]

    @property
    def is_over(self):
        return bool(self.pings)

    async def play_out(self):
        while not self.is_over:
            if not self.posts:
                await self._make()
            elif "Guess" in self.posts[0].buttons and (left := {*self.people[1:]} - self._done):
                await asyncio.gather(*map(self._solve, left))
            else:
                await self.until(lambda: self.is_over, 60)

    async def _make(self):
        if (desk := self.host.panel(self.home)) is None:
            await self.host.slash(self.home, "clue", word=WORD)
        elif self._posted or "Post" not in desk.buttons:
            await self.until(lambda: self.posts, 60)
        elif card := next((card for card in CARDS if card.upper() not in desk.text), None):
            self.lost += self._laid & {card}
            await self.host.pick(desk, card)
            self._laid |= {card for card in CARDS if card.upper() in desk.text}
        else:
            self._posted = "posted" in (await self.host.press(desk, "Post")).text

    async def _solve(self, person):
        pressed = await person.press(self.posts[0], "Guess")
        if pressed.modal:
            self.lost += [person] * (
                person in self._missed and "Try 2" not in pressed.modal["title"]
            )
            pressed = await person.submit(pressed, WORD if person in self._missed else "quokka")
        if "2 tries" in pressed.text:
            self._missed.add(person)
        if WORD.upper() in pressed.text or "over" in pressed.text:
            self._done.add(person)
