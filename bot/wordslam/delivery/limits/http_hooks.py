"""Puts every request of discord.py's, retries included, under the rate limiter and a timeout."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from contextvars import ContextVar
from http import HTTPStatus
from types import SimpleNamespace

import aiohttp
import discord

from wordslam.delivery.limits.private_edits import PrivateEdits
from wordslam.delivery.limits.rate_limiter import RateLimiter, Slot, clock, refuse_long_wait
from wordslam.delivery.limits.route_limits import LimitHeaders, Route
from wordslam.delivery.limits.timeouts import Deadlines
from wordslam.private_api import api_base
from wordslam.screens.posts import Urgency

log = logging.getLogger(__name__)

SEND = "POST /channels/#/messages"
EDIT = "PATCH /channels/#/messages/#"
DELETE = "DELETE /channels/#/messages/#"
BULK_DELETE = "POST /channels/#/messages/bulk-delete"
# These escape the global limit, and discord.py paces them well.
_OF_INTERACTIONS = ("/interactions/", "/webhooks/")
_ID = re.compile(r"\d+")
_REMINDER_SECONDS = 60

_reserved: ContextVar[Slot | None] = ContextVar("reserved", default=None)


def messages(channel: int) -> tuple[Route, Route]:
    return Route(SEND, channel), Route(EDIT, channel)


def deletions(channel: int) -> tuple[Route, Route]:
    return Route(DELETE, channel), Route(BULK_DELETE, channel)


def retry_after(headers: Mapping[str, str]) -> float:
    """The seconds that a 429 asks for."""
    try:
        return float(headers["Retry-After"])
    except (KeyError, ValueError):
        return 1


class HttpHooks:
    def __init__(self, rate_limiter: RateLimiter) -> None:
        self.rate_limiter = rate_limiter
        self.private_edits = PrivateEdits()
        self._deadlines = Deadlines()
        self._banned_until = 0.0
        self._next_reminder = 0.0

    def attach(self, trace: aiohttp.TraceConfig) -> None:
        """`trace` is the client's `http_trace`. It takes no more hooks once the client logs in."""
        trace.on_request_start.append(self._starting)
        trace.on_request_end.append(self._answered)
        trace.on_request_exception.append(self._failed)

    @asynccontextmanager
    async def reserve(self, route: Route, urgency: Urgency, since: float) -> AsyncIterator[bool]:
        """Take a slot first, so that the request can be made from the latest state.

        Gives whether that meant waiting. Raises `Outdated` if the state changes meanwhile.
        """
        slot = await self.rate_limiter.take(route, urgency, since, reserved=True)
        token = _reserved.set(slot)
        try:
            yield slot.waited
        except discord.HTTPException as error:
            # Where the hooks are not attached, this is the only news of a 429.
            if error.status == HTTPStatus.TOO_MANY_REQUESTS and slot.sent is None:
                self._hold_back(route, error.response.headers)
            raise
        finally:
            _reserved.reset(token)
            self.rate_limiter.release(slot)

    async def _starting(
        self, _: object, call: SimpleNamespace, request: aiohttp.TraceRequestStartParams
    ) -> None:
        call.slot = call.timeout = None
        url = str(request.url).partition("?")[0]
        if (path := url.removeprefix(api_base())) == url:
            return
        if path.startswith(_OF_INTERACTIONS):
            while (ban := self._banned_until - clock()) > 0:
                refuse_long_wait(ban)
                await asyncio.sleep(ban)
        else:
            call.slot = await self._slot_for(_route(request.method, path))
            call.slot.sent = clock()
        # All three hooks run in the task that makes the request, so one timeout can span them.
        call.timeout = await self._deadlines.begin()

    async def _answered(
        self, _: object, call: SimpleNamespace, request: aiohttp.TraceRequestEndParams
    ) -> None:
        if call.timeout is None:
            return
        response, limits = request.response, None
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            self._hold_back(call.slot and call.slot.route, response.headers)
            is_shared = response.headers.get("X-RateLimit-Scope") == "shared"
            if is_shared and request.method == "PATCH" and not call.slot:
                self.private_edits.note_limited()
        elif call.slot:
            limits = LimitHeaders.read(response.headers)
        # The body may hang too. aiohttp keeps it for discord.py, or calls `_failed`.
        await response.read()
        await self._finish(call, limits, None)

    async def _failed(
        self, _: object, call: SimpleNamespace, request: aiohttp.TraceRequestExceptionParams
    ) -> None:
        await self._finish(call, None, request.exception)

    async def _finish(
        self, call: SimpleNamespace, limits: LimitHeaders | None, error: BaseException | None
    ) -> None:
        if call.slot:
            self.rate_limiter.release(call.slot, limits)
        timeout, call.timeout = call.timeout, None
        if timeout:
            await self._deadlines.end(timeout, error)

    async def _slot_for(self, route: Route) -> Slot:
        slot = _reserved.get()
        if slot is None or slot.route != route:
            return await self.rate_limiter.take(route, Urgency.NEWS)
        if slot.held_since is None:
            # discord.py is trying again.
            return await self.rate_limiter.take(route, min(slot.urgency, Urgency.NEWS))
        return slot

    def _hold_back(self, route: Route | None, headers: Mapping[str, str]) -> None:
        """Honour a 429. A request of an interaction has no `route`, and discord.py waits for it."""
        seconds, scope = retry_after(headers), headers.get("X-RateLimit-Scope")
        if "Via" not in headers:
            if self._banned_until < clock():
                log.warning("Discord has banned this address. All requests wait %.0f s.", seconds)
            self._banned_until = max(self._banned_until, clock() + seconds)
            self.rate_limiter.hold(seconds)
        elif scope == "global" or "X-RateLimit-Global" in headers:
            self.rate_limiter.hold(seconds)
        elif route is None and scope == "shared":
            if self._next_reminder <= clock():
                self._next_reminder = clock() + _REMINDER_SECONDS
                log.warning(
                    "Private panels are slow: a server has reached the limit that Discord puts "
                    "on all of its private messages together."
                )
        elif route:
            self.rate_limiter.hold(seconds, route)


def _route(method: str, path: str) -> Route:
    first_id = _ID.search(path)
    return Route(f"{method} {_ID.sub('#', path)}", int(first_id[0]) if first_id else 0)
