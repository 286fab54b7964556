"""Every line and command description, with its blanks, plural forms and length."""

from collections.abc import Iterator
from fnmatch import fnmatch
from string import Formatter

from discord import app_commands

from testkit.check_language.reading import repeated, toml
from wordslam.languages import ENGLISH, LANGUAGES, cldr, folder, own_name
from wordslam_cogs.cogs import COGS

# Discord's limits, in characters.
_LONGEST_DESCRIPTION = 100
_LONGEST = {
    45: "*.form_title *.form_label type.title type.label split_writer.title split_writer.label "
    "settings.title settings.level settings.rounds settings.packs settings.strictness "
    "settings.language",
    80: "button.*",
    100: "difficulty.* difficulty_help.* strictness.* menu.* settings.rounds_help type.help "
    "split_writer.example split_writer.label_help offer.leave_out offer.others desk.choose "
    "card.another wrong_call.pick packs.pick_column packs.pick_language packs.every_cell "
    "packs.other_option packs.other_means "
    "packs.all_words packs.whole_lines packs.one_word_a_line",
}


def problems(language: str) -> Iterator[str]:
    if own_name(language) == language:
        yield "name.txt, with the language's own name, is missing from the language's folder"
    written = list(_lines(language))
    yield from (f"{key} is in two files" for key in repeated(key for _, key, _ in written))
    lines = {key: line for _, key, line in written}
    english = {key: line for _, key, line in _lines(ENGLISH)}
    for file, key, line in _lines(ENGLISH):
        if key not in lines:
            yield f"{file} lacks {key}, in English {line!r}"
    for key, line in lines.items():
        if key in english:
            yield from (f"{key} {problem}" for problem in _of_line(key, line, english, language))
        elif not key.startswith("commands."):
            yield f"{key} is no line of the English wording"
    if language != ENGLISH:
        yield from _of_commands(lines)


def _lines(language: str) -> Iterator[tuple[str, str, str | dict]]:
    for file in sorted(folder(language, "wording").glob("[!.]*.toml")):
        for section, lines in toml(file).items():
            yield from ((file.name, f"{section}.{name}", line) for name, line in lines.items())


def _of_line(key: str, line: str | dict, english: dict, language: str) -> Iterator[str]:
    try:
        if blanks(line) != blanks(english[key]):
            yield f"needs exactly the blanks {sorted(blanks(english[key]))}"
    except ValueError as error:
        yield f"has a stray brace: {error}"
        return
    if isinstance(line, dict):
        categories = {"other", *cldr(language).plural_form.tags}
        if not {"other"} <= _forms(line).keys() <= categories:
            yield f"needs the form `other`, and may have only {sorted(categories)}"
        # `count` is passed to these, though they do not show it.
        unshown = isinstance(english[key], dict) or key == "split_table.call"
        if line.get("by", "count") not in blanks(line) | ({"count"} if unshown else set()):
            yield "has plural forms, so needs `by` to name one of its blanks"
    for most, patterns in _LONGEST.items():
        is_limited = any(fnmatch(key, pattern) for pattern in patterns.split())
        if is_limited and max(map(len, _forms(line).values())) > most:
            yield f"is longer than the {most} characters that Discord allows"


def _forms(line: str | dict) -> dict[str, str]:
    if isinstance(line, str):
        return {"other": line}
    return {category: text for category, text in line.items() if category != "by"}


def blanks(line: str | dict) -> set[str]:
    parsed = (part for text in _forms(line).values() for part in Formatter().parse(text))
    return {name for _, name, _, _ in parsed if name}


def _of_commands(lines: dict) -> Iterator[str]:
    wanted = dict.fromkeys(_descriptions())
    for text in wanted:
        if not (line := lines.get(f"commands.{text}")):
            yield f'[commands] lacks "{text}"'
        elif len(line) > _LONGEST_DESCRIPTION:
            yield f'[commands] "{text}" is longer than {_LONGEST_DESCRIPTION} characters'
    for section, _, text in (key.partition(".") for key in lines):
        if section == "commands" and text not in wanted:
            yield f'[commands] "{text}" describes no command'


def _descriptions() -> Iterator[str]:
    for cog in COGS:
        if getattr(cog, "__cog_is_app_commands_group__", False):
            yield str(cog.__cog_group_description__)
        for command in cog.__cog_app_commands__:
            yield from _of_command(command)


def _of_command(command: app_commands.Command | app_commands.Group) -> Iterator[str]:
    yield command.description
    if isinstance(command, app_commands.Group):
        yield from (text for each in command.commands for text in _of_command(each))
        return
    for option in command.parameters:
        yield option.description
        # Languages go by their own names.
        yield from (choice.name for choice in option.choices if choice.value not in LANGUAGES)
