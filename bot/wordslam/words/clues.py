"""Checking a Split describer's clue for fouls. docs/referee.md gives the rules."""

from collections.abc import Iterable
from enum import StrEnum

from wordslam.words.acting import acts
from wordslam.words.cluebook import cluebook
from wordslam.words.disguises import is_disguised, mended_words, visible
from wordslam.words.mentions import mentions
from wordslam.words.phrasebook import Phrasebook, phrasebook
from wordslam.words.roots import MOST_WORDS, parts_of, stems_of, uses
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
    clue = visible(clue)
    said = book.words(clue)
    seen = said + mended_words(clue, book)
    target, *others = (book.words(visible(name)) for name in (word, *aliases))
    names = [name for name in (target, *others) if name]
    stems = {stem for name in names for stem in stems_of("".join(name), book)}
    if _spells_out(names, said, book) or uses(stems, seen, book):
        return Foul.WORD
    if is_disguised(names, clue, seen, book):
        return Foul.WORD
    if uses(parts_of(target, book), seen, book):
        return Foul.PART
    return Foul.SOUND if tells_sound(target, said[:MOST_WORDS], book) else None


def _spells_out(names: list[Words], said: Words, book: Phrasebook) -> bool:
    """Whether the referee finds a name. It would take "wollen" for a plural of Wolle."""
    innocent = cluebook(book).function_words.difference(*names)
    kept = ("-" if len(word) > 3 and word in innocent else word for word in said[:MOST_WORDS])
    return mentions(names, tuple(kept), book)
