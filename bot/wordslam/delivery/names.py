"""Lists of players with their current names, and without those who have left the server.

Without the Members intent the bot is told of neither, so it asks about each one that it shows.
"""

import logging
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from typing import TypeVar

import discord
from msgspec.structs import replace

from wordslam.delivery.limits.requester import Requester
from wordslam.delivery.members import fetch_in_turn, name_of
from wordslam.delivery.workers import PASSING_FAULTS
from wordslam.games.people import Person
from wordslam.games.record import Placed
from wordslam.screens.posts import Urgency

log = logging.getLogger(__name__)

Row = TypeVar("Row", bound=Placed)


class Names:
    """For one message. It asks about each person once, so they have one name in all its lists."""

    def __init__(self, guild: discord.Guild, requester: Requester, urgency: Urgency) -> None:
        self._guild = guild
        self._requester = requester
        self._urgency = urgency
        self._names: dict[int, str] = {}
        self._gone: set[int] = set()
        self._discord_answers = True

    def know(self, member: Person) -> None:
        self._names[member.id] = member.name

    async def current(
        self, load: Callable[[Collection[int]], Awaitable[Sequence[Row]]]
    ) -> list[Row]:
        """`load` gives the list without those users, so that others move up into their places."""
        while True:
            rows = await load(self._gone)
            await self._look_up(rows)
            if all(row.user in self._names for row in rows):
                return [replace(row, name=self._names[row.user]) for row in rows]

    async def _look_up(self, rows: Iterable[Placed]) -> None:
        for row in rows:
            if row.user not in self._names:
                if (name := await self._ask(row)) is None:
                    self._gone.add(row.user)
                else:
                    self._names[row.user] = name

    async def _ask(self, row: Placed) -> str | None:
        """None if they have left. Once Discord fails, the stored names have to do."""
        if not self._discord_answers:
            return row.name
        try:
            member = await fetch_in_turn(self._requester, self._guild, row.user, self._urgency)
        except PASSING_FAULTS as error:
            log.warning("A member of server %d could not be looked up: %r", self._guild.id, error)
            self._discord_answers = False
            return row.name
        return name_of(member) if member else None
