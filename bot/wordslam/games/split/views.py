"""What each viewer may see. Screens are drawn from these, never from the state.

Only a player's own view holds their written words, their win conditions or their word.
"""

from collections import Counter
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from wordslam.games.lifecycle import Ending, Pause, TimeLeft
from wordslam.games.people import Hosting, Person, Seat, Seated
from wordslam.games.split.cards import Colour, Condition, in_order, missing
from wordslam.games.split.events import Event, displayed
from wordslam.games.split.settings import COUNT_SECONDS, OWN_GUESSES, Length
from wordslam.games.split.state import (
    Awarding,
    Briefing,
    Counting,
    Describer,
    Describing,
    Lobby,
    Match,
    Picking,
    Player,
    Writer,
    Writing,
)
from wordslam.games.split.state import Game as Game

_CLUES_SHOWN = 3


class Stage(Enum):
    LOBBY = auto()
    WRITING = auto()
    BRIEFING = auto()
    COUNTING = auto()
    DESCRIBING = auto()
    AWARDING = auto()
    PICKING = auto()
    OVER = auto()


class PublicPlayer(Struct, frozen=True):
    id: int
    name: str
    seat: Seat
    hung_up: bool
    colour: Colour | None = None
    words_in: bool = False
    displayed: tuple[Condition, ...] = ()
    cards: tuple[Colour, ...] = ()

    @property
    def points(self) -> int:
        return len(self.displayed)


class Speaker(Struct, frozen=True):
    """A describer, as the others see them."""

    person: Person
    colour: Colour | None
    turn: int
    ready: bool
    waiting: bool
    kept: bool
    passing: bool
    fouled: bool
    clues: tuple[str, ...]


class PublicView(Struct, frozen=True):
    stage: Stage
    length: Length
    host: Person
    hosting: Hosting
    players: tuple[PublicPlayer, ...]
    ending: Ending | None
    packs: tuple[str, ...]
    anyone_begins_at: float | None = None
    """When the host is no longer needed to end the writing."""
    turn: int = 0
    round: int = 0
    words_left: int = 0
    describers: tuple[Speaker, ...] = ()
    reminded: bool = False
    skippable: bool = False
    count: int = 0
    """How far the count of three has got."""
    time_left: TimeLeft | None = None
    resumed: bool = False
    reciters: tuple[Person, ...] = ()
    """Those who have guessed more of their own words than count."""
    awarder: Person | None = None
    picker: Person | None = None
    candidates: tuple[Person, ...] = ()
    next_in_line: Person | None = None
    """Who describes if the picker picks nobody."""
    pause: Pause | None = None
    log: tuple[Event, ...] = ()


class ConditionsView(Struct, frozen=True):
    """The win conditions that a player is writing."""

    colours: tuple[Colour, ...]
    size: int
    dots: tuple[Colour, ...]
    erasable: bool


class WriterView(Struct, frozen=True):
    length: Length
    colour: Colour
    words: tuple[str, ...]
    filled: int
    conditions: ConditionsView
    spaced: str


class Goal(NamedTuple):
    condition: Condition
    missing: tuple[Colour, ...]


class HeldWord(Struct, frozen=True):
    text: str
    colour: Colour
    turn: int


class PlayerView(Struct, frozen=True):
    public: PublicView
    me: PublicPlayer
    goals: tuple[Goal, ...]
    speaker: Speaker | None
    word: HeldWord | None
    guessers: tuple[Person, ...]
    conditions: ConditionsView | None
    """None once it is too late to write any."""


PanelView: TypeAlias = WriterView | PlayerView | PublicView

_STAGES = {
    Briefing: Stage.BRIEFING,
    Counting: Stage.COUNTING,
    Describing: Stage.DESCRIBING,
    Awarding: Stage.AWARDING,
    Picking: Stage.PICKING,
}


