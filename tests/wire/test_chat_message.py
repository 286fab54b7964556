"""The bot's own process reads chat from Discord's payloads, and any other from discord.py."""

import discord
import pytest

from testkit.loopback.party import Party
from wordslam_cogs.chat_message import ChatMessage

USER = {"id": "5", "username": "ana", "discriminator": "0", "avatar": None}
FILE = {"id": "6", "filename": "a.png", "size": 1, "url": "a", "proxy_url": "a"}


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"author": USER | {"global_name": "Ana B"}},
        {"author": USER | {"global_name": "Ana B"}, "nick": "Captain"},
        {"author": USER, "nick": "\N{HANGUL FILLER}"},
        {"author": USER | {"bot": True}},
        {"type": discord.MessageType.reply.value},
        {"type": discord.MessageType.pins_add.value},
        {"attachments": [FILE]},
        {"sticker_items": [{"id": "7", "name": "wave", "format_type": 1}]},
    ],
)
async def test_both_readings_agree(server, fields):
    party = Party(server)
    payload = party.host.say(party.home, "banana").payload() | fields
    payload["member"]["nick"] = fields.get("nick")
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        state = client._connection
        channel = state._add_guild_from_data(party.guild.payload()).get_channel(party.home.id)
        message = discord.Message(state=state, channel=channel, data=payload)
    assert ChatMessage.read(payload) == ChatMessage.of(message)
