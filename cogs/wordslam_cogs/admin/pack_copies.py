"""Sending a pack to an admin as a file."""

import io

import discord

from wordslam.clues.cards import Pack
from wordslam.delivery.workers import PASSING_FAULTS
from wordslam.errors import Refusal
from wordslam.packs import export
from wordslam.packs.problems import PackProblem
from wordslam.screens.text import say
from wordslam.steps import in_turns


async def send_copy(interaction: discord.Interaction, text: str, name: str, pack: Pack) -> None:
    """In private, after deferring. Refuses unless Discord has confirmed that it has the file."""
    data = await in_turns(export.as_file(pack.words, say("packs.separator")))
    file = discord.File(io.BytesIO(data), f"{name}.csv")
    try:
        if interaction.message:
            await interaction.followup.send(text, file=file, ephemeral=True, wait=True)
        else:
            await interaction.edit_original_response(content=text, attachments=[file])
    except PASSING_FAULTS:
        raise Refusal(PackProblem.COPY_NOT_SENT, pack=name) from None
