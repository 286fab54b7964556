"""A game at one moment. This is also the saved format: see docs/architecture.md before changing it.

    Lobby ─Start→ Briefing ─both Ready→ Explaining ─result→ Briefing … → Over

While a match runs unpaused, each team has a leader and a guesser, and no guesser is in `seen`.
Times are seconds since the epoch.
"""

from enum import StrEnum, auto
from typing import Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from wordslam.games.cards import Deck, Word
from wordslam.games.slam.board import Board
from wordslam.games.slam.events import Ending, Event, Progress, Result, Score, Undone
from wordslam.games.slam.piles import Draw, Piles
from wordslam.games.slam.roster import Roster, Team
from wordslam.games.slam.settings import Difficulty, Settings, Venue, pile_size


class Briefing(Struct, frozen=True, tag=True):
    """The leaders look at the guess card."""

    draw: Draw
    position: int
    since: float
    seen: frozenset[int] = frozenset()
    ready: frozenset[int] = frozenset()
    reminded: bool = False

    @property
    def word(self) -> Word:
        return self.draw.card.words[self.position]

    def called_at(self, now: float) -> Self:
        """With the leaders' time to get ready started afresh."""
        return replace(self, since=now, reminded=False)


class Side(Struct, frozen=True):
    board: Board = Board()
    earlier: tuple[Board, ...] = ()
    opened: bool = False
    """A card has been placed, so the team may guess."""


class Proposal(Struct, frozen=True, tag=True):
    by: Team
    starts: float


class Countdown(Struct, frozen=True, tag=True):
    ends: float
    left: float
    """Noted every few seconds, so that a crash hands back little of the time already used."""


class Heard(Struct, frozen=True):
    player: int
    team: Team
    text: str
    close: bool
    at: float


class Explaining(Struct, frozen=True, tag=True):
    """The leaders place cards and the teams guess."""

    word: Word
    seen: frozenset[int]
    sides: dict[Team, Side]
    timer: Proposal | Countdown | None = None
    proposals: int = 0
    giving_up: frozenset[Team] = frozenset()
    warned: frozenset[int] = frozenset()
    heard: tuple[Heard, ...] = ()


class Over(Struct, frozen=True, tag=True):
    ending: Ending


class Halt(StrEnum):
    ASKED = auto()
    IDLE = auto()
    TOO_FEW = auto()
    RESTART = auto()
    LOCKED_OUT = auto()


class Pause(Struct, frozen=True):
    why: Halt
    at: float


class Lobby(Struct, frozen=True, tag=True):
    venue: Venue
    roster: Roster
    settings: Settings
    first_game: bool
    touched: float
    """When a player last acted."""
    ending: Ending | None = None

    @property
    def pause(self) -> None:
        """A lobby has no clock to stop."""

    @property
    def difficulty(self) -> Difficulty:
        default = Difficulty.INTRO if self.first_game else Difficulty.EASY
        return self.settings.difficulty or default

    @property
    def rounds(self) -> int:
        return self.settings.rounds or pile_size(self.difficulty, self.roster.headcount)


class Match(Struct, frozen=True, tag=True):
    venue: Venue
    roster: Roster
    settings: Settings
    difficulty: Difficulty
    rounds: int
    deck: Deck
    piles: Piles
    phase: Briefing | Explaining | Over
    touched: float
    turn: int = 0
    """Counts the cards drawn. Controls name it, so one from an earlier card does nothing."""
    pause: Pause | None = None
    log: tuple[Event, ...] = ()

    @property
    def ending(self) -> Ending | None:
        return self.phase.ending if isinstance(self.phase, Over) else None

    @property
    def results(self) -> list[Result]:
        results = []
        for event in self.log:
            if isinstance(event, Result):
                results.append(event)
            elif isinstance(event, Undone):
                results.pop()
        return results

    @property
    def score(self) -> Score:
        results = self.results
        return results[-1].score if results else Score()

    @property
    def progress(self) -> Progress:
        return Progress(len(self.results) + 1, self.rounds)

    def announce(self, *events: Event) -> Self:
        return replace(self, log=(*self.log, *events))


Game: TypeAlias = Lobby | Match


def lasting(game: Game) -> Game:
    """The game without its overheard guesses: chat is not ours to keep."""
    if isinstance(game, Match) and isinstance(game.phase, Explaining):
        return replace(game, phase=replace(game.phase, heard=()))
    return game


def only_chatter(before: Game, after: Game) -> bool:
    """Whether nothing worth saving has happened between two states."""
    return replace(lasting(after), touched=before.touched) == lasting(before)
