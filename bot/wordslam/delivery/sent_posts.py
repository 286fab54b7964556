"""What one game has posted in one channel, and what that leaves to do."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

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
    core_digest: str | None
    """For a board, the digest of what it shows apart from asides."""
    edits: int | None
    """The message to edit. Without one, the post needs a new message."""


class SentPosts:
    def __init__(self, db: Database, game_id: int, channel_id: int) -> None:
        self._db = db
        self._place = game_id, channel_id
        self._loaded = False
        self._sent: dict[str, Posting] = {}
        self._core_digests: dict[str, str] = {}
        self._drawn: dict[str, _Drawn] = {}
        self._drawn_bare: dict[str, _Drawn] = {}
        self._latest: deque[int] = deque(maxlen=_BURIED_UNDER)
        self.uneditable: set[int] = set()

    async def load(self) -> None:
        if not self._loaded:
            self._sent = await postings.load(self._db, *self._place) | self._sent
            self._loaded = True

    @property
    def keys(self) -> Collection[str]:
        return self._sent.keys()

    def get(self, key: str) -> Posting:
        return self._sent.get(key) or Posting(None, "", times=0, fleeting=False)

    def note(self, key: str, posting: Posting, core_digest: str | None = None) -> None:
        self._sent[key] = posting
        if core_digest:
            self._core_digests[key] = core_digest
        else:
            self._core_digests.pop(key, None)

    async def save(self, key: str) -> None:
        posting = self._sent[key]
        if key in self._core_digests:
            # A board changes with every overheard guess, and those write nothing.
            posting = posting._replace(digest="")
        await postings.save(self._db, *self._place, key, posting)

    def saw(self, message_id: int) -> None:
        self._latest.append(message_id)

    def lose(self, message_ids: Collection[int]) -> bool:
        """Somebody has deleted these. True if any was one of ours."""
        lost = [key for key, old in self._sent.items() if old.message_id in message_ids]
        for key in lost:
            self.note(key, self._sent[key]._replace(message_id=None, digest=""))
        return bool(lost)

    def is_buried(self, message_id: int | None) -> bool:
        full = len(self._latest) == _BURIED_UNDER
        return full and message_id is not None and min(self._latest) > message_id

    def pending(self, post: Post) -> PendingRequest | None:
        old = self._sent.get(post.key)
        if post.life is Life.ONCE:
            return None if old else PendingRequest(post, post.urgency, _ONCE, None, None)
        shown = self._digest(self._drawn, post.key, post.draw)
        buried = old and post.life.follows and self.is_buried(old.message_id)
        stands = old and not buried and old.message_id not in self.uneditable
        if old and stands and shown == old.digest:
            return None
        core_digest = shown if post.life.follows else None
        if core_digest and post.without_asides:
            core_digest = self._digest(self._drawn_bare, post.key, post.without_asides)
        urgency = (
            Urgency.ASIDE
            if core_digest and core_digest == self._core_digests.get(post.key)
            else post.urgency
        )
        if old and post.pings:
            # Whoever it calls has been called already.
            post = replace(post, pings=())
        return PendingRequest(
            post, urgency, shown, core_digest, old.message_id if old and stands else None
        )

    def retire(self, wanted: Collection[str]) -> Iterator[tuple[str, int, bool]]:
        """The key and id of each fleeting message no longer wanted, and if it was a board."""
        for key, old in self._sent.items():
            if old.fleeting and old.message_id and key not in wanted:
                self._sent[key] = old._replace(message_id=None, digest="")
                yield key, old.message_id, key in self._core_digests
        for key in self._drawn.keys() - wanted:
            for kept in (self._drawn, self._drawn_bare, self._core_digests):
                kept.pop(key, None)

    @staticmethod
    def _digest(drawn: dict[str, _Drawn], key: str, draw: Drawing) -> str:
        known = drawn.get(key)
        if not known or (known.drawing, known.language) != (draw, spoken()):
            drawn[key] = _Drawn(draw, spoken(), digest(draw()))
        return drawn[key].digest
