"""Word Slam's own moves."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from wordslam.clues.cards import Pack
from wordslam.clues.edits import Edit
from wordslam.clues.guesser import Skill
from wordslam.games.moves import Afterthought, Move, PanelMove
from wordslam.games.slam.settings import Settings, Supply
from wordslam.games.venue import Boards, Team


class SwitchTeam(Move): ...


class MarkNew(Move): ...


@dataclass(frozen=True)
class Shuffle(Move):
    seed: int


@dataclass(frozen=True)
class ChooseBoards(Move):
    boards: Boards


@dataclass(frozen=True)
class AddBot(Move):
    supply: Supply | None = None


class RemoveBot(Move): ...


@dataclass(frozen=True)
class ChooseSkill(Move):
    skill: Skill


@dataclass(frozen=True)
class SetOwnWords(Move):
    words: Sequence[str]
    """In place of those that they have added so far."""


class OpenSettings(Move):
    """It changes nothing, and is refused to anyone whose form would be."""


@dataclass(frozen=True)
class Agree(Move):
    settings: Settings
    supply: Supply | None = None


@dataclass(frozen=True)
class Start(Move):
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


class Watch(Move): ...


@dataclass(frozen=True)
class Credit(Afterthought):
    """A team's leader names who said the word that they have awarded."""

    round: int
    guesser: int


@dataclass(frozen=True)
class AskTheBot(Move):
    """A button under the board of a game without teams."""

    turn: int


class NextCard(AskTheBot): ...


class Skip(AskTheBot): ...


@dataclass(frozen=True)
class PickWord(PanelMove):
    position: int


class Browse(PanelMove):
    """Open another page of the desk. It changes nothing, and is refused when a move would be."""


class AskForTimer(PanelMove):
    """Propose the timer, or agree to the other leader's proposal."""


class DeclineTimer(PanelMove): ...


class GiveUp(PanelMove): ...


class PlayOn(PanelMove):
    """Take back an offer to give up."""


@dataclass(frozen=True)
class Arrange(PanelMove):
    edit: Edit
