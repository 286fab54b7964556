"""Private answers to an interaction, whether or not it has been deferred."""

from typing import Any

import discord

from wordslam.screens.layout import NO_PINGS


async def acknowledge(interaction: discord.Interaction) -> None:
    """Before slow work. A command is deferred in private, since it may yet be refused."""
    if not interaction.response.is_done():
        await interaction.response.defer(ephemeral=True)


async def reply_privately(
    interaction: discord.Interaction, answer: str | discord.ui.LayoutView
) -> None:
    """A command that is deferred must have been deferred privately."""
    response, extras = interaction.response, interaction.extras
    thinking = response.type is discord.InteractionResponseType.deferred_channel_message
    message: dict[str, Any] = {"content" if isinstance(answer, str) else "view": answer}
    if not response.is_done():
        await response.send_message(**message, ephemeral=True, allowed_mentions=NO_PINGS)
    elif thinking and not extras.get("replied"):
        extras["replied"] = True
        await interaction.edit_original_response(**message, allowed_mentions=NO_PINGS)
    else:
        await interaction.followup.send(**message, ephemeral=True, allowed_mentions=NO_PINGS)
