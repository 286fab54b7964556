"""Sending each post exactly once, although an answer can be lost to a crash or the network."""

import logging
from collections.abc import Iterable, Sequence
from http import HTTPStatus

import discord
from discord import ui

from wordslam.delivery import codes
from wordslam.delivery.limits.timeouts import in_time, list_in_time
from wordslam.delivery.posts.deleter import Deleter, Deletion
from wordslam.delivery.posts.outgoing import OutgoingMessage, SendId, shows
from wordslam.delivery.posts.sent_posts import PendingRequest, SentPosts
from wordslam.delivery.responses import message_id_of
from wordslam.screens.layout import NO_PINGS, digest
from wordslam.screens.posts import Life, Urgency
from wordslam.store.postings import Posting

log = logging.getLogger(__name__)

_HISTORY_SEARCHED = 500


class Sender:
    def __init__(
        self, channel: discord.PartialMessageable, sent: SentPosts, deleter: Deleter
    ) -> None:
        self._channel = channel
        self._sent = sent
        self._deleter = deleter
        self._not_found: set[str] = set()
        """Posts that were looked for in vain. The history may be hidden, or the message late."""
        self._other_ids: dict[str, SendId] = {}
        """For posts whose usual nonce belongs to a deleted message."""
        self.must_search = False
        """A message may have arrived without being recorded, so `search` comes before `send`."""

    async def answer(self, interaction: discord.Interaction, key: str, view: ui.LayoutView) -> None:
        """Send a post as the answer to a command."""
        await self._sent.load()
        shown = digest(view)
        view.children[0].id = self._sent.next_send_id(key).component_id
        self.must_search = True
        answer = await in_time(
            interaction.response.send_message(view=view, allowed_mentions=NO_PINGS)
        )
        message_id = await message_id_of(interaction, answer)
        self.must_search = False
        self._sent.note(key, Posting(message_id, shown, times=1, fleeting=False))
        await self._sent.save(key)

    async def search(self, unsent: Iterable[PendingRequest]) -> None:
        """Record those of these posts that are in the channel's recent history after all."""
        oldest_first = await self._recent_messages()
        for request in unsent:
            if message := next((m for m in oldest_first if self._holds(m, request)), None):
                await self._record(request, message, may_differ=True)
            else:
                self._not_found.add(request.post.key)
        self.must_search = False

    async def confirm(self, keys: Iterable[str]) -> None:
        """Record whether these posts arrived, whether or not they are still wanted."""
        recent = await self._recent_messages()
        for key in keys:
            posting = self._sent.get(key)._replace(digest="")
            if message := next(filter(self._sent.next_send_id(key).is_in, recent), None):
                posting = posting._replace(message_id=message.id, times=posting.times + 1)
            self._sent.note(key, posting)
            await self._sent.save(key)

    def pack(
        self, unsent: Sequence[PendingRequest], *, together: bool
    ) -> tuple[list[PendingRequest], OutgoingMessage]:
        """The next message and its posts. Announcements that ping nobody may go `together`."""
        first, *others = unsent
        outgoing, packed = OutgoingMessage(first.is_plain), [first]
        outgoing.add(first.post, self._send_id(first))
        for request in others if together and _can_share(first) else ():
            if not (_can_share(request) and outgoing.add(request.post, self._send_id(request))):
                break
            packed.append(request)
        return packed, outgoing

    async def send(self, packed: Sequence[PendingRequest], outgoing: OutgoingMessage) -> list[str]:
        """Gives the keys of the posts that are now out. The others need another message."""
        first, *others = packed
        await self._sent.begin_send(first.post)
        try:
            message = await outgoing.send(self._channel)
        except discord.NotFound as error:
            was_other_nonce = self._other_ids.pop(first.post.key, None) is not None
            if was_other_nonce or error.code == codes.UNKNOWN_CHANNEL:
                raise
            # An earlier try arrived and has been deleted, which makes its nonce unusable.
            self._other_ids[first.post.key] = self._send_id(first).with_other_nonce()
            return []
        except BaseException as error:
            # Even a 429 can end a series of tries whose first arrived.
            status = error.status if isinstance(error, discord.HTTPException) else None
            if status not in (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN):
                self.must_search = True
            raise
        # Under a nonce that it knows, Discord gives the earlier message, which may hold less.
        arrived = [first, *(other for other in others if self._send_id(other).is_in(message))]
        # The message has its first post's nonce. Were a crash to leave that post recorded and
        # another not, the other would be sent again under a nonce that Discord does not know.
        for request in reversed(arrived):
            await self._record(request, message, may_differ=request.post.key in self._not_found)
        return [request.post.key for request in arrived]

    async def _recent_messages(self) -> list[discord.Message]:
        """Those of bots from the last that was recorded on, oldest first."""
        after = discord.Object(self._sent.newest_id - 1)
        recent = self._channel.history(limit=_HISTORY_SEARCHED, after=after, oldest_first=False)
        try:
            history = await list_in_time(recent)
        except discord.Forbidden as error:
            log.info("The history of channel %d cannot be read: %s", self._channel.id, error)
            return []
        return [message for message in reversed(history) if message.author.bot]

    def _send_id(self, request: PendingRequest) -> SendId:
        key = request.post.key
        return self._other_ids.get(key) or self._sent.next_send_id(key)

    def _holds(self, message: discord.Message, request: PendingRequest) -> bool:
        if self._send_id(request).is_in(message):
            return True
        # A plain message may have no component to carry an id. Its text may have been sent before.
        is_new = request.is_plain and message.id > self._sent.newest_id
        return is_new and shows(message, request.post.draw())

    async def _record(
        self, request: PendingRequest, message: discord.Message, *, may_differ: bool
    ) -> None:
        """A message from an earlier try `may_differ` from the post, and is then due for an edit."""
        post, old = request.post, self._sent.get(request.post.key)
        differs = may_differ and post.life is not Life.ONCE and not shows(message, post.draw())
        shown, core = ("", None) if differs else (request.digest, request.core)
        is_plain = not message.flags.components_v2
        posting = Posting(message.id, shown, old.times + 1, post.life.is_fleeting, is_plain)
        self._sent.note(post.key, posting, core)
        self._not_found.discard(post.key)
        self._other_ids.pop(post.key, None)
        if old.message_id:
            self._deleter.delete(self._channel.id, old.message_id, Deletion(Urgency.TIDYING))
        await self._sent.save(post.key)


def _can_share(request: PendingRequest) -> bool:
    return request.post.life is Life.ONCE and not request.is_plain
