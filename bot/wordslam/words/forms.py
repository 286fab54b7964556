"""The forms that count as the same word: its plural or singular, and its other spellings."""

from functools import lru_cache

from wordslam.words.lexicon import lexicon
from wordslam.words.phrasebook import Phrasebook

SHORTEST_HEAD = 3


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
    forms = {*(words.listed_forms(word) or ()), *regular_plurals(word)} - book.false_plurals
    if word not in book.false_plurals | book.own_meanings and not word.endswith(("us", "is")):
        singulars = (word[:-1], words.lemma(word) or "")
        forms.update(one for one in singulars if len(one) > 1 and word in regular_plurals(one))
    return forms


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
