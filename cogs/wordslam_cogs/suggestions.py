"""What an option of a command suggests while it is being typed."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from functools import wraps
from typing import Any, TypeVar

import discord
from discord.app_commands import Choice

from wordslam.errors import Refusal
from wordslam.screens.languages import language_of, speaking
from wordslam.screens.layout import MENU_SIZE

S = TypeVar("S")

_LONGEST = 100


def suggested(
    suggest: Callable[[S, discord.Interaction, str], Awaitable[Iterable[str]]],
) -> Callable[[S, discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    """Run an autocomplete in its caller's language. One that refuses suggests nothing.

    It gives values or, where something else is to be shown, a mapping from each value to that.
    """

    @wraps(suggest)
    async def guarded(self: S, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        try:
            with speaking(language_of(interaction.locale)):
                found = await suggest(self, interaction, typed)
        except Refusal:
            return []
        shown = found if isinstance(found, Mapping) else {value: value for value in found}
        fitting = [value for value in shown if len(value) <= _LONGEST]
        return [Choice(name=shown[value], value=value) for value in fitting[:MENU_SIZE]]

    return guarded


def matching(typed: str, texts: Iterable[str], key: Callable[[str], str]) -> list[str]:
    """Enter takes the first suggestion, so one that is complete comes first."""
    part = key(typed)
    return sorted((text for text in texts if part in key(text)), key=lambda text: key(text) != part)
