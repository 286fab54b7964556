"""Spotting a clue about how the word sounds or is spelt."""

import re

from wordslam.words.languages.language import Language
from wordslam.words.tokens import Words


def tells_sound(target: Words, said: Words, language: Language) -> bool:
    """Whether the clue has a phrase that is always a hint, or one that is true of the word.

    "The day starts with coffee" and "it has 26 letters" are about the thing.
    """
    rules, text, word = language.clue_rules, " ".join(said), "".join(target)

    def pieces(pattern: re.Pattern[str]) -> set[str]:
        return set(pattern.findall(text))

    def counts(pattern: re.Pattern[str], *numbers: int) -> bool:
        claims = {language.numerals.with_digits((piece,))[0] for piece in pieces(pattern)}
        return not claims.isdisjoint(map(str, numbers))

    # Give or take one.
    syllables = len(re.findall(f"[{language.grammar.vowels}]+", language.without_marks(word)))
    return (
        rules.sound_hints.search(text) is not None
        or any(map(word.startswith, pieces(rules.beginnings)))
        or any(map(word.endswith, pieces(rules.endings)))
        or (word[::-1] in said and not rules.reversals.isdisjoint(said))
        or counts(rules.letters, len(word), len(language.without_marks(word)))
        or counts(rules.syllables, syllables - 1, syllables, syllables + 1)
    )
