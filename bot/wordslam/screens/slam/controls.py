"""Word Slam's buttons and menus, each with the move that it makes."""

import secrets
from enum import StrEnum, auto

from wordslam.clues.guesser import Skill
from wordslam.games import moves
from wordslam.games.slam import moves as do
from wordslam.games.venue import Boards
from wordslam.screens import desk_controls
from wordslam.screens.controls import MoveControls, Pressed
from wordslam.screens.desk_controls import DeskVerb


class Form(StrEnum):
    """The controls that need a form, a pack or the store. The cog must answer each."""

    ADD_BOT = auto()
    START_WITH = auto()
    SETTINGS = auto()
    AGREE = auto()
    ADD_WORDS = auto()
    WORDS_ADDED = auto()
    GUESS = auto()
    GUESSED = auto()
    TYPE = desk_controls.TYPE
    TYPED = desk_controls.TYPED


def _desk_control(verb: DeskVerb) -> None:
    def move(p: Pressed) -> moves.PanelMove:
        edit = verb.edit(p.value)
        return do.Arrange(p.by, edit, turn=p.turn) if edit else do.Browse(p.by, turn=p.turn)

    CONTROLS.on_panel(verb, move, lambda p: verb.page(p.value))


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
ALL_CARDS = _on_panel("all_cards", lambda p: moves.Look(p.by), lambda p: desk_controls.DECK_PAGE)

# The desk
for _verb in DeskVerb:
    _desk_control(_verb)
TIMER = _on_panel("timer", lambda p: do.AskForTimer(p.by, turn=p.turn))
DECLINE = _on_panel("decline", lambda p: do.DeclineTimer(p.by, turn=p.turn))
GIVE_UP = _on_panel("give_up", lambda p: do.GiveUp(p.by, turn=p.turn))
PLAY_ON = _on_panel("play_on", lambda p: do.PlayOn(p.by, turn=p.turn))
SAID_IT = _on_panel("said_it", lambda p: moves.TheySaidIt(p.by, turn=p.turn))
SPEAKER = _on_panel("speaker", lambda p: moves.TheySaidIt(p.by, int(p.value), turn=p.turn))
