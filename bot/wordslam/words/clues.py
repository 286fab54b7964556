"""Checking a Split describer's clue for fouls. docs/referee.md gives the rules."""

from collections.abc import Iterable
from enum import StrEnum

from wordslam.words.acting import acts
from wordslam.words.disguises import is_disguised, plain_words
from wordslam.words.mentions import mentions
from wordslam.words.phrasebook import Phrasebook, phrasebook
from wordslam.words.roots import parts_of, stems_of, uses
from wordslam.words.sounds import tells_sound
from wordslam.words.tokens import LONGEST_MESSAGE, Words


class Foul(StrEnum):
    WORD = "word"  # the word, an alias or an inflection
    PART = "part"
    SOUND = "sound"
    ACTING = "acting"


def foul(word: str, clue: str, *, aliases: Iterable[str] = (), language: str = "en") -> Foul | None:
    """The rule that a clue breaks, or None for a fair one. In doubt, a clue is fair.

    Raises ValueError for an unknown language.
    """
    book = phrasebook(language)
    clue = clue[:LONGEST_MESSAGE]
    if acts(clue):
        return Foul.ACTING
    said = plain_words(clue, book)
    target = plain_words(word, book)
    names = [name for name in (target, *(plain_words(alias, book) for alias in aliases)) if name]
    if _names_it(names, said, book) or is_disguised(names, clue, said, book):
        return Foul.WORD
    if uses(parts_of(target, book), said, book):
        return Foul.PART
    return Foul.SOUND if tells_sound(target, said, book) else None


def _names_it(names: list[Words], said: Words, book: Phrasebook) -> bool:
    stems = {stem for name in names for stem in stems_of("".join(name), book)}
    return mentions(names, said, book) or uses(stems, said, book)
