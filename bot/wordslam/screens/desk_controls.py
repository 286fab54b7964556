"""The controls that every desk has, in a game or not, and what each asks for."""

from enum import StrEnum, auto

from wordslam.clues import edits
from wordslam.clues.board import Board

DECK_PAGE = "*"
"""The page that lists every card."""
MORE_PAGE = "+"
TYPE, TYPED = "type", "typed"
"""The verbs of the Type button and of its form, whose text is an `edits.Retype`."""


class DeskVerb(StrEnum):
    """Each is answered by making its `edit`, if any, and drawing the desk at its `page`."""

    PICK_CARD = auto()
    TAKE_BACK = auto()
    NEW_ROW = auto()
    CLEAR = auto()
    POINT = auto()
    DECK = auto()
    MORE = "desk_more"
    DONE = auto()
    INSTEAD = auto()
    """Its value is the number of a typed word, then the cards for it."""
    # The board's editor
    EDIT = auto()
    EARLIER = auto()
    LATER = auto()
    REMOVE = auto()

    def edit(self, value: str) -> edits.Edit | None:
        """`value` is what was picked, or else the button's detail."""
        match self:
            case DeskVerb.PICK_CARD:
                return edits.PickCard(value)
            case DeskVerb.POINT:
                return edits.Point(value or None)
            case DeskVerb.EARLIER | DeskVerb.LATER:
                return edits.Shift(value, later=self is DeskVerb.LATER)
            case DeskVerb.REMOVE:
                return edits.Remove(value)
            case DeskVerb.INSTEAD:
                index, *cards = value.split()
                return edits.PickInstead(int(index), tuple(cards))
        return _PLAIN_EDITS.get(self)

    def page(self, value: str) -> str | None:
        """None is the desk itself. The page of the board's editor is the card that it is on."""
        match self:
            case DeskVerb.DECK:
                return DECK_PAGE
            case DeskVerb.MORE:
                return MORE_PAGE
            case DeskVerb.POINT:
                return value or None
            case DeskVerb.EDIT | DeskVerb.EARLIER | DeskVerb.LATER | DeskVerb.REMOVE:
                return value
        return None


_PLAIN_EDITS = {
    DeskVerb.TAKE_BACK: edits.TakeBack(),
    DeskVerb.NEW_ROW: edits.NewRow(),
    DeskVerb.CLEAR: edits.Lay(Board()),
    DeskVerb.EDIT: edits.Select(),
}
