"""Reading the bot's messages as a player does."""

import re

import discord
from discord import ui
from simcord import ChannelHandle, MemberActor


class Screen:
    def __init__(self, message: discord.Message) -> None:
        self.message = message
        items = list(ui.LayoutView.from_message(message).walk_children())
        texts = (item.content for item in items if isinstance(item, ui.TextDisplay))
        self.text = "\n".join(filter(None, [message.content, *texts]))
        galleries = (item for item in items if isinstance(item, ui.MediaGallery))
        self.alt_text = " ".join(p.description or "" for each in galleries for p in each.items)
        self.buttons = [item.label for item in items if isinstance(item, ui.Button)]
        self.menus = {
            item.custom_id: [option.value for option in item.options]
            for item in items
            if isinstance(item, ui.Select)
        }

    @property
    def secret(self) -> str | None:
        """The word on a leader's panel."""
        if {"Ready", "They said it"}.isdisjoint(self.buttons):
            return None
        return self.text.partition("\n")[0].removeprefix("# ")

    @property
    def is_board(self) -> bool:
        return "WORD!" in self.text and "SLAM!" in self.text

    @property
    def cards(self) -> list[str]:
        """The cards on a team's board."""
        rows = re.findall(r"^## (?!.*SLAM!)(.*)", self.text, flags=re.MULTILINE)
        return re.findall(r"[^\W\d_]+", " ".join(rows).lower())


def seen_by(viewer: MemberActor, channel: ChannelHandle, last: int = 40) -> list[Screen]:
    """The latest of the bot's messages that this player can see in a channel, oldest first."""
    messages = channel.history(viewer=viewer)[-last:]
    return [Screen(m) for m in messages if m.author.bot and not m.is_system()]
