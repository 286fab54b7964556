"""The daily words on a simulated server, whose clock starts at midnight UTC on 1 January 2026."""

import json
from datetime import timedelta

from testkit.stored import query

HOUR, DAY = 60 * 60, 24 * 60 * 60


class Daily:
    def __init__(self, night):
        self.night = night
        self.admin = night.with_role("Admin", manage_guild=True)

    @property
    def words(self):
        """The latest day's, read from the database since no screen gives them away."""
        sql = "SELECT puzzle FROM daily_words WHERE guild_id = ? ORDER BY day DESC"
        return [word[0] for word in json.loads(query(sql, self.night.guild.id)[0][0])["words"]]

    def panel(self, person):
        return [screen for screen in self.night.private(person) if screen.buttons][-1]

    async def settle(self, **options):
        named = {name.replace("_", "-"): value for name, value in options.items()}
        return await self.admin.slash(self.night.home, "wordslam-admin settings", **named)

    async def open(self, person):
        result = await person.slash(self.night.home, "daily")
        assert result.response.ephemeral
        return self.panel(person)

    async def press(self, person, label, panel=None):
        result = await person.click((panel or self.panel(person)).message, label=label)
        assert result.acknowledged
        return result

    async def guess(self, person, text):
        form = await self.press(person, self.panel(person).buttons[0])
        return await person.submit_modal(form, {"guess": text})

    async def give_up(self, person):
        while "Give up" not in self.panel(person).buttons:
            await self.press(person, "Next card")
        await self.press(person, "Give up")

    async def solve(self, person, words=3):
        await self.open(person)
        for word in self.words[:words]:
            await self.guess(person, word)
        return self.panel(person)

    async def wait_until(self, hour):
        """The next time that it is this hour in UTC."""
        now = self.night.env.now()
        midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
        seconds = (midnight + timedelta(hours=hour) - now).total_seconds()
        await self.night.env.advance_time(seconds % DAY or DAY)
