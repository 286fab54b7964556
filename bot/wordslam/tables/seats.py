"""One game to a channel, and one seat to a player in each server."""

from wordslam.errors import Refusal
from wordslam.games.moves import Unseat
from wordslam.games.people import is_user
from wordslam.games.refusal import Why
from wordslam.games.rules import Game
from wordslam.tables.table import Table


def taken(game: Game) -> set[int]:
    return (
        set()
        if game.ending
        else {player.id for player in game.roster.players if is_user(player.id)}
    )


def shared_channel(one: Game, other: Game) -> int | None:
    return next((c for c in other.venue.channels if c in one.venue.channels), None)


def check_free(tables: list[Table], game: Game, newcomers: set[int]) -> None:
    # A move that is still being saved counts, or two at once would both find the seat free.
    others = [g for table in tables for g in (table.game, table.coming) if g and not g.ending]
    for other in others:
        if channel := shared_channel(other, game):
            raise Refusal(other.roster.rules.why_channel_is_taken, channel=channel)
    for other in others:
        if newcomers & taken(other) and not other.pause:
            why = Why.SEATED_ELSEWHERE if len(newcomers) == 1 else Why.PLAYER_ELSEWHERE
            raise Refusal(why, channel=other.venue.home)


def leave_paused(tables: list[Table], game: Game) -> None:
    """Take this game's players out of the others, which `check_free` has found to be paused."""
    for table in tables:
        for player in game.roster.players:
            if player.id in taken(table.coming or table.game):
                table.tell(Unseat(player.id))
