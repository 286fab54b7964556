"""Whether a wrong guess is near enough to tell the player so."""

from rapidfuzz.distance import OSA

from wordslam.words.languages.language import Language
from wordslam.words.languages.phrases import WordClass
from wordslam.words.referee.matching import content_words
from wordslam.words.tokens import Words

_SHORTEST_PART = 4


def is_near(answer: Words, guess: Words, language: Language) -> bool:
    """Whether the guess is a letter or two off, a part of the answer, or the answer and a word."""
    extra = (language.phrases.classes.get((word,)) for word in guess if word not in answer)
    if any(word_class in (WordClass.DENIAL, WordClass.NO) for word_class in extra):
        return False
    shorter, longer = sorted(
        (content_words(answer, language), content_words(guess, language)), key=_letters
    )
    part, whole = "".join(shorter), "".join(longer)
    if len(part) >= 3 and OSA.distance(part, whole) <= (2 if len(part) >= 6 else 1):
        return True
    if len(longer) - len(shorter) > 1 or not (whole.startswith(part) or whole.endswith(part)):
        return False
    return len(part) >= _SHORTEST_PART or part in longer


def _letters(words: Words) -> int:
    return sum(map(len, words))
