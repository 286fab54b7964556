"""A new message, made of one post or of several that are due together."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field

import discord
from discord import ui

from wordslam.screens.layout import illustrate
from wordslam.screens.posts import Post

_MOST_COMPONENTS, _MOST_CHARACTERS = 40, 4000


@dataclass(frozen=True)
class PostingId:
    """Names one posting of one post, so that a retry after a crash is not a second message."""

    nonce: str

    @classmethod
    def of(cls, game_id: int, channel: int, key: str, times: int) -> "PostingId":
        return cls(hashlib.sha256(f"{game_id}/{channel}/{key}/{times}".encode()).hexdigest()[:24])

    @property
    def mark(self) -> int:
        """Discord honours a nonce for a few minutes. After that, this id of its frame is left."""
        return int(self.nonce[:7], 16) + 1000


@dataclass
class OutgoingMessage:
    posts: list[Post] = field(default_factory=list)
    _posting_ids: list[PostingId] = field(default_factory=list)
    _views: list[ui.LayoutView] = field(default_factory=list)
    _files: list[discord.File] = field(default_factory=list)

    def add(self, post: Post, view: ui.LayoutView, posting_id: PostingId) -> bool:
        """False if there is no room for it."""
        if post.picture and self._files:
            return False
        files = [illustrate(view, post.picture())] if post.picture else []
        views = [*self._views, view]
        if self.posts and (
            sum(each.total_children_count for each in views) > _MOST_COMPONENTS
            or sum(each.content_length() for each in views) > _MOST_CHARACTERS
            or _share_a_control(views)
        ):
            return False
        view.children[0].id = posting_id.mark
        self.posts.append(post)
        self._posting_ids.append(posting_id)
        self._views, self._files = views, self._files + files
        return True

    async def send(self, channel: discord.PartialMessageable) -> discord.Message:
        whole, *others = self._views
        for frame in (frame for view in others for frame in view.children):
            whole.add_item(frame)
        mentions = discord.AllowedMentions.none()
        pinged = dict.fromkeys(user for post in self.posts for user in post.pings)
        mentions.users = [discord.Object(user) for user in pinged] or False
        return await channel.send(
            view=whole,
            files=self._files,
            nonce=self._posting_ids[0].nonce,
            allowed_mentions=mentions,
        )


def marks(message: discord.Message) -> dict[int, int]:
    """The message's id, by the mark of each post in it."""
    found = (getattr(frame, "id", None) for frame in message.components)
    return dict.fromkeys(filter(None, found), message.id)


def _share_a_control(views: Iterable[ui.LayoutView]) -> bool:
    """Discord refuses a message that has a custom id twice."""
    items = (item for view in views for item in view.walk_children())
    ids = [custom_id for item in items if (custom_id := getattr(item, "custom_id", None))]
    return len(set(ids)) < len(ids)
