"""Who is in the voice call whose chat a game is played in. The bot never joins a call."""

import discord


def find(client: discord.Client, guild_id: int, channel_id: int) -> discord.VoiceChannel | None:
    """None for any other kind of channel, and in a bot without the Voice States intent."""
    guild = client.get_guild(guild_id) if client.intents.voice_states else None
    channel = guild.get_channel(channel_id) if guild else None
    return channel if isinstance(channel, discord.VoiceChannel) else None
