"""The baseline: a plain discord.py bot with a message for each card, overheard guess and result.

With `--bare`, it is a client that listens to nothing.
"""

import asyncio
import os
import sys

import discord
from yarl import URL

SECRET = "secret"
_OTHER = {"blue": "orange", "orange": "blue"}


class Bare(discord.Client):
    async def on_ready(self):
        print(f"Ready as {self.user}", flush=True)


class Relay(Bare):
    def __init__(self, **options):
        super().__init__(**options)
        self.opened = set()

    async def on_interaction(self, interaction):
        room = discord.utils.get(interaction.guild.channels, name=interaction.data["custom_id"])
        self.opened.add(room)
        await asyncio.gather(room.send(interaction.data["values"][0]), interaction.response.defer())

    async def on_message(self, message):
        if message.author.bot or message.channel not in self.opened:
            return
        channels = message.guild.channels
        if message.content.startswith(SECRET):
            self.opened -= set(channels)
            result = f"## {message.content.upper()}\nBlue 1 – 0 Orange"
            await asyncio.gather(*(channel.send(result) for channel in channels))
        else:
            rivals = discord.utils.get(channels, name=_OTHER[message.channel.name])
            await rivals.send(f"They guessed {message.content}")


if __name__ == "__main__":
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(os.environ["DISCORD_GATEWAY_URL"])
    intents = discord.Intents(guilds=True, guild_messages=True, message_content=True)
    client = (Bare if "--bare" in sys.argv else Relay)(intents=intents, max_messages=None)
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
