"""A game at one moment. This is also the saved format: see docs/architecture.md before changing it.

    Lobby ─Start→ Writing ─words in→ Briefing ─both Ready→ Counting ─"three"→ Describing
                                        ↑                                         │
                                        └──────── [Picking] ←──── [Awarding] ←────┘

Awarding follows They said it, and Picking a win with five or more players. The match is Over once
too few cards are left for a Briefing.

Every card dealt is in the deck, with a describer, in front of a player or among the discards.
The roster is in order of waiting: whoever stops describing goes to its end.
"""

from typing import Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from wordslam.games.lifecycle import Countdown, Ending, Gathering, Pause
from wordslam.games.people import Seated, Seating
from wordslam.games.split.cards import Card, Colour, Condition, in_order
from wordslam.games.split.events import Described, Event, results
from wordslam.games.split.settings import Length
from wordslam.games.venue import Venue


class Lobby(Gathering[Seating[Seated]], frozen=True, tag="SplitLobby"):
    length: Length
    packs: tuple[str, ...] = ()
    """Those that words are filled from, if not the server's usual ones."""
    language: str | None = None
    """That of its words."""
    theme = None


class Writer(Seated, frozen=True):
    colour: Colour
    words: tuple[str, ...] = ()
    filled: tuple[Card, ...] = ()
    dots: tuple[Colour, ...] = ()
    """Those of their win conditions, one after another."""
    spaced: str = ""
    """What they wrote with only spaces between, until they say if it is one word or several."""

    @property
    def cards(self) -> list[Card]:
        return [*(Card(word, self.colour) for word in self.words), *self.filled]


class Writing(Gathering[Seating[Writer]], frozen=True, tag="SplitWriting"):
    """Like a lobby, it has no clock to pause and closes when it is left idle."""

    length: Length
    language: str
    seed: int
    since: float
    packs: tuple[str, ...] = ()
    theme = None

    @property
    def has_started(self) -> bool:
        return True

    @property
    def colours(self) -> tuple[Colour, ...]:
        return in_order({writer.colour for writer in self.roster.players})

    @property
    def stragglers(self) -> list[Writer]:
        return [writer for writer in self.roster.players if len(writer.cards) < self.length.words]


class Player(Seated, frozen=True):
    colour: Colour
    conditions: tuple[Condition, ...] = ()
    """Hidden, and oldest first."""
    cards: tuple[Card, ...] = ()
    dots: tuple[Colour, ...] = ()
    """Those of the win conditions that they wrote for the deck."""


class Clue(Struct, frozen=True):
    text: str
    message: int | None = None

    @property
    def length(self) -> int:
        return len(self.text.split())


class Describer(Struct, frozen=True, omit_defaults=True):
    id: int
    card: Card | None = None
    turn: int = 0
    """Controls name it, so one from an earlier card or round does nothing."""
    seen: bool = False
    ready: bool = False
    waiting: bool = False
    """They pressed Ready. One who keeps their word is ready without that, and may be on a break."""
    passing: bool = False
    fouled: bool = False
    clue_words: int | None = 0
    """Not saved, so it is None once a restart has lost count."""
    clues: tuple[Clue, ...] = ()
    """The latest typed ones. Not saved."""
    warned: bool = False
    """For acting, in this round."""
    kept: bool = False
    """The word is left from a round that has ended, so the guessers have heard clues for it."""

    @property
    def colour(self) -> Colour | None:
        return self.card.colour if self.card else None


class Briefing(Struct, frozen=True, tag=True):
    """The describers look at their words."""

    since: float
    """When they were called or, if later, when one of them began to wait for the other."""
    reminded: bool = False
    skippable: bool = False
    """One has been ready for so long that any player may skip the other."""


class Counting(Struct, frozen=True, tag=True):
    """The count of three, which gives both describers the same start."""

    timer: Countdown


class Miss(Struct, frozen=True):
    """A guess that did not win."""

    player: int
    at: float
    own: bool
    """It is a word that this player wrote."""


class Describing(Struct, frozen=True, tag=True):
    timer: Countdown
    resumed: bool = False
    misses: tuple[Miss, ...] = ()
    """Not saved."""


class Awarding(Struct, frozen=True, tag=True):
    """The round is over, and the winning describer names who said their word."""

    since: float
    seconds: float
    """How long the round took."""
    words: tuple[Described, ...]
    """The winning one first."""


class Picking(Struct, frozen=True, tag=True):
    """The winning describer picks who takes their place."""

    since: float
    picker: int
    winner: int


class Over(Struct, frozen=True, tag=True):
    ending: Ending


class Taken(Struct, frozen=True):
    """What the last right guess changed, for undoing it."""

    before: Player
    drawn: tuple[Condition, ...]
    in_play: tuple[int, ...] = ()
    """Who played that round. Wrong call can give its card to nobody else."""


class Match(Struct, frozen=True, tag="SplitMatch"):
    venue: Venue
    roster: Seating[Player]
    length: Length
    language: str
    seed: int
    colours: tuple[Colour, ...]
    deck: tuple[Card, ...]
    conditions: tuple[Condition, ...]
    phase: Briefing | Counting | Describing | Awarding | Picking | Over
    touched: float
    describers: tuple[Describer, ...] = ()
    """The longer-serving one first."""
    discards: tuple[Card, ...] = ()
    taken: Taken | None = None
    turn: int = 0
    """Counts the calls to the table: to draw, to hurry up, to pick, or to go on after a pause."""
    pause: Pause | None = None
    log: tuple[Event, ...] = ()
    packs: tuple[str, ...] = ()
    written: dict[int, tuple[str, ...]] = {}
    """Each player's own words, dealt or not. They stay here if the player leaves and comes back."""
    theme = None

    @property
    def ending(self) -> Ending | None:
        return self.phase.ending if isinstance(self.phase, Over) else None

    @property
    def round(self) -> int:
        return len(results(self.log)) + 1

    @property
    def takes_conditions(self) -> bool:
        """Whether players can still write win conditions for the deck."""
        return self.round == 1

    @property
    def awarder(self) -> int | None:
        return self.phase.words[0].by.id if isinstance(self.phase, Awarding) else None

    @property
    def guessers(self) -> list[Player]:
        """The one who has waited longest first."""
        return [player for player in self.roster.in_play if not self.describer(player.id)]

    @property
    def candidates(self) -> list[Player]:
        """The losing guessers, while one of them is being picked."""
        if not isinstance(phase := self.phase, Picking):
            return []
        losing = (p for p in self.guessers if p.id not in (phase.picker, phase.winner))
        return [player for player in losing if not player.hung_up]

    def describer(self, user: int) -> Describer | None:
        return next((describer for describer in self.describers if describer.id == user), None)

    def with_describer(self, changed: Describer) -> Self:
        describers = tuple(changed if d.id == changed.id else d for d in self.describers)
        return replace(self, describers=describers)

    def call(self, phase: Briefing | Describing | Awarding | Picking) -> Self:
        return replace(self, phase=phase, turn=self.turn + 1)

    def announce(self, *events: Event) -> Self:
        return replace(self, log=(*self.log, *events))


Game: TypeAlias = Lobby | Writing | Match
