"""Where a game is played."""

from enum import StrEnum, auto
from functools import cached_property

from msgspec import Struct


class Team(StrEnum):
    BLUE = auto()
    ORANGE = auto()

    @property
    def other(self) -> "Team":
        return Team.ORANGE if self is Team.BLUE else Team.BLUE


class Boards(StrEnum):
    """Where a team sees its leader's cards."""

    CHANNELS = auto()
    PRIVATE = auto()


class Venue(Struct, frozen=True, dict=True):
    """Channel ids, which the rules only compare."""

    home: int
    rooms: dict[Team, int] = {}
    """The team channels: mapped by an admin, or threads that exist from Start on."""
    threads: bool = True

    @classmethod
    def one_channel(cls, home: int) -> "Venue":
        return cls(home, threads=False)

    @property
    def has_rooms(self) -> bool:
        """Whether teams get channels of their own here. If not, their boards are private."""
        return self.threads or bool(self.rooms)

    @cached_property
    def channels(self) -> list[int]:
        return [self.home, *self.rooms.values()]

    def room(self, team: Team) -> int:
        """Where a team guesses."""
        return self.rooms.get(team, self.home)

    def team_in(self, channel: int) -> Team | None:
        return next((team for team, room in self.rooms.items() if room == channel), None)
