"""Seat the call: its button on a lobby of either game, and the answer to it."""

from collections.abc import Callable, Sequence

from discord import ButtonStyle, ui

from wordslam.screens.controls import Controls, Verb
from wordslam.screens.layout import with_first_row
from wordslam.screens.text import counted, lines, names, say

_MOST_NAMED = 10


def lobby_in_call(lobby: Callable[[], ui.LayoutView], game: int) -> ui.LayoutView:
    button = Controls(game).button(Verb.SEAT_CALL, ButtonStyle.primary)
    return with_first_row(lobby(), ui.ActionRow(button))


def seated(count: int, *, elsewhere: Sequence[str], kept_out: Sequence[str], full: bool) -> str:
    return lines(
        counted("seat_call.seated", count) if count else say("seat_call.nobody_new"),
        elsewhere and say("seat_call.elsewhere", names=names(elsewhere[:_MOST_NAMED])),
        kept_out and say("seat_call.kept_out", names=names(kept_out[:_MOST_NAMED])),
        full and say("seat_call.full"),
    )
