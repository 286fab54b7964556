"""Split's own moves."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordslam.clues.cards import Word
from wordslam.games.moves import Move, PanelMove
from wordslam.games.split.cards import Colour
from wordslam.games.split.settings import Length


@dataclass(frozen=True)
class SetLength(Move):
    length: Length


@dataclass(frozen=True)
class ChoosePacks(Move):
    packs: tuple[str, ...]
    language: str


@dataclass(frozen=True)
class Start(Move):
    language: str
    seed: int


class WritingMove(Move): ...


@dataclass(frozen=True)
class Write(WritingMove):
    text: str
    afresh: bool = False
    """In place of the words written so far."""
    as_written: bool = False
    """The writer has been asked about its spaces."""


@dataclass(frozen=True)
class Fill(WritingMove):
    stock: Sequence[Word]
    """Pack words, in the order in which to take them."""


@dataclass(frozen=True)
class Begin(WritingMove):
    """Deal without the stragglers, whose words are filled."""

    stock: Sequence[Word]


class DotMove(WritingMove): ...


@dataclass(frozen=True)
class AddDot(DotMove):
    colour: Colour


class EraseDot(DotMove): ...


@dataclass(frozen=True)
class Say(Move):
    text: str


@dataclass(frozen=True)
class Posted(Move):
    """The bot has shown a clue from `Say` in this message."""

    text: str
    message: int | None


class NobodySaidIt(PanelMove):
    """They said it was pressed by mistake."""


@dataclass(frozen=True)
class Pass(PanelMove):
    passing: bool = True


@dataclass(frozen=True)
class PickDescriber(Move):
    player: int
