"""What to do about a public message that Discord will not take."""

import logging
import re
from http import HTTPStatus

import discord

from wordslam.delivery import codes
from wordslam.delivery.limits.rate_limiter import clock
from wordslam.delivery.workers import is_final

log = logging.getLogger(__name__)

_WITHOUT_PICTURES_SECONDS = 6 * 60 * 60
_NOT_BUGS = (
    *codes.BLOCKED_BY_AUTOMOD,
    *codes.INTERACTION_OVER,
    codes.THREAD_ARCHIVED,
    codes.UPLOADS_LIMITED,
)
# How discord.py lists the fields that Discord found fault with.
_FIELD = re.compile(r"^In ([\w.]+):", re.MULTILINE)


def is_about_content(error: discord.HTTPException) -> bool:
    """Whether this message was refused, while the channel may well take the next."""
    return error.code in codes.BLOCKED_BY_AUTOMOD or error.status == HTTPStatus.BAD_REQUEST


def may_be_about_picture(error: discord.HTTPException) -> bool:
    return is_final(error) and error.code not in (codes.UNKNOWN_CHANNEL, *codes.BLOCKED_BY_AUTOMOD)


def report(error: discord.HTTPException, channel_id: int, keys: list[str]) -> None:
    """Log a refusal. Discord's own text is left out, as it may quote the message."""
    what = f"{', '.join(keys)} in channel {channel_id} (code {error.code})"
    if error.status != HTTPStatus.BAD_REQUEST or error.code in _NOT_BUGS:
        log.warning("Discord refused %s", what)
    else:
        fields = ", ".join(_FIELD.findall(error.text)) or "none named"
        log.error("Discord found %s malformed, which is a bug. Fields: %s", what, fields)


class RefusedPictures:
    """Where a picture has been refused. It is tried again some hours later."""

    def __init__(self) -> None:
        self._until: dict[int | None, float] = {}
        """By the id of a channel, or of a server."""

    def add(self, channel: discord.PartialMessageable, code: int) -> None:
        place = channel.guild_id if code == codes.UPLOADS_LIMITED else channel.id
        self._until = {other: end for other, end in self._until.items() if end > clock()}
        self._until[place] = clock() + _WITHOUT_PICTURES_SECONDS

    def __contains__(self, channel: discord.PartialMessageable) -> bool:
        return any(self._until.get(place, 0) > clock() for place in (channel.id, channel.guild_id))
