"""Commands' descriptions in each language. Their names are the same in all."""

import discord
from discord import app_commands

from wordslam.screens import languages

_Where = app_commands.TranslationContextLocation
_TRANSLATED = {
    _Where.command_description,
    _Where.group_description,
    _Where.parameter_description,
    _Where.choice_name,
}


class Translator(app_commands.Translator):
    """Looks the English text up in a language's `commands` section."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location not in _TRANSLATED:
            return None
        commands = languages.locale(languages.language_of(locale)).get("commands", {})
        line = commands.get(string.message)
        return line if isinstance(line, str) else None
