"""What can happen to any game. Each game adds moves of its own."""

from collections.abc import Mapping

from msgspec import Struct

from wordslam.clues.cards import Pack
from wordslam.games.lifecycle import Ending, Halt
from wordslam.games.people import Actor
from wordslam.games.venue import Team, Venue


class Trigger(Struct, frozen=True):
    """Anything that can change a game."""


class Move(Trigger, frozen=True):
    """Something that a person does."""

    by: Actor


class Join(Move, frozen=True):
    team: Team | None = None


class Leave(Move, frozen=True): ...


class Kick(Move, frozen=True):
    player: int


class Unkick(Move, frozen=True):
    player: int


class Stop(Move, frozen=True): ...


class PauseGame(Move, frozen=True): ...


class Resume(Move, frozen=True): ...


class UndoResult(Move, frozen=True): ...


class SkipLeader(Move, frozen=True):
    """Pass over whoever was called for that turn and is not ready."""

    turn: int


class Afterthought(Move, frozen=True):
    """A move that adds to the last result, and so is still possible when the game is over."""


class Look(Move, frozen=True):
    """Open one's private panel."""


class Chat(Move, frozen=True):
    """A message in one of the game's channels. It is never refused."""

    channel: int
    text: str
    media: bool = False
    """It has an attachment, a sticker, a poll or a forwarded message."""
    message: int = 0
    """Its id, by which it is taken off the screens if it is deleted."""


class Guess(Move, frozen=True):
    """A guess by command, refused where it cannot count."""

    channel: int
    text: str
    message: int = 0
    """The command's id, which stands for the message that shows the guess."""


class PanelMove(Move, frozen=True, kw_only=True):
    """A move by someone who holds a word."""

    turn: int | None = None
    """The turn that the control was drawn for. A command names none."""


class Ready(PanelMove, frozen=True):
    position: int | None = None
    """Which of a guess card's words the panel showed."""


class TheySaidIt(PanelMove, frozen=True):
    guesser: int | None = None


class Tick(Trigger, frozen=True):
    """The game's deadline has come."""


class Redeal(Trigger, frozen=True):
    """What a game needs to draw its remaining words afresh."""

    pack: Pack | None
    """None if its packs can no longer be had."""
    last_played: Mapping[str, float]
    seed: int


class Restarted(Trigger, frozen=True):
    saved_at: float
    redeal: Redeal | None = None
    """Set if the game comes from a backup, since which its words may have been revealed."""


class Reserved(Trigger, frozen=True):
    """These words are a secret elsewhere on the server."""

    words: frozenset[str]


class Halted(Trigger, frozen=True):
    """The game cannot go on until somebody mends something."""

    why: Halt


class Rehoused(Trigger, frozen=True):
    venue: Venue


class Delayed(Trigger, frozen=True):
    """Discord is not taking messages, so whoever is next may not have been called yet."""


class MessageDeleted(Trigger, frozen=True):
    messages: frozenset[int]


class PanelClosed(Trigger, frozen=True):
    """The bot can no longer reach this person's private panel."""

    user: int


class InCall(Trigger, frozen=True):
    """These users are now in the voice call in whose chat the game is played."""

    callers: frozenset[int]


class PlaysOn(Trigger, frozen=True):
    """A player who has hung up has pressed something."""

    user: int


class Close(Trigger, frozen=True):
    ending: Ending


class Unseat(Trigger, frozen=True):
    """A player has left the server, cannot be let in, or has taken a seat in another game."""

    user: int


class Forget(Trigger, frozen=True):
    """A person has asked to be erased."""

    user: int
