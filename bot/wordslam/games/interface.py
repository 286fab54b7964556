"""What each game's `rules` module provides. `wordslam.games.rules` does what all games share.

Each of its states also has `packs`, `theme` and `language`, which say where its words come from.
"""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from wordslam.games import moves
from wordslam.games.evening import Summary
from wordslam.games.lifecycle import Ending, Pause
from wordslam.games.people import Actor, Person
from wordslam.games.tally import RecordKind, Tally
from wordslam.games.wrong_call import Remedies

L = TypeVar("L")
"""A game's states before any card is dealt: its lobby."""
M = TypeVar("M")
"""Its state from then on: the match."""


class Rules(Protocol[L, M]):
    def gather(self, lobby: L, move: moves.Move, now: float) -> L | M:
        """Play a move in the lobby."""

    def left_lobby(self, lobby: L, now: float) -> L | M:
        """Go on after somebody has been taken out of the lobby."""

    def play(self, match: M, move: moves.Move, now: float) -> M: ...
    def leave(self, match: M, user: int, now: float) -> M: ...
    def undo(self, match: M, by: Person, now: float) -> M: ...
    def remedies(self, match: M, by: Actor, place: int) -> Remedies:
        """What Wrong call offers for the result at that place in the log. Refuses if nothing."""

    def end(self, match: M, ending: Ending) -> M: ...

    def due(self, match: M) -> float | None:
        """When `tick` is next to be called."""

    def tick(self, match: M, now: float) -> M: ...

    def delay(self, match: M, seconds: float) -> M:
        """Move every running clock's end so much later."""

    def resume(self, match: M, pause: Pause, now: float) -> M: ...

    def overdue(self, match: M) -> set[int]:
        """Who has been reminded of their turn, and is still not ready."""

    def pass_over_hung_up(self, match: M, now: float) -> M:
        """Replace whoever is to explain and has left the call. Otherwise the same object."""

    def must_delete(self, match: M, message: moves.Chat) -> bool: ...

    def adapt(self, match: M, change: moves.Trigger, now: float) -> M:
        """Go on after a change outside the game. Gives the same object if that is no matter to it.

        For `Rehoused`, the match already has its new venue. `Forget` comes before the erasure, so
        that the match can keep what that person must not score with.
        """

    def was_shown(self, match: M, user: int) -> bool:
        """Whether somebody, seated or not, has been shown a secret that is still in play."""

    def explaining(self, match: M) -> set[int]:
        """The people without whom the round that is under way cannot go on."""

    def lasting(self, match: M) -> M:
        """The match as it is saved: without anything that was said in chat."""

    def only_seen_by(self, before: M, after: M) -> set[int] | None:
        """The ids of the channels and people that a change can show to, unless it is public."""

    def words_seen(self, match: M) -> set[str]:
        """The packs' words that a player is looking at."""

    def words_dealt(self, game: L | M) -> set[str]:
        """The packs' words that are yet to come."""

    def tallies(self, match: M) -> list[Tally]: ...

    def summary(self, match: M) -> Summary:
        """What it brings to its evening, once it has ended."""

    def record_kinds(self) -> Iterable[RecordKind]: ...
