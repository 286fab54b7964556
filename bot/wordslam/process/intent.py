"""The Message Content intent, without which Discord sends chat messages with no text."""

import discord

from wordslam.process.tokens import PORTAL

NO_CHAT = (
    "Running without the Message Content intent, so players use /guess and /say. To read guesses "
    f"in chat, switch on Message Content Intent on the application's Bot page at {PORTAL}, "
    "and restart."
)


def may_read_chat(flags: discord.ApplicationFlags) -> bool:
    # Discord sets the first after a review, and the second for a bot too small to need one.
    return flags.gateway_message_content or flags.gateway_message_content_limited
