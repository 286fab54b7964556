"""Whether a wrong guess is near enough to tell the player so."""

from rapidfuzz.distance import OSA

from wordslam.words.matching import essence
from wordslam.words.phrasebook import Phrasebook
from wordslam.words.tokens import Words

_SHORTEST_PART = 4


def is_near(answer: Words, guess: Words, book: Phrasebook) -> bool:
    """Whether the guess is a letter or two off, a part of the answer, or the answer and a word."""
    if not book.denials.isdisjoint(set(guess) - set(answer)):
        return False
    shorter, longer = sorted((essence(answer, book), essence(guess, book)), key=_letters)
    part, whole = "".join(shorter), "".join(longer)
    if len(part) >= 3 and OSA.distance(part, whole) <= (2 if len(part) >= 6 else 1):
        return True
    if len(longer) - len(shorter) > 1 or not (whole.startswith(part) or whole.endswith(part)):
        return False
    return len(part) >= _SHORTEST_PART or part in longer


def _letters(words: Words) -> int:
    return sum(map(len, words))
