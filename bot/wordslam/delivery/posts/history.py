"""Finding a message of no game that may have arrived just before a crash."""

from contextlib import suppress
from datetime import UTC, datetime

import discord
from discord import ui

from wordslam.delivery.limits.timeouts import list_in_time

# Discord's clock, which dates the messages, may differ from ours.
_CLOCK_SLACK_SECONDS = 60


async def find_control(
    channel: discord.abc.Messageable, custom_id: str, since: float
) -> int | None:
    """The id of the message that has this button, among the first that came from then on."""
    after = datetime.fromtimestamp(since - _CLOCK_SLACK_SECONDS, UTC)
    with suppress(discord.Forbidden):
        for message in await list_in_time(channel.history(after=after)):
            controls = ui.LayoutView.from_message(message).walk_children()
            if any(getattr(control, "custom_id", None) == custom_id for control in controls):
                return message.id
    return None
