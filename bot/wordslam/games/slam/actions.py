"""Everything that can happen to a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from wordslam.games.cards import Pack
from wordslam.games.slam.events import Ending
from wordslam.games.slam.roster import Actor, Team
from wordslam.games.slam.settings import Settings


@dataclass(frozen=True)
class Move:
    """Something that a person does."""

    by: Actor


@dataclass(frozen=True)
class Join(Move):
    team: Team | None = None


class Leave(Move): ...


@dataclass(frozen=True)
class Kick(Move):
    player: int


class Stop(Move): ...


class SwitchTeam(Move): ...


class MarkNew(Move): ...


@dataclass(frozen=True)
class Shuffle(Move):
    seed: int


@dataclass(frozen=True)
class Agree(Move):
    settings: Settings


@dataclass(frozen=True)
class Start(Move):
    rooms: dict[Team, int]
    pack: Pack
    last_played: Mapping[str, float]
    seed: int


class PauseGame(Move): ...


class Resume(Move): ...


class UndoResult(Move): ...


class Look(Move):
    """Open one's private panel."""


@dataclass(frozen=True)
class Chat(Move):
    """A message in one of the game's channels. It is never refused."""

    channel: int
    text: str


@dataclass(frozen=True)
class Guess(Move):
    """A guess by command, refused where it cannot count."""

    channel: int
    text: str


@dataclass(frozen=True)
class LeaderMove(Move):
    turn: int | None = field(default=None, kw_only=True)
    """The turn that the control was drawn for. A command names none."""


@dataclass(frozen=True)
class Ready(LeaderMove):
    position: int | None = None


@dataclass(frozen=True)
class PickWord(LeaderMove):
    position: int


@dataclass(frozen=True)
class Browse(LeaderMove):
    """Open another page of the desk. It changes nothing, and is refused when a move would be."""

    needs_cards: bool = False


class TheySaidIt(LeaderMove): ...


class AskForTimer(LeaderMove):
    """Propose the timer, or agree to the other leader's proposal."""


class DeclineTimer(LeaderMove): ...


class GiveUp(LeaderMove): ...


class PlayOn(LeaderMove):
    """Take back an offer to give up."""


class BoardMove(LeaderMove): ...


@dataclass(frozen=True)
class Place(BoardMove):
    text: str


@dataclass(frozen=True)
class Retype(BoardMove):
    text: str


@dataclass(frozen=True)
class PickCard(BoardMove):
    word: str


@dataclass(frozen=True)
class Point(BoardMove):
    word: str | None = None
    """None means the last card."""


@dataclass(frozen=True)
class Remove(BoardMove):
    word: str


@dataclass(frozen=True)
class Shift(BoardMove):
    word: str
    later: bool


class NewRow(BoardMove): ...


class TakeBack(BoardMove): ...


@dataclass(frozen=True)
class Tick:
    """The game's deadline has come."""


@dataclass(frozen=True)
class Restarted:
    saved_at: float


@dataclass(frozen=True)
class LockedOut:
    """The bot may no longer post in one of the game's channels, or let players in."""


@dataclass(frozen=True)
class Delayed:
    """Discord is not taking messages, so the leaders may not have been called yet."""


@dataclass(frozen=True)
class Close:
    ending: Ending


Action: TypeAlias = Move | Tick | Restarted | LockedOut | Delayed | Close
