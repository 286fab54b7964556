"""The bot's token: how to get one, where hosts put it by mistake, and saving it."""

import os
import re
import tempfile
from pathlib import Path
from typing import NamedTuple

from wordslam.config import DOTENV, TOKEN, read_dotenv, read_text
from wordslam.errors import SetupError
from wordslam.process import installation

PORTAL = "https://discord.com/developers/applications"
HOW_TO_GET_ONE = f"""\
  1. At {PORTAL}, press New Application.
  2. On its Bot page, switch on Message Content Intent and save.
  3. On the same page, press Reset Token and copy the token."""

# Notepad adds .txt unasked, and Finder refuses a name that begins with a dot.
_MISNAMED = (".env.txt", ".env.env", "env", "env.txt")
_EXAMPLE = ".env.example"
_REAL_TOKEN = re.compile(r"[\w-]{20,}\.[\w-]{6,}\.[\w-]{25,}", re.ASCII)
_BARE_TOKEN = re.compile(r"\s*[\w-]+(?:\.[\w-]+)+\s*", re.ASCII)
_SETTING = re.compile(rf"^[ \t]*(?:export[ \t]+)?{TOKEN}[ \t]*=[^\r\n]*", re.MULTILINE)


class Misplaced(NamedTuple):
    token: str
    file: Path
    advice: str


def missing() -> str:
    """What to tell a host who has set no token."""
    opening = f"No DISCORD_TOKEN is set, in the environment or in {DOTENV.absolute()}."
    setup = installation.command("setup")
    if slip := misplaced():
        return f"{opening}\n{slip.advice}" + (
            f"\nOr run `{setup}`, which offers that token."
            if installation.launcher().has_prompt
            else ""
        )
    last = f"Run `{setup}` and paste it." if installation.launcher().has_prompt else _by_hand()
    return f"{opening} To get one:\n{HOW_TO_GET_ONE}\n  4. {last}"


def refused() -> str:
    """What to tell a host whose token Discord does not accept."""
    # The environment wins over the file that `setup` writes.
    by_hand = from_environment() or not installation.launcher().has_prompt
    return (
        f"Discord does not accept DISCORD_TOKEN.\nAt {PORTAL}, open your application's Bot page, "
        "press Reset Token and copy the new one.\n"
        + (_by_hand() if by_hand else f"Run `{installation.command('setup')}` and paste it.")
    )


def from_environment() -> str:
    return os.environ.get(TOKEN, "").strip()


def misplaced() -> Misplaced | None:
    """A token that is in the current folder, but not where the bot reads it."""
    for number, token in _tokens_in(DOTENV):
        advice = (
            f"Line {number} of .env seems to hold a token. That line must be DISCORD_TOKEN= and "
            "then the token, with nothing before it."
        )
        return Misplaced(token, DOTENV, advice)
    for file in map(Path, (*_MISNAMED, _EXAMPLE)):
        if found := _token_in(file):
            advice = (
                "The token is in .env.example, which is only a template, and which git tracks. "
                "Copy that file to .env, and take the token out of the template."
                if file.name == _EXAMPLE
                else f"The token is in {file}, but the file must be named .env exactly. Rename it; "
                "your system may be hiding a part of its name."
            )
            return Misplaced(found, file, advice)
    return None


def save(token: str) -> None:
    """Put the token into .env, which only this account can then read. Other lines stay."""
    line, text = f"{TOKEN}={token}", read_text(DOTENV)
    text, replaced = _SETTING.subn(lambda _: line, text)
    if not replaced:
        newline = "\r\n" if "\r\n" in text else "\n"
        text += (newline if text and not text.endswith("\n") else "") + line + newline
    target = DOTENV.resolve()
    try:
        # Written beside it and then moved, so that a full disk cannot cost the other settings.
        with tempfile.TemporaryDirectory(prefix=".wordslam-", dir=target.parent) as scratch:
            (draft := Path(scratch, "env")).touch(mode=0o600)
            draft.write_text(text, encoding="utf-8", newline="")
            draft.replace(target)
    except OSError as error:
        raise SetupError(
            f"Cannot write {target}: {error.strerror}.\nRun this in a folder of your own."
        ) from None


def _by_hand() -> str:
    return f"Put it after DISCORD_TOKEN= in {installation.launcher().environment}."


def _token_in(file: Path) -> str | None:
    try:
        return read_dotenv(file).get(TOKEN) or next((token for _, token in _tokens_in(file)), None)
    except SetupError:
        # An unreadable file of such a name is somebody else's.
        return None


def _tokens_in(file: Path) -> list[tuple[int, str]]:
    """Whatever looks like a token, with the number of its line."""
    return [
        (number, found[0].strip())
        for number, line in enumerate(read_text(file).splitlines(), start=1)
        if (found := _REAL_TOKEN.search(line) or _BARE_TOKEN.fullmatch(line))
    ]
