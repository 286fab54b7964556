"""The language of a server's public messages."""

from dataclasses import dataclass

import discord

from wordslam.screens.languages import language_of
from wordslam.store.servers import Servers


@dataclass(frozen=True)
class ServerLanguage:
    client: discord.Client
    servers: Servers

    def __call__(self, guild_id: int) -> str:
        """The one that an admin has set, or else the server's own on Discord."""
        guild = self.client.get_guild(guild_id)
        return self.servers.chosen(guild_id).language or language_of(
            guild and guild.preferred_locale
        )
