"""The kinds of request that Discord limits apart from each other."""

import re
from typing import NamedTuple, Self

SEND = "POST /channels/#/messages"
EDIT = "PATCH /channels/#/messages/#"
DELETE = "DELETE /channels/#/messages/#"
BULK_DELETE = "POST /channels/#/messages/bulk-delete"
MEMBER = "GET /guilds/#/members/#"
_ID = re.compile(r"\d+")


class Route(NamedTuple):
    """One kind of request in one channel or server."""

    name: str
    """The method and the path, with # for each id."""
    place: int

    @classmethod
    def of(cls, method: str, path: str) -> Self:
        first_id = _ID.search(path)
        return cls(f"{method} {_ID.sub('#', path)}", int(first_id[0]) if first_id else 0)


def messages(channel: int) -> tuple[Route, Route]:
    return Route(SEND, channel), Route(EDIT, channel)


def deletions(channel: int) -> tuple[Route, Route]:
    return Route(DELETE, channel), Route(BULK_DELETE, channel)
