"""Settings, from the environment or a .env file in the current folder."""

import codecs
import io
import logging
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path
from yarl import URL

from wordslam.errors import SetupError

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


def load() -> Config:
    values = _filled(_read_dotenv(Path(".env"))) | _filled(os.environ)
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


def _read_dotenv(path: Path) -> Mapping[str, str | None]:
    # A folder of that name is somebody's virtual environment.
    if not path.is_file():
        return {}
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise SetupError(f"Cannot read {path.absolute()}: {error.strerror}.") from None
    # Notepad and PowerShell save UTF-16, UTF-8 with a byte order mark, or a legacy code page.
    utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    return dotenv_values(stream=io.StringIO(text))


def _filled(values: Mapping[str, str | None]) -> dict[str, str]:
    return {name: value.strip() for name, value in values.items() if value and value.strip()}


def _token(values: Mapping[str, str]) -> str | None:
    token = values.get("DISCORD_TOKEN", "").strip("\"'“”‘’").removeprefix("Bot ")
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
