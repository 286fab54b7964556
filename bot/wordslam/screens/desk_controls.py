"""The controls that every desk has, in a game or not, and what each asks for."""

from enum import StrEnum, auto

from wordslam.clues import edits
from wordslam.clues.board import Board

DECK_PAGE = "*"
"""The page that lists every card."""
NO_CARD = "-"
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
    DONE = auto()
    # For typed words that are no cards
    PLACE = auto()
    INSTEAD = auto()
    CANCEL = auto()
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
                index, card = value.split()
                return edits.PickInstead(int(index), None if card == NO_CARD else card)
        return _PLAIN_EDITS.get(self)

    def page(self, value: str) -> str | None:
        """None is the desk itself. The page of the board's editor is the card that it is on."""
        match self:
            case DeskVerb.DECK:
                return DECK_PAGE
            case DeskVerb.POINT:
                return value or None
            case DeskVerb.EDIT | DeskVerb.EARLIER | DeskVerb.LATER | DeskVerb.REMOVE:
                return value
        return None


_PLAIN_EDITS = {
    DeskVerb.TAKE_BACK: edits.TakeBack(),
    DeskVerb.NEW_ROW: edits.NewRow(),
    DeskVerb.CLEAR: edits.Lay(Board()),
    DeskVerb.PLACE: edits.PlaceOffer(),
    DeskVerb.CANCEL: edits.DropOffer(),
    DeskVerb.EDIT: edits.Select(),
}
