"""What the players agree on before a game."""

from enum import StrEnum, auto

from msgspec import Struct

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


def pile_size(difficulty: Difficulty, headcount: int) -> int:
    if difficulty is Difficulty.INTRO:
        return 10
    return 21 if headcount <= 5 else 25
