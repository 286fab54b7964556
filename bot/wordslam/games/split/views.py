"""What each viewer may see. Screens are drawn from these, never from the state.

Only a player's own view holds their written words, their win conditions or their word.
"""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from wordslam.games.lifecycle import Ending, Pause
from wordslam.games.people import Person, Seat, Seated
from wordslam.games.split.cards import Colour, Condition, in_order, missing
from wordslam.games.split.events import Event, points
from wordslam.games.split.settings import PICK_SECONDS, Length
from wordslam.games.split.state import (
    Briefing,
    Describing,
    Lobby,
    Match,
    Picking,
    Player,
    Writer,
    Writing,
)
from wordslam.games.split.state import Game as Game


class Stage(Enum):
    LOBBY = auto()
    WRITING = auto()
    BRIEFING = auto()
    DESCRIBING = auto()
    PICKING = auto()
    OVER = auto()


@dataclass(frozen=True)
class PublicPlayer:
    id: int
    name: str
    seat: Seat
    colour: Colour | None = None
    words_in: bool = False
    points: int = 0
    cards: tuple[Colour, ...] = ()


@dataclass(frozen=True)
class Speaker:
    """A describer, as the others see them."""

    person: Person
    colour: Colour | None
    ready: bool
    passing: bool
    fouled: bool


@dataclass(frozen=True)
class PublicView:
    stage: Stage
    length: Length
    host: int
    players: tuple[PublicPlayer, ...]
    ending: Ending | None
    ends: float | None = None
    """When a round or a pick is over, or anyone may end the writing."""
    turn: int = 0
    round: int = 0
    words_left: int = 0
    describers: tuple[Speaker, ...] = ()
    resumed: bool = False
    picker: Person | None = None
    candidates: tuple[Person, ...] = ()
    pause: Pause | None = None
    log: tuple[Event, ...] = ()


@dataclass(frozen=True)
class WriterView:
    length: Length
    colour: Colour
    colours: tuple[Colour, ...]
    words: tuple[str, ...]
    filled: int
    dots: tuple[Colour, ...]


class Goal(NamedTuple):
    condition: Condition
    missing: tuple[Colour, ...]


@dataclass(frozen=True)
class HeldWord:
    text: str
    colour: Colour
    turn: int


@dataclass(frozen=True)
class PlayerView:
    public: PublicView
    me: PublicPlayer
    goals: tuple[Goal, ...]
    speaker: Speaker | None
    word: HeldWord | None
    guessers: tuple[Person, ...]


PanelView: TypeAlias = WriterView | PlayerView | PublicView

_STAGES = {Briefing: Stage.BRIEFING, Describing: Stage.DESCRIBING, Picking: Stage.PICKING}


def public(game: Game) -> PublicView:
    score = points(game.log if isinstance(game, Match) else ())
    players = tuple(_standing(game, player, score) for player in game.roster.players)
    shared = game.length, game.roster.host, players, game.ending
    if isinstance(game, Lobby):
        return PublicView(Stage.LOBBY, *shared)
    if isinstance(game, Writing):
        return PublicView(Stage.WRITING, *shared, game.since + game.length.patience)
    phase, seated = game.phase, game.roster.require
    return PublicView(
        _STAGES.get(type(phase), Stage.OVER),
        *shared,
        ends=_ends(game),
        turn=game.turn,
        round=game.round,
        words_left=len(game.deck),
        describers=tuple(
            Speaker(seated(d.id).person, d.colour, d.ready, d.passing, d.fouled)
            for d in game.describers
        ),
        resumed=isinstance(phase, Describing) and phase.resumed,
        picker=seated(phase.picker).person if isinstance(phase, Picking) else None,
        candidates=tuple(player.person for player in game.candidates),
        pause=game.pause,
        log=game.log,
    )


def for_player(game: Game, user: int) -> PanelView:
    if not game.ending:
        if isinstance(game, Writing) and (w := game.roster.get(user)):
            return WriterView(game.length, w.colour, game.colours, w.words, len(w.filled), w.dots)
        if isinstance(game, Match) and (player := game.roster.get(user)):
            return _in_play(game, player)
    return public(game)


def _in_play(match: Match, player: Player) -> PlayerView:
    view, describer, word = public(match), match.describer(player.id), None
    playable = describer and describer.seen and not describer.fouled
    if describer and describer.card and playable and view.stage is not Stage.PICKING:
        word = HeldWord(describer.card.text, describer.card.colour, describer.turn)
    return PlayerView(
        view,
        me=next(standing for standing in view.players if standing.id == player.id),
        goals=tuple(Goal(each, missing(each, player.cards)) for each in player.conditions),
        speaker=next((s for s in view.describers if s.person.id == player.id), None),
        word=word,
        guessers=tuple(guesser.person for guesser in match.guessers),
    )


def _standing(game: Game, player: Seated, score: Counter[int]) -> PublicPlayer:
    who = player.id, player.name, player.seat
    if isinstance(player, Writer):
        return PublicPlayer(*who, player.colour, words_in=len(player.cards) >= game.length.words)
    if isinstance(player, Player):
        cards = in_order(card.colour for card in player.cards)
        return PublicPlayer(*who, player.colour, points=score[player.id], cards=cards)
    return PublicPlayer(*who)


def _ends(match: Match) -> float | None:
    match match.phase:
        case Describing(timer) if not match.pause:
            return timer.ends
        case Picking(since) if not match.pause:
            return since + PICK_SECONDS
    return None
