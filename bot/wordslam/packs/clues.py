"""A file's clues, checked against a language's classic cards."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from wordslam.clues import notation
from wordslam.clues.board import Board
from wordslam.errors import Refusal
from wordslam.languages import PLAYABLE
from wordslam.packs import bundled
from wordslam.packs.limits import MOST_CLUE_CARDS
from wordslam.words.folding import fold

_NAME = re.compile(r"[^\s/!,;]+")
_ROW = re.compile(r"[/\n]")
_LONGEST = 400
_SAMPLE = 200


def spelled_out(clue: str, language: str) -> str:
    """What `notation` makes of it, or empty if it cannot be laid.

    Reading each of 20,000 clues with `notation` itself would take half a minute.
    """
    if len(clue) > _LONGEST:
        return ""
    rows = [[_card_word(name, language) for name in _NAME.findall(row)] for row in _ROW.split(clue)]
    words = [word for row in rows for word in row]
    if not all(words) or len(words) > MOST_CLUE_CARDS:
        return ""
    if len({_cards(language)[word] for word in words}) < len(words):
        return ""
    before_pointer = len(_NAME.findall(clue.rpartition("!")[0]))
    pointer = words[before_pointer - 1] if before_pointer else None
    return notation.write(Board(tuple(tuple(row) for row in rows if row), pointer))


def language_of(clues: Sequence[str], usual: str) -> str:
    """The one whose cards most of the clues name in full, or else the usual one."""

    def fit(language: str) -> tuple[int, bool]:
        same = (fold(spelled_out(clue, language)) == fold(clue) != "" for clue in sample)
        return sum(same), language == usual

    sample = [clue for clue in clues if 0 < len(clue) <= _LONGEST][:_SAMPLE]
    return max(PLAYABLE, key=fit)


@lru_cache(maxsize=2048)
def _card_word(name: str, language: str) -> str:
    """Empty for a name that means no card, or several."""
    if fold(name) not in _prefixes(language):
        return ""
    try:
        return notation.read(name, bundled.classic_deck(language)).words[0]
    except Refusal:
        return ""


@cache
def _cards(language: str) -> dict[str, int]:
    cards = bundled.classic_deck(language).cards
    return {word: number for number, card in enumerate(cards) for word in card.words}


@cache
def _prefixes(language: str) -> set[str]:
    return {key[:end] for key in map(fold, _cards(language)) for end in range(1, len(key) + 1)}
