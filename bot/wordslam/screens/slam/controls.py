"""Word Slam's buttons and menus, each with the move that it makes."""

import secrets
from enum import StrEnum, auto

from wordslam.clues.guesser import Skill
from wordslam.games import moves
from wordslam.games.slam import moves as do
from wordslam.games.venue import Boards
from wordslam.screens.controls import MoveControls, Pressed

DECK_PAGE = "*"
"""The page that lists every card."""
NO_CARD = "-"


class Form(StrEnum):
    """The controls that need a form, a pack or the store. The cog must answer each."""

    ADD_BOT = auto()
    START_WITH = auto()
    SETTINGS = auto()
    AGREE = auto()
    TYPE = auto()
    TYPED = auto()


def _editor(pressed: Pressed) -> str:
    """The page of the board's editor is the card that it is on."""
    return pressed.value


def _pick_instead(pressed: Pressed) -> do.PickInstead:
    """An option's value is the number of the typed word, a space and the card."""
    index, card = pressed.value.split()
    word = None if card == NO_CARD else card
    return do.PickInstead(pressed.by, int(index), word, turn=pressed.turn)


CONTROLS = MoveControls()
_public, _on_panel = CONTROLS.public, CONTROLS.on_panel

# The lobby
SWITCH = _public("switch", lambda p: do.SwitchTeam(p.by))
SHUFFLE = _public("shuffle", lambda p: do.Shuffle(p.by, secrets.randbits(64)))
NEW = _public("new", lambda p: do.MarkNew(p.by))
BOARDS = _public("boards", lambda p: do.ChooseBoards(p.by, Boards(p.value)))
REMOVE_BOT = _public("remove_bot", lambda p: do.RemoveBot(p.by))
SKILL = _public("skill", lambda p: do.ChooseSkill(p.by, Skill(p.value)))

# Between rounds
WATCH = _on_panel("watch", lambda p: do.Watch(p.by))
CREDIT = _on_panel("credit", lambda p: do.Credit(p.by, round=p.turn, guesser=int(p.value)))

# A board that the bot leads
NEXT_CARD = _public("next_card", lambda p: do.NextCard(p.by, p.turn))
SKIP = _public("skip", lambda p: do.Skip(p.by, p.turn))

# A paused run
STOP = _public("stop", lambda p: moves.Stop(p.by))

# The guess card
READY = _on_panel("ready", lambda p: moves.Ready(p.by, int(p.value), turn=p.turn))
PICK_WORD = _on_panel("pick_word", lambda p: do.PickWord(p.by, int(p.value), turn=p.turn))

# The desk
PICK_CARD = _on_panel("pick_card", lambda p: do.PickCard(p.by, p.value, turn=p.turn))
TAKE_BACK = _on_panel("take_back", lambda p: do.TakeBack(p.by, turn=p.turn))
NEW_ROW = _on_panel("new_row", lambda p: do.NewRow(p.by, turn=p.turn))
CLEAR = _on_panel("clear", lambda p: do.Retype(p.by, "", turn=p.turn))
POINT = _on_panel(
    "point", lambda p: do.Point(p.by, p.value or None, turn=p.turn), lambda p: p.value or None
)
TIMER = _on_panel("timer", lambda p: do.AskForTimer(p.by, turn=p.turn))
DECLINE = _on_panel("decline", lambda p: do.DeclineTimer(p.by, turn=p.turn))
GIVE_UP = _on_panel("give_up", lambda p: do.GiveUp(p.by, turn=p.turn))
PLAY_ON = _on_panel("play_on", lambda p: do.PlayOn(p.by, turn=p.turn))
SAID_IT = _on_panel("said_it", lambda p: moves.TheySaidIt(p.by, turn=p.turn))
SPEAKER = _on_panel("speaker", lambda p: moves.TheySaidIt(p.by, int(p.value), turn=p.turn))
DECK = _on_panel("deck", lambda p: do.Browse(p.by, turn=p.turn), lambda p: DECK_PAGE)

# The board that is offered for typed words that are no cards
PLACE = _on_panel("place", lambda p: do.PlaceOffer(p.by, turn=p.turn))
PICK_INSTEAD = _on_panel("instead", _pick_instead)
CANCEL = _on_panel("cancel", lambda p: do.DropOffer(p.by, turn=p.turn))

# The board's editor
EDIT = _on_panel("edit", lambda p: do.Browse(p.by, needs_cards=True, turn=p.turn), _editor)
EARLIER = _on_panel("earlier", lambda p: do.Shift(p.by, p.value, later=False, turn=p.turn), _editor)
LATER = _on_panel("later", lambda p: do.Shift(p.by, p.value, later=True, turn=p.turn), _editor)
REMOVE = _on_panel("remove", lambda p: do.Remove(p.by, p.value, turn=p.turn), _editor)
DONE = _on_panel("done", lambda p: do.Browse(p.by, turn=p.turn))
