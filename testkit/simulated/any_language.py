"""A game night whose people can play in any language."""

import discord

from testkit.simulated.night import Night
from wordslam.screens.languages import speaking
from wordslam.screens.text import say


def discord_locale(language):
    """One of Discord's for it, such as pt-BR. Discord offers some languages none."""
    locales = (str(locale) for locale in discord.Locale)
    return next((locale for locale in locales if locale.partition("-")[0] == language), "en-US")


class NightInAnyLanguage(Night):
    """Buttons go by their keys in the wording, and who does what is read off the game itself."""

    language = "en"

    @property
    def game(self):
        return self.bots[0].services.tables.at(self.guild.id, self.home.id).game

    def line(self, key, **values):
        with speaking(self.language):
            return say(key, **values)

    def those(self, players):
        return [next(p for p in self.people if p.id == player.id) for player in players]

    async def tap(self, person, button):
        label = self.line(f"button.{button}")
        screens = [*self.public(), *self.private(person)]
        last = max((s for s in screens if label in s.buttons), key=lambda s: s.message.id)
        return await person.click(last.message, label=label)

    async def gather(self, command, players, **options):
        await self.host.slash(self.home, command, **options)
        for person in self.people[1:players]:
            await self.tap(person, "join")
