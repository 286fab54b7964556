"""What the players agree on before a game."""

from enum import StrEnum, auto

from msgspec import Struct

from wordslam.clues.cards import Pack
from wordslam.clues.guesser import Skill
from wordslam.clues.themes import Theme
from wordslam.games.venue import Boards

MAX_ROUNDS = 50
INTRO_ROUNDS = 10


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
    packs: tuple[str, ...] = ("classic-en",)
    exact: bool = False
    boards: Boards | None = None
    """With None, teams get channels where they can, unless a player could read both."""
    skill: Skill = Skill.NORMAL
    theme: Theme | None = None


class Supply(Struct, frozen=True):
    """How many words the chosen packs hold, and how many of those have a reference clue."""

    words: int
    clues: int
    known_to_bots: bool = True
    """Looked into only where a bot has a seat, as that loads its tables."""
    language: str | None = None

    @classmethod
    def of(cls, pack: Pack, *, known_to_bots: bool = True) -> "Supply":
        clues = sum(bool(word.clue) for word in pack.words)
        return cls(len(pack.words), clues, known_to_bots, pack.deck.language)
