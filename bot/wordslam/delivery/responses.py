"""An interaction's first response."""

import discord

from wordslam.delivery.limits.timeouts import in_time


async def message_id_of(
    interaction: discord.Interaction, sent: discord.InteractionCallbackResponse
) -> int:
    """That of the message that it posted. If Discord's answer was lost, this takes a request."""
    return sent.message_id or (await in_time(interaction.original_response())).id
