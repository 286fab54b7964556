"""Word Slam's own moves."""

from collections.abc import Collection, Mapping, Sequence

from wordslam.clues.cards import Pack
from wordslam.clues.edits import Edit
from wordslam.clues.guesser import Skill
from wordslam.games.moves import Afterthought, Move, PanelMove
from wordslam.games.slam.settings import Settings, Supply
from wordslam.games.venue import Boards, Team


class SwitchTeam(Move, frozen=True): ...


class MarkNew(Move, frozen=True): ...


class Shuffle(Move, frozen=True):
    seed: int


class ChooseBoards(Move, frozen=True):
    boards: Boards


class AddBot(Move, frozen=True):
    supply: Supply | None = None


class RemoveBot(Move, frozen=True): ...


class ChooseSkill(Move, frozen=True):
    skill: Skill


class SetOwnWords(Move, frozen=True):
    words: Sequence[str]
    """In place of those that they have added so far."""


class OpenSettings(Move, frozen=True):
    """It changes nothing, and is refused to anyone whose form would be."""


class Agree(Move, frozen=True):
    settings: Settings
    supply: Supply | None = None


class Start(Move, frozen=True):
    rooms: dict[Team, int]
    pack: Pack
    last_played: Mapping[str, float]
    seed: int
    best: int | None = None
    rooms_refused: bool = False
    """Team channels were wanted and could not be had."""
    boards: Boards | None = None
    """The starter's answer, if they were asked."""
    barred: Collection[str] = ()
    """The server's blocked and reserved words, which a player may have added."""
    allows_own_words: bool = True


class Watch(Move, frozen=True): ...


class Credit(Afterthought, frozen=True):
    """A team's leader names who said the word that they have awarded."""

    round: int
    guesser: int


class AskTheBot(Move, frozen=True):
    """A button under the board of a game without teams."""

    turn: int


class NextCard(AskTheBot, frozen=True): ...


class Skip(AskTheBot, frozen=True): ...


class PickWord(PanelMove, frozen=True):
    position: int


class Browse(PanelMove, frozen=True):
    """Open another page of the desk. It changes nothing, and is refused when a move would be."""


class AskForTimer(PanelMove, frozen=True):
    """Propose the timer, or agree to the other leader's proposal."""


class DeclineTimer(PanelMove, frozen=True): ...


class GiveUp(PanelMove, frozen=True): ...


class PlayOn(PanelMove, frozen=True):
    """Take back an offer to give up."""


class Arrange(PanelMove, frozen=True):
    edit: Edit
