"""One game's public messages in one channel: send what is missing, edit what differs."""

import hashlib
import logging
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

import discord
from discord import ui

from wordslam.delivery import codes
from wordslam.screens.layout import digest, illustrate
from wordslam.screens.posts import Life, Post
from wordslam.store import postings
from wordslam.store.database import Database
from wordslam.store.postings import Posting

log = logging.getLogger(__name__)

# About what a phone shows above its keyboard.
_BURIED_UNDER = 4
_LOOK_BACK = 30


class Noticeboard:
    def __init__(self, db: Database, game_id: int, channel: discord.PartialMessageable) -> None:
        self._db = db
        self._game_id = game_id
        self._channel = channel
        self._sent: dict[str, Posting] | None = None
        self._latest: deque[int] = deque(maxlen=_BURIED_UNDER)
        self.unsure = False
        """A send may have arrived unrecorded, because of a crash or a broken connection."""

    def saw(self, message_id: int) -> None:
        self._latest.append(message_id)

    def is_buried(self, message_id: int | None) -> bool:
        full = len(self._latest) == _BURIED_UNDER
        return full and message_id is not None and min(self._latest) > message_id

    async def adopt(self, key: str, message_id: int | None, view: ui.LayoutView) -> None:
        """Take over a message that was sent as the answer to a command."""
        await self._record(key, Posting(message_id, digest(view), times=1, fleeting=False))

    async def show(self, posts: Iterable[Post], *, pictures: bool) -> None:
        sent = await self._load()
        wanted = {post.key: post for post in posts}
        for key, old in list(sent.items()):
            if old.fleeting and old.message_id and key not in wanted:
                await self._delete(old.message_id)
                await self._record(key, old._replace(message_id=None, digest=""))
        for key, post in wanted.items():
            if key not in sent or post.life is not Life.ONCE:
                await self._put_somehow(post if pictures else replace(post, picture=None))

    async def _put_somehow(self, post: Post) -> None:
        """A message that Discord will never take must not hold up those after it."""
        for draw in filter(None, (post.draw, post.fallback)):
            try:
                await self._put(post, draw)
                return
            except discord.HTTPException as error:
                if error.code not in codes.BLOCKED_BY_AUTOMOD and error.status != 400:
                    raise
                log.warning(
                    "Discord refused a message in %d (code %d)", self._channel.id, error.code
                )
        if post.life is Life.ONCE:
            await self._record(post.key, Posting(None, "", times=1, fleeting=False))

    async def _put(self, post: Post, draw: Callable[[], ui.LayoutView]) -> None:
        old = (await self._load()).get(post.key)
        if old is None or (post.life.follows and self.is_buried(old.message_id)):
            old = await self._send(post, draw(), old)
        if post.life is Life.ONCE:
            return
        view = draw()
        if (shown := digest(view)) == old.digest:
            return
        if old.message_id and await self._edit(old.message_id, view):
            # A board changes with every overheard guess, and those write nothing.
            keep = not post.life.follows
            await self._record(post.key, old._replace(digest=shown), save=keep)
        else:
            await self._send(post, view, old)

    async def _edit(self, message_id: int, view: ui.LayoutView) -> bool:
        """False if only a new message will do."""
        try:
            await self._channel.get_partial_message(message_id).edit(view=view)
        except discord.HTTPException as error:
            if error.code in (codes.UNKNOWN_MESSAGE, codes.THREAD_ARCHIVED, codes.TOO_OLD_TO_EDIT):
                return False
            raise
        return True

    async def _send(self, post: Post, view: ui.LayoutView, old: Posting | None) -> Posting:
        times = old.times + 1 if old else 1
        # An earlier try that did arrive shows an earlier state, so it is due for an edit.
        shown = "" if self.unsure else digest(view)
        name = f"{self._game_id}/{self._channel.id}/{post.key}/{times}"
        nonce = hashlib.sha256(name.encode()).hexdigest()[:24]
        # Discord honours a nonce for a few minutes. After that, the frame's id identifies it.
        mark = view.children[0].id = int(nonce[:7], 16) + 1000
        message_id = await self._find(mark) if self.unsure else None
        if message_id is None:
            mentions = discord.AllowedMentions.none()
            mentions.users = [discord.Object(user) for user in post.pings] or False
            files = [illustrate(view, post.picture())] if post.picture else []
            self.unsure = True
            message = await self._channel.send(
                view=view, files=files, nonce=nonce, allowed_mentions=mentions
            )
            message_id, self.unsure = message.id, False
        posting = Posting(message_id, shown, times, fleeting=post.life.is_fleeting)
        await self._record(post.key, posting)
        if old and old.message_id:
            await self._delete(old.message_id)
        return posting

    async def _find(self, mark: int) -> int | None:
        with suppress(discord.Forbidden):
            async for message in self._channel.history(limit=_LOOK_BACK):
                marks = [getattr(part, "id", None) for part in message.components]
                if message.author.bot and mark in marks:
                    return message.id
        return None

    async def _delete(self, message_id: int) -> None:
        try:
            await self._channel.get_partial_message(message_id).delete()
        except discord.HTTPException as error:
            if error.code not in (codes.UNKNOWN_MESSAGE, codes.THREAD_ARCHIVED):
                raise

    async def _load(self) -> dict[str, Posting]:
        if self._sent is None:
            self._sent = await postings.load(self._db, self._game_id, self._channel.id)
        return self._sent

    async def _record(self, key: str, posting: Posting, *, save: bool = True) -> None:
        (await self._load())[key] = posting
        if save:
            await postings.save(self._db, self._game_id, self._channel.id, key, posting)
