"""People who play a team game on private boards, all in one channel."""

import asyncio
import re

from testkit.loopback.party import OPEN, READY, TEAMS, Party

_OPENINGS = ("-# Round", "-# Tiebreaker", "**You guess", "**You lead")


class PrivateParty(Party):
    def members(self, team):
        lobby = next(m for m in self.home.messages.values() if f"**{team.title()}**\n" in m.text)
        listed = lobby.text.partition(f"**{team.title()}**\n")[2].partition("\n")[0]
        return [person for person in self.people if person.name in listed]

    def room(self, team):
        return self.home

    def panel(self, team):
        return self.panel_of(self.leader[team])

    def panel_of(self, person):
        private = (message for message in person.screens(self.home) if message.viewer)
        return next((m for m in private if m.secret or m.text.startswith(_OPENINGS)), None)

    async def start(self, **options):
        await self.gather(boards="private", **options)
        call = await self.until(self.call)
        await asyncio.gather(*(self._insist(person, call, OPEN) for person in self.people))

    async def open_cards(self):
        """That takes no press: a leader's panel turns into the guess card."""
        call = await self.until(self.call)
        for team in TEAMS:
            [leader] = re.findall(rf"<@(\d+)> leads {team.title()}", call.text)
            self.leader[team] = next(person for person in self.people if person.id == int(leader))
        await self.until(lambda: all(READY in self.panel(team).buttons for team in TEAMS))

    async def place(self, team, card="food"):
        await self.leader[team].pick(self.panel(team), card)
        guessers = self.guessers(team)
        await self.until(lambda: all(card.lower() in self.panel_of(p).laid for p in guessers))
