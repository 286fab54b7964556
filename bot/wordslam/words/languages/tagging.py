"""Giving each word or idiom of a message its word class."""

import re
from functools import lru_cache
from typing import NamedTuple

from wordslam.words.languages.language import Language
from wordslam.words.languages.phrases import WordClass
from wordslam.words.tokens import Words

# Most letters must come three times, or "butt" would be "but" and "good" would be "god".
_STRETCH = re.compile(r"(ae|oe)\1+|(.)\2{2,}|([ahmouw])\3$")
_TRIPLE_LETTER = re.compile(r"([a-z])\1\1")
_LONGEST_WORD = 24


class Tag(NamedTuple):
    """The class of `words[start:end]`."""

    start: int
    end: int
    word_class: WordClass


def tag(words: Words, language: Language, *, look_up: bool = True) -> list[Tag]:
    """The longest listed phrase wins. Without `look_up`, which is slow, the rest is content."""
    phrases = language.phrases
    plain = tuple(
        word if word in phrases.longest_phrase else _unstretched(word, language) for word in words
    )
    tags, start = [], 0
    while start < len(words):
        longest = min(start + phrases.longest_phrase.get(plain[start], 0), len(words))
        ends = (end for end in range(longest, start, -1) if plain[start:end] in phrases.classes)
        if end := next(ends, None):
            tags.append(Tag(start, end, phrases.classes[plain[start:end]]))
        elif look_up and len(words[start]) <= _LONGEST_WORD:
            tags.append(Tag(start, start + 1, _unlisted_class(words[start], language)))
        else:
            tags.append(Tag(start, start + 1, WordClass.CONTENT))
        start = tags[-1].end
    return tags


def _unstretched(word: str, language: Language) -> str:
    """One spelling however far a word is drawn out: "hmmm" is "hm", and "hehehe" is "lol"."""
    short = _STRETCH.sub(lambda run: run[1] or run[2] or run[3], word)
    return "lol" if any(map(language.grammar.laughter.fullmatch, (word, short))) else short


@lru_cache(maxsize=2048)
def _unlisted_class(word: str, language: Language) -> WordClass:
    if _TRIPLE_LETTER.search(word) and not language.is_real(word):  # "sheeesh"
        return WordClass.ASIDE
    if language.phrases.classes.get((language.headword(word) or word,)) is WordClass.GUESSING:
        return WordClass.GUESSING
    return language.word_class(word)
