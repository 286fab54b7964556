"""What the players agree on before a game, and where they play it."""

from enum import StrEnum, auto

from msgspec import Struct

from wordslam.games.slam.roster import Team

MAX_ROUNDS = 50
DEFAULT_PACKS = ("classic-en",)


class Difficulty(StrEnum):
    """The rulebook's ways to make up a guess pile. Players know them as the game's level."""

    INTRO = auto()
    EASY = auto()
    EXPERIENCED = auto()
    EXPERT = auto()
    MIXED = auto()


class Settings(Struct, frozen=True):
    """None leaves the choice to the rulebook."""

    difficulty: Difficulty | None = None
    rounds: int | None = None
    packs: tuple[str, ...] = DEFAULT_PACKS
    exact: bool = False


class Venue(Struct, frozen=True):
    """Channel ids, which the rules only compare."""

    home: int
    rooms: dict[Team, int] = {}
    """The team channels: mapped by an admin, or threads that exist from Start on."""
    threads: bool = True

    @property
    def channels(self) -> list[int]:
        return [self.home, *self.rooms.values()]

    def team_in(self, channel: int) -> Team | None:
        return next((team for team, room in self.rooms.items() if room == channel), None)


def pile_size(difficulty: Difficulty, headcount: int) -> int:
    if difficulty is Difficulty.INTRO:
        return 10
    return 21 if headcount <= 5 else 25
