"""Settings, from the environment or a .env file in the current folder."""

import io
import logging
import os
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path
from yarl import URL

from wordslam.decoding import decode
from wordslam.errors import SetupError

DOTENV = Path(".env")
TOKEN = "DISCORD_TOKEN"

_QUOTED_PATH = re.compile(r"""WORDSLAM_DATABASE[ \t]*=[ \t]*(["']).*\1""")
_LONGEST_INTERVAL = 60
_SWITCH = dict.fromkeys(["on", "true", "yes", "1"], True) | dict.fromkeys(
    ["off", "false", "no", "0"], False
)


@dataclass(frozen=True)
class Config:
    database: Path
    token: str | None = field(default=None, repr=False)
    edit_interval: float = 1.5
    message_content: bool = True
    api_url: URL | None = None
    gateway_url: URL | None = None
    metrics_port: int | None = None
    log_level: int = logging.INFO


def load(*, ignoring: Collection[str] = ()) -> Config:
    """The settings named in `ignoring` keep their defaults, and are not checked."""
    values = read_dotenv(DOTENV) | _filled(os.environ)
    values = {name: value for name, value in values.items() if name not in ignoring}
    database = values.get("WORDSLAM_DATABASE") or user_data_path("wordslam") / "wordslam.db"
    return Config(
        database=Path(database).expanduser().absolute(),
        token=_token(values),
        edit_interval=_seconds(values, "WORDSLAM_EDIT_INTERVAL", Config.edit_interval),
        message_content=_switch(values, "WORDSLAM_MESSAGE_CONTENT"),
        api_url=_url(values, "DISCORD_API_URL", "http", "/api/v10"),
        gateway_url=_url(values, "DISCORD_GATEWAY_URL", "ws", ""),
        metrics_port=_port(values, "WORDSLAM_METRICS_PORT"),
        log_level=_level(values, "WORDSLAM_LOG_LEVEL"),
    )


def read_text(path: Path) -> str:
    """A file of settings, or nothing if there is none."""
    try:
        # A folder named .env is somebody's virtual environment.
        text = decode(path.read_bytes()).text if path.is_file() else ""
    except OSError as error:
        raise SetupError(f"Cannot read {path.absolute()}: {error.strerror}.") from None
    if "\0" in text:
        raise SetupError(f"Cannot read {path.absolute()}. Save it as plain text, in UTF-8.")
    return text


def read_dotenv(path: Path) -> dict[str, str]:
    text = _QUOTED_PATH.sub(_keep_backslashes, read_text(path))
    return _filled(dotenv_values(stream=io.StringIO(text)))


def _keep_backslashes(setting: re.Match[str]) -> str:
    r"""In quotes, python-dotenv would read the \t of "C:\temp" as a tab."""
    already_doubled = "\\" not in setting[0].replace("\\\\", "")
    return setting[0] if already_doubled else setting[0].replace("\\", "\\\\")


def _filled(values: Mapping[str, str | None]) -> dict[str, str]:
    return {name: value.strip() for name, value in values.items() if value and value.strip()}


def _token(values: Mapping[str, str]) -> str | None:
    token = values.get(TOKEN, "").strip("\"'“”‘’").removeprefix("Bot ")
    if "<" in token or ">" in token:
        raise SetupError(
            "DISCORD_TOKEN is in angle brackets. Put the token alone after the =, without < and >."
        )
    if not all("!" <= character <= "~" for character in token):
        raise SetupError("DISCORD_TOKEN holds a space or a stray character. Paste it again.")
    return token or None


def _seconds(values: Mapping[str, str], name: str, default: float) -> float:
    try:
        seconds = float(values.get(name, str(default)).replace(",", "."))
        if 0 <= seconds <= _LONGEST_INTERVAL:
            return seconds
    except ValueError:
        pass
    raise SetupError(
        f"{name} is {values[name]!r}. Set it to a number of seconds from 0 to "
        f"{_LONGEST_INTERVAL}, such as {default}."
    )


def _switch(values: Mapping[str, str], name: str) -> bool:
    try:
        return _SWITCH[values.get(name, "on").lower()]
    except KeyError:
        raise SetupError(f"{name} is {values[name]!r}. Set it to on or off.") from None


def _port(values: Mapping[str, str], name: str) -> int | None:
    port = values.get(name, "off")
    if _SWITCH.get(port.lower()) is False:
        return None
    if port.isdecimal() and len(port) <= 5 and 0 < int(port) < 65536:
        return int(port)
    raise SetupError(f"{name} is {port!r}. Set it to a port such as 9464, or remove it.")


def _level(values: Mapping[str, str], name: str) -> int:
    try:
        return logging.getLevelNamesMapping()[values.get(name, "info").upper()]
    except KeyError:
        raise SetupError(
            f"{name} is {values[name]!r}. Set it to debug, info, warning or error."
        ) from None


def _url(values: Mapping[str, str], name: str, scheme: str, path: str) -> URL | None:
    if name not in values:
        return None
    try:
        url = URL(values[name].rstrip("/"))
        if url.scheme in (scheme, scheme + "s") and url.host and url.path.endswith(path):
            return url
    except ValueError:
        pass
    # The value is not repeated: a proxy's address may hold a password.
    raise SetupError(
        f"{name} must look like {scheme}://127.0.0.1:8080{path}. Remove it to use Discord itself."
    )
