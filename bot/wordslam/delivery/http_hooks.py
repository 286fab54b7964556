"""Puts every request of discord.py's through the rate limiter, retries included."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from types import SimpleNamespace

import aiohttp

from wordslam.delivery.rate_limiter import Lane, RateLimiter, Slot, Window, clock
from wordslam.private_api import api_base
from wordslam.screens.posts import Urgency

_MESSAGES = ("POST /channels/#/messages", "PATCH /channels/#/messages/#")
_DELETIONS = ("POST /channels/#/messages/bulk-delete", "DELETE /channels/#/messages/#")
# These escape the global limit, and discord.py paces them well.
_EXEMPT = ("/interactions/", "/webhooks/")
_ID = re.compile(r"\d+")

_reserved: ContextVar[Slot | None] = ContextVar("reserved", default=None)


def messages(channel: int) -> Lane:
    return Lane("messages", channel)


def deletions(channel: int) -> Lane:
    return Lane("deletions", channel)


class HttpHooks:
    def __init__(self, rate_limiter: RateLimiter) -> None:
        self.rate_limiter = rate_limiter

    def attach(self, trace: aiohttp.TraceConfig) -> None:
        """`trace` is the client's `http_trace`. It takes no more hooks once the client logs in."""
        trace.on_request_start.append(self._starting)
        trace.on_request_end.append(self._answered)
        trace.on_request_exception.append(self._failed)

    @asynccontextmanager
    async def reserve(self, lane: Lane, urgency: Urgency, since: float) -> AsyncIterator[bool]:
        """Take a slot first, so that the request can be made from the latest state.

        Gives whether that meant waiting. Raises `Outdated` if the lane is, meanwhile.
        """
        slot = await self.rate_limiter.take(lane, urgency, since, reserved=True)
        token = _reserved.set(slot)
        try:
            yield slot.waited
        finally:
            _reserved.reset(token)
            self.rate_limiter.end(slot)

    async def _starting(
        self, _: object, call: SimpleNamespace, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if (lane := _lane(request.method, str(request.url.with_query(None)))) is None:
            return
        slot = _reserved.get()
        if slot is None or slot.lane != lane:
            slot = await self.rate_limiter.take(lane, Urgency.NEWS)
        elif slot.counts_until is None:
            slot = await self.rate_limiter.take(lane, min(slot.urgency, Urgency.NEWS))
        call.slot, slot.sent = slot, clock()

    async def _answered(
        self, _: object, call: SimpleNamespace, request: aiohttp.TraceRequestEndParams
    ) -> None:
        if slot := getattr(call, "slot", None):
            headers = request.response.headers
            if "X-RateLimit-Global" in headers:
                self.rate_limiter.bar(float(headers.get("Retry-After", 1)))
            self.rate_limiter.end(slot, Window.read(headers))

    async def _failed(self, _: object, call: SimpleNamespace, request: object) -> None:
        if slot := getattr(call, "slot", None):
            self.rate_limiter.end(slot)


def _lane(method: str, url: str) -> Lane | None:
    path = url.removeprefix(api_base())
    if path == url or path.startswith(_EXEMPT):
        return None
    route, major = f"{method} {_ID.sub('#', path)}", _ID.search(path)
    channel = int(major[0]) if major else 0
    if route in _MESSAGES:
        return messages(channel)
    return deletions(channel) if route in _DELETIONS else Lane(route, channel)
