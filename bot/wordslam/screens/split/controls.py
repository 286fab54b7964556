"""Split's buttons and menus, each with the move that it makes."""

from collections.abc import Iterable
from enum import StrEnum, auto

from discord import ui

from wordslam.games import moves
from wordslam.games.people import Person
from wordslam.games.split import moves as do
from wordslam.games.split.cards import Colour
from wordslam.games.split.settings import Length
from wordslam.screens.controls import Controls, MoveControl, MoveControls, Pressed
from wordslam.screens.text import label

CONDITIONS_PAGE = "conditions"
"""The page on which a player writes win conditions."""
# As many buttons as a phone shows side by side.
_ROW = 3


class SplitVerb(StrEnum):
    """The controls that take more than a move: a form, or a pack. The cog must answer each."""

    SETTINGS = auto()
    AGREE = auto()
    BEGIN = auto()
    WRITE = auto()
    WRITTEN = auto()
    REWRITE = auto()
    REWRITTEN = auto()
    APART = auto()
    TOGETHER = auto()
    FILL = auto()


def _conditions_page(pressed: Pressed) -> str:
    return CONDITIONS_PAGE


CONTROLS = MoveControls()
_public, _on_panel = CONTROLS.public, CONTROLS.on_panel

LENGTH = _public("length", lambda p: do.SetLength(p.by, Length(p.value)))

CONDITIONS = _on_panel("conditions", lambda p: moves.Look(p.by), _conditions_page)
DOT = _on_panel("dot", lambda p: do.AddDot(p.by, Colour(p.value)), _conditions_page)
ERASE_DOT = _on_panel("erase_dot", lambda p: do.EraseDot(p.by), _conditions_page)
DONE = _on_panel("done", lambda p: moves.Look(p.by))

PICK = _on_panel("pick", lambda p: do.PickDescriber(p.by, int(p.value)))
READY = _on_panel("ready", lambda p: moves.Ready(p.by, turn=p.turn))
SAID_IT = _on_panel("said_it", lambda p: moves.TheySaidIt(p.by, turn=p.turn))
AWARD = _on_panel("award", lambda p: moves.TheySaidIt(p.by, int(p.value), turn=p.turn))
NOBODY = _on_panel("nobody", lambda p: do.NobodySaidIt(p.by, turn=p.turn))
PASS = _on_panel("pass", lambda p: do.Pass(p.by, turn=p.turn))
PLAY_ON = _on_panel("play_on", lambda p: do.Pass(p.by, passing=False, turn=p.turn))


def in_rows(buttons: Iterable[ui.Button[ui.LayoutView]]) -> list[ui.ActionRow[ui.LayoutView]]:
    listed = list(buttons)
    return [ui.ActionRow(*listed[start : start + _ROW]) for start in range(0, len(listed), _ROW)]


def name_buttons(
    make: Controls, control: MoveControl, people: Iterable[Person]
) -> list[ui.ActionRow[ui.LayoutView]]:
    """A button for each player, since a menu would take two taps."""
    by_name = sorted(people, key=lambda person: person.name.casefold())
    return in_rows(make.button(control, detail=p.id, label=label(p.name)) for p in by_name)
