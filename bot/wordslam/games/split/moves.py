"""Split's own moves."""

from collections.abc import Sequence

from wordslam.clues.cards import Word
from wordslam.games.moves import Move, PanelMove
from wordslam.games.split.cards import Colour
from wordslam.games.split.settings import Length


class SetLength(Move, frozen=True):
    length: Length


class ChoosePacks(Move, frozen=True):
    packs: tuple[str, ...]
    language: str


class Start(Move, frozen=True):
    language: str
    seed: int


class WritingMove(Move, frozen=True): ...


class Write(WritingMove, frozen=True):
    text: str
    afresh: bool = False
    """In place of the words written so far."""
    as_written: bool = False
    """The writer has been asked about its spaces."""


class Fill(WritingMove, frozen=True):
    stock: Sequence[Word]
    """Pack words, in the order in which to take them."""


class Begin(WritingMove, frozen=True):
    """Deal without the stragglers, whose words are filled."""

    stock: Sequence[Word]


class DotMove(WritingMove, frozen=True): ...


class AddDot(DotMove, frozen=True):
    colour: Colour


class EraseDot(DotMove, frozen=True): ...


class Say(Move, frozen=True):
    text: str


class Posted(Move, frozen=True):
    """The bot has shown a clue from `Say` in this message."""

    text: str
    message: int | None


class NobodySaidIt(PanelMove, frozen=True):
    """They said it was pressed by mistake."""


class Pass(PanelMove, frozen=True):
    passing: bool = True


class PickDescriber(Move, frozen=True):
    player: int
