"""Wrong call: the button on a result, and the private choice that it opens."""

from enum import StrEnum, auto

from discord import ButtonStyle, SelectOption, ui

from wordslam.games.people import Person, Quote
from wordslam.games.venue import Team
from wordslam.games.wrong_call import Remedies, Taker, key
from wordslam.screens.controls import Controls
from wordslam.screens.layout import screen, team_name
from wordslam.screens.text import capitals, label, lines, plain, say

_MOST_BUTTONS = 3
_LONGEST_QUOTE = 48


class WrongCallVerb(StrEnum):
    """Their turn is the result's place in the log."""

    WRONG_CALL = auto()
    HAND_OVER = auto()
    REPLAY = auto()


def button(game: int, place: int) -> ui.ActionRow[ui.LayoutView]:
    return ui.ActionRow(Controls(game, place).button(WrongCallVerb.WRONG_CALL))


def quoted(guess: Quote | None) -> str | None:
    if not (guess and guess.text):
        return None
    return say("wrong_call.guess", guess=plain(guess.text, _LONGEST_QUOTE))


def handed_over(by: Person, answer: str, taker: str) -> str:
    return say("wrong_call.handed_over", name=plain(by.name), word=capitals(answer), taker=taker)


def choice(game: int, place: int, remedies: Remedies) -> ui.LayoutView:
    make, takers, menu = Controls(game, place), remedies.takers, None
    if len(takers) > _MOST_BUTTONS:
        options = [SelectOption(label=_name(taker), value=key(taker)) for taker in takers]
        takers, menu = (), make.menu(WrongCallVerb.HAND_OVER, say("wrong_call.pick"), options)
    buttons = [
        make.button(
            WrongCallVerb.HAND_OVER,
            ButtonStyle.primary,
            detail=key(taker),
            label=say("button.hand_over", taker=_name(taker)),
        )
        for taker in takers
    ]
    if remedies.may_replay:
        buttons.append(make.button(WrongCallVerb.REPLAY))
    return screen(
        lines(say("wrong_call.title"), say("wrong_call.in_public")),
        menu,
        ui.ActionRow(*buttons) if buttons else None,
    )


def _name(taker: Taker) -> str:
    return team_name(taker) if isinstance(taker, Team) else label(taker.name)
