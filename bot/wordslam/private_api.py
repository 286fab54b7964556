"""Every use of a name that discord.py or aiosqlite does not document.

Because of these, both libraries are held to one minor version. discord.py is imported only where
it is needed, as it takes a moment that commands such as `wordslam backup` need not wait for.
"""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar
from urllib.parse import quote

import aiosqlite

if TYPE_CHECKING:
    import aiohttp
    import discord
    from discord import app_commands
    from discord.http import Route
    from yarl import URL

T = TypeVar("T")
Payload: TypeAlias = dict[str, Any]


def redirect(api: "URL | None", gateway: "URL | None") -> None:
    """Have every client of this process connect to these addresses in place of Discord's."""
    from discord.gateway import DiscordWebSocket
    from discord.http import Route

    if api:
        Route.BASE = str(api)
    if gateway:
        DiscordWebSocket.DEFAULT_GATEWAY = gateway


def silence_voice_warnings() -> None:
    """discord.py warns that its libraries for voice are missing, which the bot does not use."""
    from discord import VoiceClient

    VoiceClient.warn_nacl = VoiceClient.warn_dave = False


def drop_message_content_intent(client: "discord.Client") -> None:
    """A client is made with its intents, but only its login shows whether it may have this."""
    client._connection._intents.message_content = False


async def recommended_shards(client: "discord.Client") -> int:
    """discord.py would ask too, but then also replace DISCORD_GATEWAY_URL with Discord's answer."""
    from discord.http import Route

    return int((await client.http.request(Route("GET", "/gateway/bot")))["shards"])


async def close_within(
    seconds: float, client: "discord.Client", close: Callable[[], Awaitable[None]]
) -> None:
    """Run discord.py's `close`, which waits half a minute for a gateway that does not answer."""
    # It fails on a sharded client that has not begun to log in, and so has no loop.
    if isinstance(client.loop, asyncio.AbstractEventLoop):
        try:
            await asyncio.wait_for(asyncio.shield(close()), seconds)
        except TimeoutError:
            await client.http.close()


def payloads(items: Iterable["discord.ui.Item[Any]"]) -> list[Payload]:
    """Components as Discord's API takes them."""
    return [item.to_component_dict() for item in items]


def prebuilt(payload: Payload) -> "discord.ui.Item[Any]":
    """A component that is sent as this payload, which is far quicker than making one anew.

    Its view counts it as one component, and cannot look inside it.
    """
    from discord import ui

    item: ui.Item[Any] = ui.Item()  # type: ignore[no-untyped-call]
    item.to_component_dict = payload.copy  # type: ignore[method-assign]
    return item


async def command_payloads(
    tree: "app_commands.CommandTree[Any]", translator: "app_commands.Translator"
) -> list[dict[str, Any]]:
    """The tree's commands, as Discord's API takes them."""
    return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]


async def fetch_commands(client: "discord.Client") -> list[dict[str, Any]]:
    """The application's commands in full. discord.py's own method leaves out translations."""
    from discord.http import Route

    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    return list(await client.http.request(route, params={"with_localizations": "true"}))


async def replace_commands(client: "discord.Client", payloads: list[dict[str, Any]]) -> None:
    """As `CommandTree.sync`, which cannot send commands that are not in the tree."""
    assert client.application_id is not None
    await client.http.bulk_upsert_global_commands(client.application_id, payloads)


class Request(NamedTuple):
    """A request that discord.py wants made."""

    method: str
    path: str
    webhook: object
    """Alike for the requests through one interaction's token, and None for any other."""
    answers: int | None
    """The id of the interaction to which it is the first response."""
    send: Callable[["aiohttp.ClientTimeout"], Awaitable["aiohttp.ClientResponse"]]
    """Makes one try."""


def hand_over_requests(
    client: "discord.Client", make: Callable[[Request], Awaitable[Any]]
) -> Callable[[], None]:
    """Have `make` take the place of discord.py's own sending, waiting and retrying.

    For the requests of interactions, discord.py keeps that in a context variable. The function
    that is returned sets it, for the current task and all that it starts.
    """
    import orjson
    from aiohttp import FormData
    from discord.webhook.async_ import AsyncWebhookAdapter, async_context
    from yarl import URL

    http: Any = client.http

    def request(
        route: "Route",
        session: "aiohttp.ClientSession",
        payload: object = None,
        multipart: Iterable[Payload] | None = None,
        files: Iterable["discord.File"] | None = None,
        reason: str | None = None,
        auth_token: str | None = None,
        **options: Any,
    ) -> Awaitable[Any]:
        # Quicker than parsing the whole address, since yarl remembers the base.
        base, path = URL(route.BASE), route.url.removeprefix(route.BASE)
        url = base.with_path(base.raw_path.rstrip("/") + path, encoded=True)
        headers = {"User-Agent": http.user_agent}
        if auth_token and not route.webhook_token:
            headers["Authorization"] = f"Bot {auth_token}"
        if reason:
            headers["X-Audit-Log-Reason"] = quote(reason, safe="/ ")
        if payload is not None:
            headers["Content-Type"] = "application/json"
            options["data"] = orjson.dumps(payload)

        def send(timeout: "aiohttp.ClientTimeout") -> Awaitable["aiohttp.ClientResponse"]:
            for file in files or ():
                file.reset()
            if multipart:
                form = options["data"] = FormData(quote_fields=False)
                for field in multipart:
                    form.add_field(**field)
            return session.request(route.method, url, headers=headers, timeout=timeout, **options)

        webhook = route.webhook_token and (route.webhook_id, route.webhook_token)
        answers = int(route.webhook_id or 0) if path.endswith("/callback") else None
        return make(Request(route.method, path, webhook, answers, send))

    def request_as_bot(route: "Route", json: object = None, form: Any = None, **rest: Any) -> Any:
        rest |= {"auth_token": http.token, "proxy": http.proxy, "proxy_auth": http.proxy_auth}
        return request(route, http._HTTPClient__session, json, form, **rest)

    def hand_over_interactions() -> None:
        # A simulated Discord, as in the demo, has put an adapter of its own there.
        if isinstance(async_context.get(), AsyncWebhookAdapter):
            async_context.set(adapter)

    adapter = AsyncWebhookAdapter()  # type: ignore[no-untyped-call]
    adapter.request, http.request = request, request_as_bot  # type: ignore[method-assign,assignment]
    return hand_over_interactions


def is_waiting_to_retry(call: object) -> bool:
    """Whether a call of discord.py's is waiting out a 429, which it does in `asyncio.sleep`."""
    while call := getattr(call, "cr_await", None) or getattr(call, "ag_await", None):
        if getattr(call, "cr_code", None) is asyncio.sleep.__code__:
            return True
    return False


async def run_in_thread(
    connection: aiosqlite.Connection, work: Callable[[sqlite3.Connection], T]
) -> T:
    """Run several statements in one trip to the connection's thread."""
    done: T = await connection._execute(work, connection._conn)  # type: ignore[no-untyped-call]
    return done
