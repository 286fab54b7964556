"""The language of public messages: a server's own, and that of each game on it."""

import discord
from msgspec import Struct

from wordslam.languages import ENGLISH, LANGUAGES, played_in
from wordslam.screens.languages import language_of
from wordslam.store.servers import Servers
from wordslam.tables.table import Table


class ServerLanguage(Struct, frozen=True):
    client: discord.Client
    servers: Servers

    def __call__(self, guild_id: int, otherwise: str = ENGLISH) -> str:
        """The one that an admin has set, or else a Community server's."""
        return self.servers.chosen(guild_id).language or self._of_community(guild_id) or otherwise

    def of(self, table: Table) -> str:
        return self.about(table.guild_id, table.game.language)

    def about(self, guild_id: int, words: str | None) -> str:
        """For messages about words of that language: the same, unless an admin has set one."""
        usual = self(guild_id)
        if self.servers.chosen(guild_id).language or words not in LANGUAGES:
            return usual
        # A language that has only wording plays the English words.
        return usual if played_in(usual) == words else str(words)

    def _of_community(self, guild_id: int) -> str | None:
        """Any other server cannot choose one on Discord, and is reported as en-US."""
        if (guild := self.client.get_guild(guild_id)) is None:
            return None
        locale = guild.preferred_locale
        is_chosen = "COMMUNITY" in guild.features or locale is not discord.Locale.american_english
        language = language_of(locale)
        return language if is_chosen and str(locale).startswith(language) else None
