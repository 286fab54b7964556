"""What each server has chosen, and whether it has played its introductory game."""

import msgspec
from msgspec import Struct

from wordslam.games.slam.settings import Settings
from wordslam.store.database import Database


class Chosen(Struct, frozen=True, omit_defaults=True):
    language: str | None = None
    """None follows the server's language on Discord."""
    slam: Settings = Settings(packs=())
    """Defaults for /slam. With no packs, it is the language's classic one."""


class Servers:
    """Held in memory, since every public message needs its server's language."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._chosen: dict[int, Chosen] = {}

    async def restore(self) -> None:
        rows = await self._db.read("SELECT guild_id, settings FROM servers WHERE settings != '{}'")
        self._chosen = {guild: msgspec.json.decode(text, type=Chosen) for guild, text in rows}

    def chosen(self, guild_id: int) -> Chosen:
        return self._chosen.get(guild_id) or Chosen()

    async def is_introduced(self, guild_id: int) -> bool:
        return bool(
            await self._db.read("SELECT 1 FROM servers WHERE guild_id = ? AND introduced", guild_id)
        )
