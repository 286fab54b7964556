"""Longer terms that pass for a guess with chat around it: "well water", "copy right"."""

import re

from wordslam.words.languages.language import Language
from wordslam.words.tokens import Words

_SHORTEST_HALF = 3
_LONGEST_SEARCHED = 400


def cuts_a_term(guess: Words, message: str, words: Words, language: Language) -> bool:
    """Whether the guess makes a term with a word beside it, with no punctuation between them."""
    if guess == words:
        return False
    text = language.spell(message[:_LONGEST_SEARCHED])
    size = len(guess)
    starts = [start for start in range(len(words)) if words[start : start + size] == guess]
    return bool(starts) and all(
        any(
            0 < cut < len(words) and _is_term(words[cut - 1], words[cut], text, language)
            for cut in (start, start + size)
        )
        for start in starts
    )


def _is_term(first: str, second: str, text: str, language: Language) -> bool:
    if first == second or first in language.phrases.articles:
        return False
    gap = re.search(rf"\b{re.escape(first)}(-| +){re.escape(second)}\b", text)
    if gap is None:
        return False
    if gap[1] == "-" or language.lexicon.is_term(first, second):
        return True
    if first in language.phrases.term_openers and text.strip(" .!?") == gap[0]:  # "answer key"
        return True
    is_long = min(len(first), len(second)) >= _SHORTEST_HALF
    return is_long and language.lexicon.lemma(first + second) is not None
