"""Why cards cannot be laid or moved as asked."""

from enum import StrEnum, auto


class BoardWhy(StrEnum):
    UNKNOWN_CARD = auto()
    AMBIGUOUS_CARD = auto()
    CARD_TWICE = auto()
    NO_CARDS_GIVEN = auto()
    NOT_ON_BOARD = auto()
    BOARD_EMPTY = auto()
    NOTHING_TO_TAKE_BACK = auto()
    STALE = auto()
