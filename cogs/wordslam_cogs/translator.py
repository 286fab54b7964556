"""Commands' descriptions in each language. Their names are the same in all."""

import asyncio
from functools import cache

import discord
from discord import app_commands

from wordslam.screens.languages import Line, language_of, read_wording

_Where = app_commands.TranslationContextLocation
_TRANSLATED = {
    _Where.command_description,
    _Where.group_description,
    _Where.parameter_description,
    _Where.choice_name,
}


class Translator(app_commands.Translator):
    """Looks the English text up in a language's `commands` section."""

    def __init__(self) -> None:
        self._met: set[str] = set()

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location not in _TRANSLATED:
            return None
        if (language := language_of(locale)) not in self._met:
            self._met.add(language)
            await asyncio.sleep(0)  # Games go on between the reading of two languages.
        line = _commands(language).get(string.message)
        return line if isinstance(line, str) else None


@cache
def _commands(language: str) -> dict[str, Line]:
    """Only this section is kept, and not the wording of a language that nobody may speak."""
    return read_wording(language).get("commands", {})
