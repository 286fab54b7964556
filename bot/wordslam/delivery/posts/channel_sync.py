"""One game's public messages in one channel: send what is missing, edit what differs."""

import asyncio
from collections import Counter
from collections.abc import Callable, Coroutine, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter
from typing import Any, TypeAlias

import discord
from discord import ui
from msgspec.structs import replace

from wordslam.delivery import codes
from wordslam.delivery.limits import routes
from wordslam.delivery.limits.rate_limiter import clock
from wordslam.delivery.limits.requester import Requester
from wordslam.delivery.limits.routes import Route
from wordslam.delivery.limits.timeouts import in_time
from wordslam.delivery.overlaps import Writes
from wordslam.delivery.posts import refusals
from wordslam.delivery.posts.deleter import Deleter, Deletion
from wordslam.delivery.posts.plain_message import flatten
from wordslam.delivery.posts.refusals import RefusedPictures
from wordslam.delivery.posts.sender import Sender
from wordslam.delivery.posts.sent_posts import PendingRequest, SentPosts
from wordslam.screens.layout import NO_PINGS, illustrate
from wordslam.screens.posts import Life, Post, Urgency
from wordslam.store.database import Database
from wordslam.store.postings import Posting

_Posts: TypeAlias = Callable[[], Iterable[Post]]
_Edit: TypeAlias = Callable[..., Coroutine[Any, Any, object]]
# An upload is slow, and with this many requests waiting a result is late enough without one.
_MOST_WAITING_FOR_PICTURES = 30


class ThreadArchived(Exception):
    """A message of a finished game has to be edited, and its thread must be reopened for that."""


@dataclass
class _Pass:
    """One pass over the posts, by key. Each is dealt with once; a later change brings another."""

    game_over: bool = False
    done: set[str] = field(default_factory=set)
    without_picture: set[str] = field(default_factory=set)
    as_fallback: set[str] = field(default_factory=set)
    one_post_a_message: bool = False
    picture_refusal: int | None = None
    """The code with which the last message, which had a picture, was refused."""


