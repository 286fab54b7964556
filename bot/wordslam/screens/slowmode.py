"""The warning that a channel's slowmode holds typed guesses back."""

from collections.abc import Mapping

from discord import ui

from wordslam.screens.layout import extended
from wordslam.screens.posts import Drawing
from wordslam.screens.text import lines, say


def warnings(seconds_by_channel: Mapping[int, int]) -> list[str]:
    return [
        say("wish.slowmode", channel=channel, seconds=seconds)
        for channel, seconds in seconds_by_channel.items()
    ]


def lobby_with_warning(lobby: Drawing, seconds_by_channel: Mapping[int, int]) -> ui.LayoutView:
    return extended(lobby(), ui.TextDisplay(lines(*warnings(seconds_by_channel))))
