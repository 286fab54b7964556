"""What can happen to any game. Each game adds moves of its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from wordslam.clues.cards import Pack
from wordslam.games.lifecycle import Ending, Halt
from wordslam.games.people import Actor
from wordslam.games.venue import Team, Venue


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


@dataclass(frozen=True)
class Unkick(Move):
    player: int


class Stop(Move): ...


class PauseGame(Move): ...


class Resume(Move): ...


class UndoResult(Move): ...


@dataclass(frozen=True)
class SkipLeader(Move):
    """Pass over whoever was called for that turn and is not ready."""

    turn: int


class Afterthought(Move):
    """A move that adds to the last result, and so is still possible when the game is over."""


class Look(Move):
    """Open one's private panel."""


@dataclass(frozen=True)
class Chat(Move):
    """A message in one of the game's channels. It is never refused."""

    channel: int
    text: str
    media: bool = False
    """It has an attachment, a sticker, a poll or a forwarded message."""
    message: int = 0
    """Its id, by which it is taken off the screens if it is deleted."""


@dataclass(frozen=True)
class Guess(Move):
    """A guess by command, refused where it cannot count."""

    channel: int
    text: str
    message: int = 0
    """The command's id, which stands for the message that shows the guess."""


@dataclass(frozen=True)
class PanelMove(Move):
    """A move by someone who holds a word."""

    turn: int | None = field(default=None, kw_only=True)
    """The turn that the control was drawn for. A command names none."""


@dataclass(frozen=True)
class Ready(PanelMove):
    position: int | None = None
    """Which of a guess card's words the panel showed."""


@dataclass(frozen=True)
class TheySaidIt(PanelMove):
    guesser: int | None = None


@dataclass(frozen=True)
class Tick:
    """The game's deadline has come."""


@dataclass(frozen=True)
class Redeal:
    """What a game needs to draw its remaining words afresh."""

    pack: Pack | None
    """None if its packs can no longer be had."""
    last_played: Mapping[str, float]
    seed: int


@dataclass(frozen=True)
class Restarted:
    saved_at: float
    redeal: Redeal | None = None
    """Set if the game comes from a backup, since which its words may have been revealed."""


@dataclass(frozen=True)
class Reserved:
    """These words are a secret elsewhere on the server."""

    words: frozenset[str]


@dataclass(frozen=True)
class Halted:
    """The game cannot go on until somebody mends something."""

    why: Halt


@dataclass(frozen=True)
class Rehoused:
    venue: Venue


@dataclass(frozen=True)
class Delayed:
    """Discord is not taking messages, so whoever is next may not have been called yet."""


@dataclass(frozen=True)
class MessageDeleted:
    messages: frozenset[int]


@dataclass(frozen=True)
class PanelClosed:
    """The bot can no longer reach this person's private panel."""

    user: int


@dataclass(frozen=True)
class InCall:
    """These users are now in the voice call in whose chat the game is played."""

    callers: frozenset[int]


@dataclass(frozen=True)
class PlaysOn:
    """A player who has hung up has pressed something."""

    user: int


@dataclass(frozen=True)
class Close:
    ending: Ending


@dataclass(frozen=True)
class Unseat:
    """A player has left the server, cannot be let in, or has taken a seat in another game."""

    user: int


@dataclass(frozen=True)
class Forget:
    """A person has asked to be erased."""

    user: int


Trigger: TypeAlias = (
    Move
    | Tick
    | Restarted
    | Reserved
    | Halted
    | Rehoused
    | Delayed
    | MessageDeleted
    | PanelClosed
    | InCall
    | PlaysOn
    | Close
    | Unseat
    | Forget
)
