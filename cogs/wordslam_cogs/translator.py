"""Commands' descriptions in each language. Their names are the same in all."""

import asyncio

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
    """Looks the English text up in a language's `commands` section.

    It reads them for itself, or the bot would keep the wording of languages that nobody speaks.
    """

    def __init__(self) -> None:
        self._commands: dict[str, dict[str, Line]] = {}

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location not in _TRANSLATED:
            return None
        if (language := language_of(locale)) not in self._commands:
            self._commands[language] = read_wording(language).get("commands", {})
            await asyncio.sleep(0)  # Games go on between languages.
        line = self._commands[language].get(string.message)
        return line if isinstance(line, str) else None
