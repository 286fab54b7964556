"""Split's own reasons to refuse a move."""

from enum import StrEnum, auto


class SplitWhy(StrEnum):
    @staticmethod
    def _generate_next_value_(name: str, *_: object) -> str:
        # Both games' codes select lines of one section.
        return f"split_{name.lower()}"

    TOO_FEW_PLAYERS = auto()
    STILL_WRITING = auto()
    WRITING_OVER = auto()
    TOO_SOON = auto()
    WORDS_NOT_IN = auto()
    NO_SUCH_COLOUR = auto()
    CONDITIONS_FULL = auto()
    NOT_DESCRIBER = auto()
    DESCRIBER_GUESS = auto()
    ROUND_NOT_STARTED = auto()
    ROUND_OVER = auto()
    RECITING = auto()
    WORD_IS_OUT = auto()
    NOT_A_GUESSER = auto()
    NOT_YOUR_PICK = auto()
    CANNOT_BE_PICKED = auto()
    FOUL_WORD = auto()
    FOUL_PART = auto()
    FOUL_SOUND = auto()
    FOUL_ACTING = auto()
