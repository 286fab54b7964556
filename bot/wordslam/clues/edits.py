"""What a leader can do to a board. `arranging.apply` does it."""

from msgspec import Struct

from wordslam.clues.board import Board


class Edit(Struct, frozen=True): ...


class Place(Edit, frozen=True):
    """Add the cards for typed words."""

    text: str


class Retype(Edit, frozen=True):
    """Replace the board with the cards for typed words."""

    text: str


class Lay(Edit, frozen=True):
    """Replace the board with another."""

    board: Board


class PickInstead(Edit, frozen=True):
    """Choose other cards, or none, for one of the typed words."""

    index: int
    cards: tuple[str, ...]


class PickCard(Edit, frozen=True):
    word: str


class Point(Edit, frozen=True):
    word: str | None = None
    """None means the last card."""


class Remove(Edit, frozen=True):
    word: str


class Shift(Edit, frozen=True):
    word: str
    later: bool


class Select(Edit, frozen=True):
    """Choose a card to move. It changes nothing, and is refused if there are none."""


class NewRow(Edit, frozen=True): ...


class TakeBack(Edit, frozen=True): ...
