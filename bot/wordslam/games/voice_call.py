"""Who is in the voice call, for a game that is played in that call's chat."""

from typing import Any, TypeVar

from msgspec.structs import replace

from wordslam.games.people import Seated, Seating, Voice

R = TypeVar("R", bound=Seating[Any])


def with_callers(roster: R, callers: frozenset[int]) -> R:
    """Only somebody who was in the call can hang up. Gives the same object if nothing is new."""
    for player in roster.people:
        voice = Voice.IN_CALL if player.id in callers else player.voice and Voice.HUNG_UP
        if voice is not player.voice:
            roster = roster.update(replace(player, voice=voice))
    return roster


def playing_on(roster: R, user: int) -> R:
    """With a player who has hung up taken as playing without the call."""
    player = roster.get(user)
    return roster.update(replace(player, voice=None)) if player and player.hung_up else roster


def has_left(player: Seated, callers: frozenset[int]) -> bool:
    """Unlike `hung_up` this holds after a game is over, when its seats no longer change."""
    return player.voice is not None and player.id not in callers
