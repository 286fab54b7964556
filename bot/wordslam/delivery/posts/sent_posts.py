"""What one game has posted in one channel, and what that leaves to do."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from discord.utils import snowflake_time
from msgspec.structs import replace

from wordslam.delivery.posts.outgoing import SendId
from wordslam.screens.languages import spoken
from wordslam.screens.layout import digest
from wordslam.screens.posts import Drawing, Life, Post, Urgency
from wordslam.store import postings
from wordslam.store.database import Database
from wordslam.store.postings import Posting

# About what a phone shows above its keyboard.
_BURIED_UNDER = 4
# What is never edited needs no digest to tell it from another.
_ONCE = "once"
_UNCONFIRMED = "unconfirmed"
_NEVER_SENT = Posting(None, "", times=0, fleeting=False)


class _Drawn(NamedTuple):
    drawing: Drawing
    language: str
    digest: str


@dataclass(eq=False)
class PendingRequest:
    """A post that needs a request."""

    post: Post
    urgency: Urgency
    digest: str
    core: Drawing | None
    """For a post that follows the chat, what it shows apart from asides."""
    edits: int | None
    """The message to edit. Without one, the post needs a new message."""
    is_plain: bool
    """Whether its message is ordinary text. A post stays in the form that it was first sent in."""


class SentPosts:
    """A blank digest means that it is not known what a message shows, so it is due for an edit.

    A post that follows the chat changes with every card and guess. So that those write nothing,
    its digest is stored only while the game is paused.
    """

    def __init__(self, db: Database, game_id: int, channel_id: int) -> None:
        self._db = db
        self._place = game_id, channel_id
        self._loaded = False
        self._restored_at: float | None = None
        self._sent: dict[str, Posting] = {}
        self._stored_digests: dict[str, str] = {}
        self._cores: dict[str, Drawing] = {}
        self._drawn: dict[str, _Drawn] = {}
        self._changes = count()
        self._latest_chat: deque[int] = deque(maxlen=_BURIED_UNDER)
        self._newest = 0
        self.uneditable: set[int] = set()
        self.is_catching_up = False
        """The game has changed for all to see, and not all that follows from it is posted yet."""

    async def load(self) -> None:
        if not self._loaded:
            self._restored_at = await postings.last_restore(self._db)
            stored = await postings.load(self._db, *self._place)
            self._sent = stored | self._sent
            self._stored_digests = {key: posting.digest for key, posting in stored.items()}
            self._loaded = True

    @property
    def keys(self) -> Collection[str]:
        return self._sent.keys()

    @property
    def newest_id(self) -> int:
        """That of the newest message, or else the game's, which Discord gave out before any."""
        return max([self._place[0], *(posting.message_id or 0 for posting in self._sent.values())])

    def get(self, key: str) -> Posting:
        return self._sent.get(key, _NEVER_SENT)

    def next_send_id(self, key: str) -> SendId:
        names = *self._place, key, self.get(key).times + 1
        # A restored game uses keys again that it had used after its backup, for other posts.
        return SendId.of(*names, self._restored_at) if self._restored_at else SendId.of(*names)

    def note(self, key: str, posting: Posting, core: Drawing | None = None) -> None:
        self._sent[key] = posting
        if core:
            self._cores[key] = core
        else:
            self._cores.pop(key, None)

    async def save(self, key: str) -> None:
        await self._store(key, "" if key in self._cores else self._sent[key].digest)

    async def save_for_pause(self) -> None:
        """Let a restart know what following posts show, apart from the asides that it loses."""
        for key, core in list(self._cores.items()):
            if self._cores.get(key) is core and not self._stored_digests.get(key):
                await self._store(key, digest(core()))

    @property
    def unconfirmed(self) -> list[str]:
        """The notices whose sending was begun, and is not known to have ended."""
        return [key for key, old in self._sent.items() if old.digest == _UNCONFIRMED]

    async def begin_send(self, post: Post) -> None:
        """A notice may stop applying before a lost message is looked for, and must still go."""
        if post.life is Life.FLEETING and not post.pings:
            self.note(post.key, self.get(post.key)._replace(digest=_UNCONFIRMED, fleeting=True))
            await self.save(post.key)

    async def begin_edit(self, post: Post) -> None:
        self.note(post.key, self.get(post.key)._replace(digest=""))
        if post.life.follows and self._stored_digests.get(post.key):
            await self.save(post.key)

    async def finish_edit(self, edit: PendingRequest) -> None:
        key = edit.post.key
        self.note(key, self.get(key)._replace(digest=edit.digest), edit.core)
        if not edit.post.life.follows:
            await self.save(key)

    def saw(self, message_id: int) -> None:
        """Somebody has written in the channel."""
        self._latest_chat.append(message_id)

    def lose(self, message_ids: Collection[int]) -> bool:
        """Somebody has deleted these. True if any was one of ours."""
        lost = [key for key, old in self._sent.items() if old.message_id in message_ids]
        for key in lost:
            self.note(key, self._sent[key]._replace(message_id=None, digest=""))
        return bool(lost)

    def is_deleted(self, key: str) -> bool:
        posting = self.get(key)
        return posting.times > 0 and posting.message_id is None

    def is_buried(self, message_id: int | None) -> bool:
        if message_id is None:
            return False
        if self._restored_at and snowflake_time(message_id).timestamp() < self._restored_at:
            # Below it is all that was played after the backup.
            return True
        return len(self._latest_chat) == _BURIED_UNDER and min(self._latest_chat) > message_id

    def note_all_out(self) -> bool:
        """All that was due has been posted. True if that may matter to the channel's panels."""
        staying = (old.message_id or 0 for old in self._sent.values() if not old.fleeting)
        before, self._newest = self._newest, max(staying, default=0)
        caught_up, self.is_catching_up = self.is_catching_up, False
        return caught_up or self._newest > before

    def has_post_after(self, message_id: int) -> bool:
        return self._newest > message_id

    def pending(self, post: Post) -> PendingRequest | None:
        old = self._sent.get(post.key)
        is_plain = old.is_plain if old else bool(post.pings)
        if post.life is Life.TIDIED and not (old and self._can_edit(old)):
            post = replace(post, life=Life.ONCE)
        if post.life is Life.ONCE:
            return None if old else PendingRequest(post, post.urgency, _ONCE, None, None, is_plain)
        wanted = self._digest(post)
        message_id = old.message_id if old else None
        if message_id in self.uneditable or (post.life.follows and self.is_buried(message_id)):
            message_id = None
        elif old and old.digest == wanted:
            return None
        core = (post.without_asides or post.draw) if post.life.follows else None
        only_asides = core and core == self._cores.get(post.key)
        urgency = Urgency.ASIDE if only_asides else post.urgency
        if post.life is Life.TIDIED:
            urgency = Urgency.TIDYING
        if old and post.pings:
            # Whoever it calls has been called already.
            post = replace(post, pings=())
        return PendingRequest(post, urgency, wanted, core, message_id, is_plain)

    def retire(self, wanted: Collection[str]) -> Iterator[tuple[str, int, bool]]:
        """The key and id of each fleeting message no longer wanted, and if it followed the chat."""
        for key, old in self._sent.items():
            if old.fleeting and old.message_id and key not in wanted:
                self._sent[key] = old._replace(message_id=None, digest="")
                yield key, old.message_id, key in self._cores
        for key in self._drawn.keys() - wanted:
            for kept in (self._drawn, self._cores):
                kept.pop(key, None)

    def _can_edit(self, old: Posting) -> bool:
        """What was sent as `ONCE` may share its message with other posts."""
        return (
            bool(old.message_id) and old.message_id not in self.uneditable and old.digest != _ONCE
        )

    async def _store(self, key: str, stored_digest: str) -> None:
        self._stored_digests[key] = stored_digest
        posting = self._sent[key]._replace(digest=stored_digest)
        await postings.save(self._db, *self._place, key, posting)

    def _digest(self, post: Post) -> str:
        """Draws only what differs from the last drawing under its key."""
        # A message is not edited only because its picture has become possible, or impossible.
        known, draw = self._drawn.get(post.key), post.without_picture or post.draw
        if known and (known.drawing, known.language) == (draw, spoken()):
            return known.digest
        # The first is compared with what was stored before a restart, so it must be a real one.
        new = f"#{next(self._changes)}" if known and post.shows_every_change else digest(draw())
        self._drawn[post.key] = _Drawn(draw, spoken(), new)
        return new