class ChannelSync:
    def __init__(
        self,
        db: Database,
        game_id: int,
        channel: discord.PartialMessageable,
        requester: Requester,
        deleter: Deleter,
        refused_pictures: RefusedPictures,
    ) -> None:
        self._channel = channel
        self._requester = requester
        self._deleter = deleter
        self._refused_pictures = refused_pictures
        self._waiting_since: dict[Urgency, float] = {}
        self._pressed: Counter[int] = Counter()
        self._edits = Writes()
        self._posts_during_edit: _Posts | None = None
        self._overtaking: asyncio.Task[None] | None = None
        self.sent = SentPosts(db, game_id, channel.id)
        self._sender = Sender(channel, self.sent, deleter)

    def mark_restarted(self) -> None:
        """The last run may have sent a message that it did not live to record."""
        self._sender.must_search = True

    def mark_aside(self) -> None:
        """An aside has come up. Its wait is counted from now."""
        self._waiting_since.setdefault(Urgency.ASIDE, clock())

    async def answer(self, interaction: discord.Interaction, key: str, view: ui.LayoutView) -> None:
        """Send a post as the answer to a command."""
        await self._sender.answer(interaction, key, view)

    async def show(self, posts: _Posts, *, paused: bool = False, game_over: bool = False) -> None:
        """Return once everything is out, or raise `Outdated` if the posts change meanwhile."""
        await self.sent.load()
        if self._sender.must_search and (unconfirmed := self.sent.unconfirmed):
            await self._sender.confirm(unconfirmed)
        this_pass = _Pass(game_over)
        while pending := self._pending(posts(), this_pass):
            if self._sender.must_search and (unsent := _unsent(pending)):
                await self._sender.search(unsent)
                continue
            urgency, route = _most_urgent(pending).urgency, self._next_route(pending)
            since = self._waiting_since[urgency]
            async with self._requester.reserve(route, urgency, since) as waited:
                if waited:
                    pending = self._pending(posts(), this_pass)
                if pending and self._next_route(pending) == route:
                    self._posts_during_edit = posts if route.name == routes.EDIT else None
                    try:
                        await self._make_request(pending, this_pass)
                    finally:
                        await self._end_overtaking()
            if this_pass.done.issuperset(request.post.key for request in pending):
                break
        # Posts that come up from here on are new, so no earlier try can have sent them.
        self._sender.must_search = False
        if paused:
            await self.sent.save_for_pause()

    def hurry(self) -> None:
        """The posts have changed. A result among them overtakes an edit that is under way."""
        if self._posts_during_edit and not self._overtaking:
            self._overtaking = asyncio.create_task(self._send_result(self._posts_during_edit))

    @contextmanager
    def pressed(self, message_id: int) -> Iterator[None]:
        """Leave this message to the answer to a press on it, which no rate limit counts."""
        self._pressed[message_id] += 1
        try:
            yield
        finally:
            self._pressed -= Counter([message_id])

    async def redraw_in_answer(
        self, interaction: discord.Interaction, message_id: int, posts: Iterable[Post]
    ) -> None:
        post = next((p for p in posts if self.sent.get(p.key).message_id == message_id), None)
        if post and (request := self.sent.pending(post)) and request.edits:
            try:
                await self._edit_with(interaction.response.edit_message, request)
            except discord.HTTPException as error:
                if not refusals.is_about_content(error):
                    raise
                refusals.report(error, self._channel.id, [post.key])

    async def _send_result(self, posts: _Posts) -> None:
        this_pass = _Pass()
        requests = (self.sent.pending(self._acceptable(post, this_pass)) for post in posts())
        unsent = _unsent(filter(None, requests))
        if unsent and unsent[0].urgency is Urgency.RESULT and not self._sender.must_search:
            async with self._requester.reserve(self._next_route(unsent), Urgency.RESULT, clock()):
                await self._make_request(unsent, this_pass)

    async def _end_overtaking(self) -> None:
        overtaking, self._overtaking, self._posts_during_edit = self._overtaking, None, None
        if overtaking:
            if (task := asyncio.current_task()) and task.cancelling():
                overtaking.cancel()
            await overtaking

    def _pending(self, posts: Iterable[Post], this_pass: _Pass) -> list[PendingRequest]:
        wanted = {post.key: post for post in posts}
        for key, message_id, followed_chat in self.sent.retire(wanted):
            urgency = Urgency.TIDYING if followed_chat else Urgency.NEWS
            deletion = Deletion(urgency, then=partial(self.sent.save, key))
            self._deleter.delete(self._channel.id, message_id, deletion)
        open_posts = (post for key, post in wanted.items() if key not in this_pass.done)
        requests = (self.sent.pending(self._acceptable(post, this_pass)) for post in open_posts)
        pending = [each for each in requests if each and each.edits not in self._pressed]
        if this_pass.game_over:
            # Whoever clears a channel after its game wants nothing back.
            pending = [each for each in pending if not self.sent.is_deleted(each.post.key)]
        if self._requester.rate_limiter.waiting:
            pending = [each for each in pending if each.post.life is not Life.TIDIED]
        # An aside may have come up during this pass's last request. Its wait must not restart.
        if pending or not this_pass.done:
            since = self._waiting_since
            self._waiting_since = {r.urgency: since.get(r.urgency, clock()) for r in pending}
        return pending

    def _acceptable(self, post: Post, this_pass: _Pass) -> Post:
        """The post without whatever Discord has refused, or there is no time for."""
        if post.key in this_pass.as_fallback:
            return (
                replace(post, draw=post.fallback, picture=None) if post.fallback else post.as_text()
            )
        if post.picture and (
            post.key in this_pass.without_picture
            or self._channel in self._refused_pictures
            or self._requester.rate_limiter.waiting > _MOST_WAITING_FOR_PICTURES
        ):
            return post.as_text()
        return post

    def _next_route(self, pending: list[PendingRequest]) -> Route:
        name = routes.EDIT if _most_urgent(pending).edits else routes.SEND
        return Route(name, self._channel.id)

    async def _make_request(self, pending: list[PendingRequest], this_pass: _Pass) -> None:
        """An edit may go out of order, but new messages keep theirs."""
        first, outgoing = _most_urgent(pending), None
        taken = [first]
        if not first.edits:
            # Posts share a message only to save requests, so only where those are limited.
            together = self._requester.rate_limiter.is_limited and not this_pass.one_post_a_message
            taken, outgoing = self._sender.pack(_unsent(pending), together=together)
        left = {request.urgency for request in pending if request not in taken}
        self._waiting_since = {u: since for u, since in self._waiting_since.items() if u in left}
        picture_refusal, this_pass.picture_refusal = this_pass.picture_refusal, None
        try:
            if outgoing:
                keys = await self._sender.send(taken, outgoing)
            else:
                await self._edit(first, this_pass)
                keys = [first.post.key]
        except discord.HTTPException as error:
            await self._refused(error, taken, this_pass)
            return
        if picture_refusal is not None and this_pass.without_picture.intersection(keys):
            self._refused_pictures.add(self._channel, picture_refusal)
        this_pass.done.update(key for key in keys if self.sent.get(key).digest)

    async def _refused(
        self, error: discord.HTTPException, taken: list[PendingRequest], this_pass: _Pass
    ) -> None:
        """Try with less, and in the end give up, so that the messages after it are not held up."""
        pictured = {each.post.key for each in taken if each.post.picture}
        blames_picture = pictured and refusals.may_be_about_picture(error)
        if not (blames_picture or refusals.is_about_content(error)):
            raise error
        refusals.report(error, self._channel.id, [request.post.key for request in taken])
        post = taken[0].post
        if blames_picture:
            this_pass.without_picture |= pictured
            this_pass.picture_refusal = error.code
        elif len(taken) > 1:
            this_pass.one_post_a_message = True
        elif post.key not in this_pass.as_fallback and (post.fallback or post.picture):
            this_pass.as_fallback.add(post.key)
        else:
            this_pass.done.add(post.key)
            if post.life is Life.ONCE:
                self.sent.note(post.key, Posting(None, "", times=1, fleeting=False))
                await self.sent.save(post.key)

    async def _edit(self, request: PendingRequest, this_pass: _Pass) -> None:
        assert request.edits is not None
        try:
            await self._edit_with(self._channel.get_partial_message(request.edits).edit, request)
        except discord.HTTPException as error:
            if error.code == codes.UNKNOWN_MESSAGE:
                self.sent.lose([request.edits])
            elif error.code != codes.THREAD_ARCHIVED:
                raise
            elif this_pass.game_over and request.post.life is Life.EDITED:
                raise ThreadArchived from error
            else:
                self.sent.uneditable.add(request.edits)

    async def _edit_with(self, edit: _Edit, request: PendingRequest) -> None:
        screen = request.post.draw()
        fields: dict[str, object] = {"view": screen}
        if picture := request.post.picture:
            fields["attachments"] = [illustrate(screen, picture())]
        elif request.is_plain:
            fields["content"], fields["view"] = flatten(screen)
        with self._edits.track() as write:
            await self.sent.begin_edit(request.post)
            await in_time(edit(**fields, allowed_mentions=NO_PINGS))
        # Answers to presses can overlap other edits. Then nobody knows which landed last.
        if not write.overlapped:
            await self.sent.finish_edit(request)


def _most_urgent(pending: Iterable[PendingRequest]) -> PendingRequest:
    return min(pending, key=attrgetter("urgency"))


def _unsent(pending: Iterable[PendingRequest]) -> list[PendingRequest]:
    return [request for request in pending if not request.edits]
