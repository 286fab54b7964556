"""Every use of a name that discord.py or aiosqlite does not document.

Because of these, both libraries are held to one minor version. discord.py is imported only where
it is needed, as it takes a moment that commands such as `wordslam backup` need not wait for.
"""

import sqlite3
from collections.abc import Callable
from contextlib import nullcontext
from typing import TYPE_CHECKING, Any

import aiosqlite

if TYPE_CHECKING:
    import discord
    from yarl import URL


def redirect(api: "URL | None", gateway: "URL | None") -> None:
    """Have every client of this process connect to these addresses in place of Discord's."""
    from discord.gateway import DiscordWebSocket
    from discord.http import Route

    if api:
        Route.BASE = str(api)
    if gateway:
        DiscordWebSocket.DEFAULT_GATEWAY = gateway


def api_base() -> str:
    """The address with which every request to Discord's API begins."""
    from discord.http import Route

    return Route.BASE


def silence_voice_warnings() -> None:
    """discord.py warns that its libraries for voice are missing, which the bot does not use."""
    from discord import VoiceClient

    VoiceClient.warn_nacl = VoiceClient.warn_dave = False


def skip_own_screens(client: "discord.Client") -> None:
    """The gateway sends each screen back, with every edit and every press, to be parsed in full."""
    parsers = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def without_screen(data: dict[str, Any]) -> None:
        if "message" in data:
            data = data | {"message": data["message"] | {"components": []}}
        parse_interaction(data)

    parsers["INTERACTION_CREATE"] = without_screen
    # An edit is never a guess.
    parsers["MESSAGE_UPDATE"] = lambda data: None


class _NoWaiting(nullcontext[None]):
    remaining = 1

    def update(self, response: object, *, use_clock: bool) -> None:
        pass


def disable_rate_limiter(client: "discord.Client") -> None:
    """discord.py's own holds back the answer to a window's last request until the window ends."""
    client.http.get_ratelimit = lambda key: _NoWaiting()  # type: ignore[method-assign,assignment,return-value]


async def run_in_thread(
    connection: aiosqlite.Connection, work: Callable[[sqlite3.Connection], None]
) -> None:
    """Run several statements in one trip to the connection's thread."""
    await connection._execute(work, connection._conn)  # type: ignore[no-untyped-call]
