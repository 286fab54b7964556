"""One game's public messages in one channel: send what is missing, edit what differs."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial

import discord
from discord import ui

from wordslam.delivery import codes, http_hooks
from wordslam.delivery.deleter import Deleter, Deletion
from wordslam.delivery.http_hooks import HttpHooks
from wordslam.delivery.outgoing import OutgoingMessage, PostingId, marks
from wordslam.delivery.rate_limiter import clock
from wordslam.delivery.sent_posts import PendingRequest, SentPosts
from wordslam.screens.layout import digest
from wordslam.screens.posts import Life, Post, Urgency
from wordslam.store.database import Database
from wordslam.store.postings import Posting

log = logging.getLogger(__name__)

_LOOK_BACK = 50


@dataclass
class _Visit:
    """One pass over the posts. Each is dealt with once; a later change brings another pass."""

    done: set[str] = field(default_factory=set)
    refused: set[str] = field(default_factory=set)
    singly: bool = False


class ChannelSync:
    def __init__(
        self,
        db: Database,
        game_id: int,
        channel: discord.PartialMessageable,
        hooks: HttpHooks,
        deleter: Deleter,
    ) -> None:
        self._game_id = game_id
        self._channel = channel
        self._hooks = hooks
        self._deleter = deleter
        self._since: dict[Urgency, float] = {}
        self._pressed: Counter[int] = Counter()
        self._redraws_begun = self._redraws_ended = 0
        self._found: dict[int, int] = {}
        self._retrying = False
        self.sent = SentPosts(db, game_id, channel.id)
        self.unsure = False
        """A send may have arrived unrecorded, because of a crash or a broken connection."""

    def mark_aside(self) -> None:
        """An aside has come up. Its wait is counted from now."""
        self._since.setdefault(Urgency.ASIDE, clock())

    async def answer(self, interaction: discord.Interaction, key: str, view: ui.LayoutView) -> None:
        """Send a post as the answer to a command."""
        shown = digest(view)
        view.children[0].id = self._posting_id(key).mark
        self.unsure = True
        answer = await interaction.response.send_message(view=view)
        self.unsure = False
        self.sent.note(key, Posting(answer.message_id, shown, times=1, fleeting=False))
        await self.sent.save(key)

    async def show(self, posts: Callable[[], Iterable[Post]]) -> None:
        """Return once everything is out, or raise `Outdated` if the posts change meanwhile."""
        await self.sent.load()
        visit = _Visit()
        sends, edits = http_hooks.messages(self._channel.id)
        while all_pending := self._all_pending(posts(), visit):
            if self.unsure and not all(pending.edits for pending in all_pending):
                await self._look_back()
                continue
            urgency = min(pending.urgency for pending in all_pending)
            route = edits if min(all_pending, key=lambda pending: pending.urgency).edits else sends
            async with self._hooks.reserve(route, urgency, self._since[urgency]) as waited:
                if not waited or (all_pending := self._all_pending(posts(), visit)):
                    await self._do_next(all_pending, visit)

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
        if post and (pending := self.sent.pending(post)) and pending.edits:
            try:
                await self._redraw(
                    pending, interaction.response.edit_message(view=pending.post.draw())
                )
            except discord.HTTPException as error:
                if not _is_refusal(error):
                    raise

    def _all_pending(self, posts: Iterable[Post], visit: _Visit) -> list[PendingRequest]:
        wanted = {post.key: post for post in posts}
        for key, message_id, was_board in self.sent.retire(wanted):
            urgency = Urgency.TIDYING if was_board else Urgency.NEWS
            deletions = Deletion(urgency, then=partial(self.sent.save, key))
            self._deleter.delete(self._channel.id, message_id, deletions)
        for key in visit.refused & wanted.keys():
            post = wanted[key]
            wanted[key] = replace(post, draw=post.fallback or post.draw, picture=None)
        found = (self.sent.pending(post) for key, post in wanted.items() if key not in visit.done)
        all_pending = [
            pending for pending in found if pending and pending.edits not in self._pressed
        ]
        if all_pending or not visit.done:
            self._since = {c.urgency: self._since.get(c.urgency, clock()) for c in all_pending}
        return all_pending

    async def _do_next(self, all_pending: list[PendingRequest], visit: _Visit) -> None:
        """Make one request. An edit may go out of order, but new messages keep their order."""
        pending = min(all_pending, key=lambda pending: pending.urgency)
        if pending.edits:
            taken, request = [pending], self._edit(pending, pending.edits)
        else:
            taken, outgoing = self._pack([c for c in all_pending if not c.edits], visit)
            request = self._send(taken, outgoing)
        self._since = {c.urgency: self._since[c.urgency] for c in all_pending if c not in taken}
        try:
            await request
        except discord.HTTPException as error:
            pictured = any(pending.post.picture for pending in taken)
            if not (_is_refusal(error) or (pictured and error.code == codes.MISSING_PERMISSIONS)):
                raise
            log.warning("Discord refused a message in %d (code %d)", self._channel.id, error.code)
            await self._fall_back(taken, visit)
        else:
            visit.done.update(c.post.key for c in taken if self.sent.get(c.post.key).digest)

    async def _fall_back(self, refused: list[PendingRequest], visit: _Visit) -> None:
        """A message that Discord will never take must not hold up those after it."""
        post = refused[0].post
        if len(refused) > 1:
            visit.singly = True
        elif post.key not in visit.refused and (post.fallback or post.picture):
            visit.refused.add(post.key)
        else:
            visit.done.add(post.key)
            if post.life is Life.ONCE:
                self.sent.note(post.key, Posting(None, "", times=1, fleeting=False))
                await self.sent.save(post.key)

    async def _edit(self, pending: PendingRequest, message_id: int) -> None:
        try:
            message = self._channel.get_partial_message(message_id)
            await self._redraw(pending, message.edit(view=pending.post.draw()))
        except discord.HTTPException as error:
            if error.code == codes.UNKNOWN_MESSAGE:
                self.sent.lose([message_id])
            elif error.code == codes.THREAD_ARCHIVED:
                self.sent.uneditable.add(message_id)
            else:
                raise

    async def _redraw(self, pending: PendingRequest, request: Awaitable[object]) -> None:
        post, sent = pending.post, self.sent
        alone = self._redraws_begun == self._redraws_ended
        number = self._redraws_begun = self._redraws_begun + 1
        sent.note(post.key, sent.get(post.key)._replace(digest=""))
        try:
            await request
        finally:
            self._redraws_ended += 1
        # Of two redraws that overlap, nobody knows which landed last.
        if alone and number == self._redraws_begun:
            sent.note(
                post.key, sent.get(post.key)._replace(digest=pending.digest), pending.core_digest
            )
            if not post.life.follows:
                await sent.save(post.key)

    def _pack(
        self, all_pending: list[PendingRequest], visit: _Visit
    ) -> tuple[list[PendingRequest], OutgoingMessage]:
        """Where requests are rationed, announcements that are due together share a message."""
        outgoing, taken = OutgoingMessage(), list[PendingRequest]()
        shares = self._hooks.rate_limiter.is_limited and not visit.singly
        for pending in all_pending:
            posting_id = self._posting_id(pending.post.key)
            alone = (
                not shares or pending.post.life is not Life.ONCE or posting_id.mark in self._found
            )
            if (taken and alone) or not outgoing.add(pending.post, pending.post.draw(), posting_id):
                break
            taken.append(pending)
            if alone:
                break
        return taken, outgoing

    async def _send(self, all_pending: list[PendingRequest], outgoing: OutgoingMessage) -> None:
        first = self._posting_id(all_pending[0].post.key).mark
        # An earlier try that did arrive shows an earlier state, so it is due for an edit.
        current = first not in self._found and not self._retrying
        if first not in self._found:
            try:
                message = await outgoing.send(self._channel)
            except BaseException as error:
                if not (isinstance(error, discord.HTTPException) and error.status < 500):
                    self.unsure = True
                raise
            # Under a nonce that it knows, Discord gives the earlier message, which may hold less.
            self._found |= marks(message) | {first: message.id}
            self._retrying = False
        arrived = [
            pending
            for pending in all_pending
            if self._posting_id(pending.post.key).mark in self._found
        ]
        for pending in arrived:
            post, old = pending.post, self.sent.get(pending.post.key)
            message_id = self._found.pop(self._posting_id(post.key).mark)
            shown = pending.digest if current else ""
            posting = Posting(message_id, shown, old.times + 1, post.life.is_fleeting)
            self.sent.note(post.key, posting, pending.core_digest if shown else None)
            if old.message_id:
                self._deleter.delete(self._channel.id, old.message_id, Deletion(Urgency.TIDYING))
        # The first one last: as long as it is unsaved, its nonce covers them all.
        for pending in reversed(arrived):
            await self.sent.save(pending.post.key)

    def _posting_id(self, key: str) -> PostingId:
        return PostingId.of(self._game_id, self._channel.id, key, self.sent.get(key).times + 1)

    async def _look_back(self) -> None:
        self._found = {}
        with suppress(discord.Forbidden):
            async for message in self._channel.history(limit=_LOOK_BACK):
                if message.author.bot:
                    self._found |= marks(message)
        self.unsure, self._retrying = False, True


def _is_refusal(error: discord.HTTPException) -> bool:
    return error.code in codes.BLOCKED_BY_AUTOMOD or error.status == 400