def public(game: Game) -> PublicView:
    won = displayed(game.log if isinstance(game, Match) else ())
    players = tuple(_public_player(game, player, won) for player in game.roster.players)
    host = Person(game.roster.host, game.roster.host_name)
    shared = game.length, host, game.roster.hosting, players, game.ending, game.packs
    if isinstance(game, Lobby):
        return PublicView(Stage.LOBBY, *shared)
    if isinstance(game, Writing):
        return PublicView(Stage.WRITING, *shared, game.since + game.length.patience)
    phase, seated = game.phase, game.roster.require
    return PublicView(
        _STAGES.get(type(phase), Stage.OVER),
        *shared,
        turn=game.turn,
        round=game.round,
        words_left=len(game.deck),
        describers=tuple(_speaker(game, describer) for describer in game.describers),
        reminded=isinstance(phase, Briefing) and phase.reminded,
        skippable=isinstance(phase, Briefing) and phase.skippable,
        count=COUNT_SECONDS + 1 - round(phase.timer.left) if isinstance(phase, Counting) else 0,
        time_left=phase.timer.shown if isinstance(phase, Describing) and not game.pause else None,
        resumed=isinstance(phase, Describing) and phase.resumed,
        reciters=_reciters(game),
        awarder=seated(game.awarder).person if game.awarder else None,
        picker=seated(phase.picker).person if isinstance(phase, Picking) else None,
        candidates=tuple(player.person for player in game.candidates),
        next_in_line=next((p.person for p in game.candidates if not p.is_left_out), None),
        pause=game.pause,
        log=game.log,
    )


def for_player(game: Game, user: int) -> PanelView:
    if not game.ending:
        if isinstance(game, Writing) and (w := game.roster.get(user)):
            conditions = ConditionsView(game.colours, game.length.dots, w.dots, bool(w.dots))
            return WriterView(game.length, w.colour, w.words, len(w.filled), conditions, w.spaced)
        if isinstance(game, Match) and (player := game.roster.get(user)):
            return _in_play(game, player)
    return public(game)


def _in_play(match: Match, player: Player) -> PlayerView:
    view, describer, word = public(match), match.describer(player.id), None
    playable = describer and describer.seen and not describer.fouled
    if describer and describer.card and playable and not (view.awarder or view.picker):
        word = HeldWord(describer.card.text, describer.card.colour, describer.turn)
    size, dots = match.length.dots, player.dots
    conditions = ConditionsView(match.colours, size, dots, erasable=len(dots) % size > 0)
    return PlayerView(
        view,
        me=next(seen for seen in view.players if seen.id == player.id),
        goals=tuple(Goal(each, missing(each, player.cards)) for each in player.conditions),
        speaker=next((s for s in view.describers if s.person.id == player.id), None),
        word=word,
        guessers=tuple(guesser.person for guesser in match.guessers),
        conditions=conditions if match.takes_conditions else None,
    )


def _public_player(game: Game, player: Seated, won: Mapping[int, list[Condition]]) -> PublicPlayer:
    who = player.id, player.name, player.seat, player.hung_up
    if isinstance(player, Writer):
        return PublicPlayer(*who, player.colour, words_in=len(player.cards) >= game.length.words)
    if isinstance(player, Player):
        cards = in_order(card.colour for card in player.cards)
        return PublicPlayer(*who, player.colour, displayed=tuple(won[player.id]), cards=cards)
    return PublicPlayer(*who)


def _speaker(match: Match, d: Describer) -> Speaker:
    clues = tuple(clue.text for clue in d.clues[-_CLUES_SHOWN:])
    person = match.roster.require(d.id).person
    return Speaker(person, d.colour, d.turn, d.ready, d.waiting, d.kept, d.passing, d.fouled, clues)


def _reciters(match: Match) -> tuple[Person, ...]:
    misses = match.phase.misses if isinstance(match.phase, Describing) else ()
    own = Counter(miss.player for miss in misses if miss.own)
    return tuple(player.person for player in match.guessers if own[player.id] > OWN_GUESSES)
