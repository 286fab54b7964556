"""What each server has chosen, and whether it has played its introductory game."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wordslam import timezones
from wordslam.games.slam.settings import Settings
from wordslam.games.venue import Boards
from wordslam.store import due
from wordslam.store.database import Database, as_json
from wordslam.store.due import Due

_MORNING_HOUR = 8
_CHOOSE = (
    "INSERT INTO servers (guild_id, settings) VALUES (?, ?) "
    "ON CONFLICT (guild_id) DO UPDATE SET settings = excluded.settings"
)


class Chosen(Struct, frozen=True, omit_defaults=True):
    language: str | None = None
    """None follows the server's language on Discord."""
    slam: Settings = Settings(packs=())
    """Defaults for /slam. With no packs, it is the language's classic one."""
    host_role: int | None = None
    """Its members can do in any game all that the host can."""
    boards: Boards | None = None
    daily_channel: int | None = None
    """Where the morning post of the daily words goes."""
    timezone: str = timezones.UTC
    """The IANA name of the zone in which the server's days, weeks and months turn over."""
    own_words: bool = True
    """Whether members may play words that they type, in a left clue or a lobby."""
    champion_role: int | None = None
    """It goes to last week's best on the leaderboard."""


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

    def local_time(self, guild_id: int, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.chosen(guild_id).timezone))

    def start_of(self, guild_id: int, day: date) -> datetime:
        return datetime.combine(day, time.min, ZoneInfo(self.chosen(guild_id).timezone))

    def morning_of(self, guild_id: int, day: date) -> float:
        """When the morning post is due, and on a Monday the champion's role."""
        return self.start_of(guild_id, day).replace(hour=_MORNING_HOUR).timestamp()

    async def choose(self, guild_id: int, chosen: Chosen, *due_now: Due) -> None:
        """Along with what the change makes due, so that no crash can come between."""
        await self._db.write_all([(_CHOOSE, (guild_id, as_json(chosen))), *map(due.put, due_now)])
        self._chosen[guild_id] = chosen

    async def drop_pack(self, guild_id: int, name: str) -> None:
        """Take a pack that is being removed out of the defaults, or no game could open."""
        chosen = self.chosen(guild_id)
        if name in chosen.slam.packs:
            packs = tuple(pack for pack in chosen.slam.packs if pack != name)
            await self.choose(guild_id, replace(chosen, slam=replace(chosen.slam, packs=packs)))

    def drop(self, guild_id: int) -> None:
        """Let go of a server whose rows have been erased."""
        self._chosen.pop(guild_id, None)

    async def is_introduced(self, guild_id: int) -> bool:
        return bool(
            await self._db.read("SELECT 1 FROM servers WHERE guild_id = ? AND introduced", guild_id)
        )
