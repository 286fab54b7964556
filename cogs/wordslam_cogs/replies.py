"""Private answers to an interaction, whether or not it has been deferred."""

import discord

from wordslam.screens.layout import NO_PINGS


async def acknowledge(interaction: discord.Interaction) -> None:
    """Before slow work. A command is deferred in private, since it may yet be refused."""
    if not interaction.response.is_done():
        await interaction.response.defer(ephemeral=True)


async def reply_privately(interaction: discord.Interaction, text: str) -> None:
    """A command that is deferred must have been deferred privately."""
    response, extras = interaction.response, interaction.extras
    thinking = response.type is discord.InteractionResponseType.deferred_channel_message
    if not response.is_done():
        await response.send_message(text, ephemeral=True, allowed_mentions=NO_PINGS)
    elif thinking and not extras.get("replied"):
        extras["replied"] = True
        await interaction.edit_original_response(content=text, allowed_mentions=NO_PINGS)
    else:
        await interaction.followup.send(text, ephemeral=True, allowed_mentions=NO_PINGS)


async def show_privately(interaction: discord.Interaction, view: discord.ui.LayoutView) -> None:
    """As `reply_privately`, for a screen that is the first answer."""
    response = interaction.response
    if not response.is_done():
        await response.send_message(view=view, ephemeral=True, allowed_mentions=NO_PINGS)
    elif response.type is discord.InteractionResponseType.deferred_channel_message:
        await interaction.edit_original_response(view=view, allowed_mentions=NO_PINGS)
    else:
        await interaction.followup.send(view=view, ephemeral=True, allowed_mentions=NO_PINGS)
