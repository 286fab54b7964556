"""The forms that count as the same word: its plural or singular, and its other spellings."""

import re
from functools import lru_cache

from wordslam.words.lexicon import lexicon
from wordslam.words.phrasebook import Phrasebook

SHORTEST_HEAD = 3

# British and American endings that new words take too, so that no table can list them all.
_ENGLISH_ENDINGS = (
    (re.compile(r"(?<=....)is(?=(?:e|er|ation)s?$|ed$|ing$)"), "iz"),
    (re.compile(r"(?<=....)iz(?=(?:e|er|ation)s?$|ed$|ing$)"), "is"),
    (re.compile(r"(?<=...)ell(?=ers?$|ed$|ing$)"), "el"),
    (re.compile(r"(?<=...)el(?=ers?$|ed$|ing$)"), "ell"),
)


@lru_cache(maxsize=1024)
def forms_of(word: str, book: Phrasebook) -> frozenset[str]:
    """Every form of an answer's word that a guess may use, the word itself included."""
    if word[0].isdigit():
        return frozenset({word})
    forms = _english_forms(word, book) if book.language == "en" else _german_forms(word)
    return frozenset({word, *forms, *book.spellings.get(word, ())})


def declensions_of(word: str, book: Phrasebook) -> frozenset[str]:
    """An adjective with each of its endings: "Rotes Kreuz" is also "das Rote Kreuz"."""
    for ending in book.adjective_endings:
        stem = word.removesuffix(ending)
        if stem != word and len(stem) >= SHORTEST_HEAD:
            return frozenset(stem + other for other in book.adjective_endings)
    return frozenset()


def _english_forms(word: str, book: Phrasebook) -> set[str]:
    words = lexicon("en")
    stems = {word, *(pattern.sub(other, word) for pattern, other in _ENGLISH_ENDINGS)}
    if word not in book.false_plurals and word not in book.own_meanings:
        singulars = (word[:-1], words.lemma(word) or "")
        stems.update(one for one in singulars if len(one) > 2 and word in regular_plurals(one))
    forms = set(stems)
    for stem in stems:
        forms.update(words.listed_forms(stem) or (), regular_plurals(stem))
    return forms - book.false_plurals


def regular_plurals(word: str) -> tuple[str, ...]:
    if len(word) < 2:
        return ()
    if word.endswith(("s", "x", "z", "sh")):
        return (f"{word}es",)
    if word.endswith(("ch", "o")):
        return (f"{word}es", f"{word}s")
    if word.endswith("y") and word[-2] not in "aeiou":
        return (f"{word[:-1]}ies", f"{word}s")
    return (f"{word}s",)


def _german_forms(word: str) -> set[str]:
    """A compound inflects as its last part does, so the table lists only what that would miss."""
    words = lexicon("de")
    for cut in range(max(len(word) - SHORTEST_HEAD, 0) + 1):
        if (heads := words.listed_forms(word[cut:])) is not None:
            return {word[:cut] + head for head in heads}
    return set()
