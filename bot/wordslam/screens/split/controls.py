"""Split's buttons and menus, each with the move that it makes."""

from enum import StrEnum, auto

from wordslam.games import moves
from wordslam.games.split import moves as do
from wordslam.games.split.cards import Colour
from wordslam.games.split.settings import Length
from wordslam.screens.controls import MoveControls

WHO_PAGE = "who"
"""The page on which a describer names the guesser."""


class SplitVerb(StrEnum):
    """The controls that take more than a move: a form, or a pack. The cog must answer each."""

    BEGIN = auto()
    WRITE = auto()
    WRITTEN = auto()
    REWRITE = auto()
    REWRITTEN = auto()
    FILL = auto()


CONTROLS = MoveControls()
_public, _on_panel = CONTROLS.public, CONTROLS.on_panel

LENGTH = _public("length", lambda p: do.SetLength(p.by, Length(p.value)))
PICK = _public("pick", lambda p: do.PickDescriber(p.by, int(p.value)))

DOT = _on_panel("dot", lambda p: do.AddDot(p.by, Colour(p.value)))
ERASE_DOT = _on_panel("erase_dot", lambda p: do.EraseDot(p.by))

READY = _on_panel("ready", lambda p: moves.Ready(p.by, turn=p.turn))
SAID_IT = _on_panel("said_it", lambda p: moves.TheySaidIt(p.by, turn=p.turn), lambda p: WHO_PAGE)
AWARD = _on_panel("award", lambda p: moves.TheySaidIt(p.by, int(p.value), turn=p.turn))
PASS = _on_panel("pass", lambda p: do.Pass(p.by, turn=p.turn))
PLAY_ON = _on_panel("play_on", lambda p: do.Pass(p.by, passing=False, turn=p.turn))
