"""A file's clues, checked against a language's classic cards."""

from collections.abc import Sequence

from wordslam.clues import notation
from wordslam.errors import Refusal
from wordslam.languages import OTHER, PLAYABLE
from wordslam.packs import bundled
from wordslam.packs.limits import MOST_CLUE_CARDS
from wordslam.words.folding import fold

_LONGEST = 400
_SAMPLE = 200


def spelled_out(clue: str, language: str) -> str:
    """With each card in full, or empty if it cannot be laid."""
    if len(clue) > _LONGEST:
        return ""
    try:
        board = notation.read(clue, bundled.classic_deck(language))
    except Refusal:
        return ""
    return notation.write(board).rstrip("/ ") if len(board.words) <= MOST_CLUE_CARDS else ""


def language_of(clues: Sequence[str], usual: str) -> str:
    """The one whose cards most of the clues name in full, or else the usual one."""

    def fit(language: str) -> tuple[int, bool]:
        same = (fold(spelled_out(clue, language)) == fold(clue) != "" for clue in sample)
        return sum(same), language == usual

    sample = [clue for clue in clues if 0 < len(clue) <= _LONGEST][:_SAMPLE]
    return max((*PLAYABLE, OTHER), key=fit)
