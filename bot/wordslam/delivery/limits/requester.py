"""Makes the requests that discord.py asks for: under our rate limiter, with a timeout and retries.

discord.py's own code for this can be neither paced nor timed from outside, and takes twice the
CPU time. In somebody else's bot it stays in charge, and only `reserve` is used.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from contextvars import ContextVar
from http import HTTPStatus
from typing import Any

import aiohttp
import discord
import orjson

from wordslam.delivery import codes
from wordslam.delivery.limits.answers import (
    SHORTEST_BAN_SECONDS,
    Blocked,
    is_ban,
    is_block,
    retry_after,
    stated_wait,
)
from wordslam.delivery.limits.private_edits import PrivateEdits
from wordslam.delivery.limits.rate_limiter import RateLimiter, Slot, clock, refuse_long_wait
from wordslam.delivery.limits.route_limits import LimitHeaders
from wordslam.delivery.limits.routes import Route
from wordslam.delivery.limits.timeouts import REQUEST_SECONDS, is_hurried
from wordslam.locks import Locks
from wordslam.private_api import Request
from wordslam.screens.posts import Urgency

log = logging.getLogger(__name__)

_RETRY_SECONDS: tuple[float, ...] = 1, 3, 5, 7
# The first response to an interaction counts only within three seconds.
_RESPONSE_RETRY_SECONDS = 0, 0.25, 0.5, 1
# A token's own limit never asks for more. The hidden one that a server shares does.
_SHORT_WAIT_SECONDS = 3
_LONGEST_BAN_SECONDS = 3600
_PASSING = {500, 502, 504, 524}
# On macOS and Windows, a connection that has been idle may turn out to have been reset.
_RESET = {54, 10054}
_DROPPED = (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError, Blocked)
_REMINDER_SECONDS = 60

_reserved: ContextVar[Slot | None] = ContextVar("reserved", default=None)


class _LongWait(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class Requester:
    def __init__(self, rate_limiter: RateLimiter) -> None:
        self.rate_limiter = rate_limiter
        self.private_edits = PrivateEdits()
        self.timeout = aiohttp.ClientTimeout(total=REQUEST_SECONDS)
        """For each try, without its wait for a slot."""
        self.on_answer: list[Callable[[aiohttp.ClientResponse | None], None]] = []
        """Told of each try, with None if it got no answer."""
        self._token_locks = Locks()
        self._banned_until = 0.0
        self._ban_seconds = 0.0
        self._next_reminder = 0.0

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
            # In somebody else's bot, this is the only news of a 429.
            if error.status == HTTPStatus.TOO_MANY_REQUESTS and slot.sent is None:
                self._hold_back(route, error.response.headers)
            raise
        finally:
            _reserved.reset(token)
            self.rate_limiter.release(slot)

    async def make(self, request: Request) -> Any:
        """Discord's answer. A refusal raises what it would in discord.py."""
        if request.webhook is None:
            return await self._keep_trying(request)
        while True:
            try:
                # An interaction has a limit of its own, and its requests keep their order.
                async with self._token_locks.of(request.webhook):
                    return await self._keep_trying(request)
            except _LongWait as wait:
                if is_hurried.get():
                    raise discord.RateLimited(wait.seconds) from None
                # Outside the lock, since a panel may need this token meanwhile.
                await asyncio.sleep(wait.seconds)

    async def _keep_trying(self, request: Request) -> Any:
        try_once = self._try_with_token if request.webhook else self._try_in_slot
        pauses = iter(_RESPONSE_RETRY_SECONDS if request.answers else _RETRY_SECONDS)
        is_repeat = False
        while True:
            try:
                return await try_once(request)
            except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                if is_repeat and getattr(error, "code", None) == codes.ALREADY_ANSWERED:
                    # An earlier try arrived, and only Discord's answer to it was lost.
                    return {"interaction": {"id": request.answers}}
                if not _is_worth_repeating(request, error) or (pause := next(pauses, None)) is None:
                    raise
                if (asked := retry_after(error)) is not None:
                    if request.webhook and asked > _SHORT_WAIT_SECONDS:
                        raise _LongWait(asked) from None
                    # Any other request waits in the rate limiter, which has been told.
                    pause = asked if request.webhook else 0
            is_repeat = True
            await asyncio.sleep(pause)

    async def _try_in_slot(self, request: Request) -> Any:
        route, limits = Route.of(request.method, request.path), None
        slot = await self._slot_for(route)
        slot.sent = clock()
        try:
            response, body = await self._send(request)
            if response.status == HTTPStatus.TOO_MANY_REQUESTS:
                self._hold_back(route, response.headers)
            else:
                limits = LimitHeaders.read(response.headers)
        finally:
            self.rate_limiter.release(slot, limits)
        return _outcome(response, body)

    async def _try_with_token(self, request: Request) -> Any:
        """The requests of interactions escape the global limit, but not a ban."""
        while (ban := self._banned_until - clock()) > 0:
            refuse_long_wait(ban)
            await asyncio.sleep(ban)
        response, body = await self._send(request)
        headers = response.headers
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            self._hold_back(None, headers)
            if headers.get("X-RateLimit-Scope") == "shared" and request.method == "PATCH":
                self.private_edits.note_limited()
        elif headers.get("X-RateLimit-Remaining") == "0" and (limits := LimitHeaders.read(headers)):
            # Waiting now, and not before the next request, lets that one show the latest state.
            await asyncio.sleep(limits.reset_after)
        return _outcome(response, body)

    async def _send(self, request: Request) -> tuple[aiohttp.ClientResponse, bytes]:
        answered = None
        try:
            response = await request.send(self.timeout)
            body = await response.read()
            answered = response
            return response, body
        finally:
            for listener in self.on_answer:
                listener(answered)

    async def _slot_for(self, route: Route) -> Slot:
        slot = _reserved.get()
        if slot is None or slot.route != route:
            return await self.rate_limiter.take(route, Urgency.NEWS)
        if slot.held_since is None:
            # The first try has used it up.
            return await self.rate_limiter.take(route, min(slot.urgency, Urgency.NEWS))
        return slot

    def _hold_back(self, route: Route | None, headers: Mapping[str, str]) -> None:
        """Honour a 429. A request of an interaction has no `route`, and waits by itself."""
        seconds, scope = stated_wait(headers) or 1, headers.get("X-RateLimit-Scope")
        if is_ban(headers):
            self._hold_everything(stated_wait(headers))
        elif scope == "global" or "X-RateLimit-Global" in headers:
            log.warning("Discord's global rate limit holds requests for %.0f s.", seconds)
            self.rate_limiter.hold(seconds)
        elif route:
            log.warning("Discord's rate limit holds %s for %.0f s.", route.name, seconds)
            self.rate_limiter.hold(seconds, route)
        elif scope == "shared" and self._next_reminder <= clock():
            self._next_reminder = clock() + _REMINDER_SECONDS
            log.warning(
                "Private panels are slow: a server has reached the limit that Discord puts "
                "on all of its private messages together."
            )

    def _hold_everything(self, seconds: float | None) -> None:
        """A ban that names no time is tried after a minute, and then ever less often."""
        now = clock()
        if self._banned_until <= now:
            goes_on = now < self._banned_until + self._ban_seconds
            guess = 2 * self._ban_seconds if goes_on else 0
            seconds = seconds or min(max(guess, SHORTEST_BAN_SECONDS), _LONGEST_BAN_SECONDS)
            self._ban_seconds = seconds
            log.warning("Discord has banned this address. All requests wait %.0f s.", seconds)
        if seconds:
            self._banned_until = max(self._banned_until, now + seconds)
            self.rate_limiter.hold(seconds)


def _is_worth_repeating(request: Request, error: Exception) -> bool:
    """Background work tries again by itself, but nothing else would answer a press."""
    if isinstance(error, discord.DiscordServerError):
        return error.status in _PASSING or bool(request.webhook)
    if isinstance(error, discord.HTTPException):
        return error.status == HTTPStatus.TOO_MANY_REQUESTS and not is_ban(error.response.headers)
    was_reset = isinstance(error, OSError) and error.errno in _RESET
    return was_reset or (bool(request.webhook) and isinstance(error, _DROPPED))


def _outcome(response: aiohttp.ClientResponse, body: bytes) -> Any:
    is_json = response.headers.get("Content-Type") == "application/json"
    answer = orjson.loads(body) if is_json and body else body.decode(errors="replace")
    if response.status < HTTPStatus.MULTIPLE_CHOICES:
        return answer
    if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        raise discord.DiscordServerError(response, answer)
    if response.status == HTTPStatus.FORBIDDEN:
        refusal = discord.Forbidden(response, answer)
        raise Blocked if is_block(refusal) else refusal
    if response.status == HTTPStatus.NOT_FOUND:
        raise discord.NotFound(response, answer)
    raise discord.HTTPException(response, answer)
