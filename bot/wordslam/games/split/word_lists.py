"""Reading the words that a player has typed."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from wordslam.games.split.settings import Length
from wordslam.languages import OTHER
from wordslam.words.folding import fold
from wordslam.words.languages import word_key
from wordslam.words.lists import LONGEST_WORD, Entry, entries
from wordslam.words.tokens import strip_markup

# Two, as in roller coaster, are far more often one word.
_DOUBTFUL_FROM = 3


class Flaw(StrEnum):
    TOO_LONG = auto()
    NO_WORD = auto()
    SURPLUS = auto()


class WordList(NamedTuple):
    words: tuple[str, ...]
    unused: dict[Flaw, list[Entry]]


def read(text: str, earlier: Sequence[str], length: Length) -> WordList:
    """Add a list to a player's earlier words. Sending the same list again adds nothing."""
    # Every mark counts here: a duplicate does no harm, and "ano" after "año" must not be lost.
    words, known = list(earlier), Counter(word_key(word, OTHER) for word in earlier)
    unused: dict[Flaw, list[Entry]] = {}
    for entry in entries(text, jotted=True):
        if known[key := word_key(entry.text, OTHER)]:
            known[key] -= 1
        elif flaw := _flaw(entry.text, full=len(words) >= length.most_words):
            unused.setdefault(flaw, []).append(entry)
        else:
            words.append(entry.text)
    return WordList(tuple(words), unused)


def only_spaced(text: str, earlier: Sequence[str]) -> str:
    """The text, if nothing but its writer can tell "cat dog fish" from "Lord of the Rings"."""
    match [entry.text for entry in entries(text, jotted=True)]:
        case [whole] if len(whole.split()) >= _DOUBTFUL_FROM and whole not in earlier:
            return whole
    return ""


def _flaw(text: str, *, full: bool) -> Flaw | None:
    if len(text) > LONGEST_WORD:
        return Flaw.TOO_LONG
    # The referee reads past mentions and custom emoji, so such a word could not be guessed.
    if not fold(text) or "://" in text or fold(strip_markup(text)) != fold(text):
        return Flaw.NO_WORD
    return Flaw.SURPLUS if full else None
