"""A new message, made of one post or of several that are due together."""

import hashlib
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

import discord
from discord import ui
from msgspec import Struct
from msgspec.structs import replace

from wordslam.delivery.limits.timeouts import in_time
from wordslam.delivery.posts.plain_message import flatten
from wordslam.screens.layout import illustrate
from wordslam.screens.posts import Post

_MOST_COMPONENTS, _MOST_CHARACTERS = 40, 4000
# Discord numbers the components that have no id from 1 up.
_LOWEST_ID = 1000


class SendId(Struct, frozen=True):
    """Names one sending of one post, so that a retry, even after a crash, is no second message.

    For a few minutes, Discord answers a send under a `nonce` that it knows with the earlier
    message. After that the message can still be found, by the `component_id` in it.
    """

    nonce: str
    component_id: int

    @classmethod
    def of(cls, *names: object) -> Self:
        nonce = hashlib.sha256("/".join(map(str, names)).encode()).hexdigest()[:24]
        return cls(nonce, int(nonce[:7], 16) + _LOWEST_ID)

    def with_other_nonce(self) -> Self:
        return replace(self, nonce=secrets.token_hex(12))

    def is_in(self, message: discord.Message) -> bool:
        """It is on a post's frame or, in a plain message, on the first control."""
        rows = (part for part in message.components if isinstance(part, discord.ActionRow))
        parts = [*message.components, *(control for row in rows for control in row.children)]
        return any(getattr(part, "id", None) == self.component_id for part in parts)


@dataclass
class OutgoingMessage:
    is_plain: bool = False
    """Ordinary text, which holds one post alone so that its notification is about that."""
    _posts: list[Post] = field(default_factory=list)
    _ids: list[SendId] = field(default_factory=list)
    _screens: list[ui.LayoutView] = field(default_factory=list)
    _files: list[discord.File] = field(default_factory=list)

    def add(self, post: Post, send_id: SendId) -> bool:
        """False if there is no room for it."""
        if self._posts and (self.is_plain or (post.picture and self._files)):
            return False
        screen = post.draw()
        files = [illustrate(screen, post.picture())] if post.picture else []
        screens = [*self._screens, screen]
        if self._posts and (
            sum(each.total_children_count for each in screens) > _MOST_COMPONENTS
            or sum(each.content_length() for each in screens) > _MOST_CHARACTERS
            or _share_a_control(screens)
        ):
            return False
        self._posts.append(post)
        self._ids.append(send_id)
        self._screens, self._files = screens, self._files + files
        return True

    async def send(self, channel: discord.PartialMessageable) -> discord.Message:
        mentions = discord.AllowedMentions.none()
        pinged = dict.fromkeys(user for post in self._posts for user in post.pings)
        mentions.users = [discord.Object(user) for user in pinged] or False
        files, nonce = self._files, self._ids[0].nonce
        whole, *others = self._screens
        if self.is_plain:
            content, controls = flatten(whole)
            if controls.children:
                controls.children[0].id = self._ids[0].component_id
            return await in_time(
                channel.send(
                    content, view=controls, files=files, nonce=nonce, allowed_mentions=mentions
                )
            )
        for screen, send_id in zip(self._screens, self._ids, strict=True):
            screen.children[0].id = send_id.component_id
        for frame in (frame for screen in others for frame in screen.children):
            whole.add_item(frame)
        return await in_time(
            channel.send(view=whole, files=files, nonce=nonce, allowed_mentions=mentions)
        )


def shows(message: discord.Message, screen: ui.LayoutView) -> bool:
    """Whether a message has the text and the controls of a screen."""
    content, controls = flatten(screen)
    its_text, its_controls = flatten(ui.LayoutView.from_message(message))
    same_controls = _described(controls) == _described(its_controls)
    return same_controls and content == (message.content or its_text)


def _described(controls: ui.View) -> list[object]:
    fields = ("custom_id", "label", "disabled")
    return [getattr(control, name, None) for control in controls.children for name in fields]


def _share_a_control(screens: Iterable[ui.LayoutView]) -> bool:
    """Discord refuses a message that has a custom id twice."""
    items = (item for screen in screens for item in screen.walk_children())
    ids = [custom_id for item in items if (custom_id := getattr(item, "custom_id", None))]
    return len(set(ids)) < len(ids)
