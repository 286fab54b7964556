"""The packs that a server can play."""

from collections.abc import Sequence

from wordslam.games.cards import Pack
from wordslam.packs import bundled, mixing
from wordslam.store.database import Database


class Shelf:
    """`adult` says whether every channel of the game is age-restricted."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def offered(self, guild_id: int, *, adult: bool) -> list[str]:
        return bundled.offered(adult=adult)

    async def choose(self, guild_id: int, names: Sequence[str], *, adult: bool) -> Pack:
        return mixing.choose(names, adult=adult)

    async def complete(self, guild_id: int, typed: str, *, adult: bool) -> list[str]:
        return mixing.complete_names(typed, adult=adult)
