"""A game at one moment. This is also the saved format: see docs/architecture.md before changing it.

    Lobby ─Start→ Briefing ─both Ready→ Explaining ─result→ Briefing … → Over

While a match runs unpaused, each team has a leader and a guesser, and no guesser is in `seen`.
"""

from typing import Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from wordslam.games.cards import Deck, Word
from wordslam.games.course import Countdown, Ending, Gathering, Pause
from wordslam.games.slam.board import Board
from wordslam.games.slam.events import Event, Progress, Result, Score, Undone
from wordslam.games.slam.piles import Draw, Piles
from wordslam.games.slam.roster import Roster
from wordslam.games.slam.settings import Difficulty, Settings, pile_size
from wordslam.games.venue import Team, Venue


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


class Lobby(Gathering[Roster], frozen=True, tag=True):
    settings: Settings
    first_game: bool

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
