"""A team game on private boards, played by people who look only at their own panel."""

import re


class PrivateBoards:
    def __init__(self, night):
        self.night = night
        self.taps = 0

    async def start(self, players=4, **options):
        await self.night.start(players, **{"boards": "private", **options})
        await self.open_all()
        return self

    async def open_all(self):
        for person in self.night.players:
            self.taps += 1
            await self.night.press(person, "Open my cards")

    def panels(self, person):
        """Their private messages, apart from refusals and a leader's list of guesses."""
        screens = self.night.private(person)
        return [s for s in screens if not (s.message.content or s.text.startswith("🔵 **Blue:**"))]

    def panel(self, person):
        (only,) = self.panels(person)
        return only

    def is_lowest(self, person):
        public = (m.id for m in self.night.home.history() if not m.flags.ephemeral)
        return self.panel(person).message.id > max(public)

    def team(self, name):
        """Between rounds: its players, the leader first."""
        mine = re.compile(rf"(you lead|guess for) {name.title()}")
        texts = {p: self.panel(p) for p in self.night.players}
        members = [p for p, panel in texts.items() if mine.search(panel.text)]
        return sorted(members, key=lambda person: not texts[person].secret)

    async def tap(self, person, label):
        self.taps += 1
        result = await person.click(self.panel(person).message, label=label)
        assert result.acknowledged
        return result

    async def guess(self, person, text):
        return await person.submit_modal(await self.tap(person, "Guess"), {"guess": text})

    async def begin_round(self, blue="food", orange="water"):
        """Gives the two teams, each with its leader first."""
        teams = self.team("blue"), self.team("orange")
        for leader, *_ in teams:
            await self.tap(leader, "Ready")
        for (leader, *_), card in zip(teams, (blue, orange), strict=True):
            await self.night.pick(leader, card)
        return teams
