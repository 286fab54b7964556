"""What a word is built from: "runner" from run, "Sonnenblume" from Sonne and Blume."""

import re
from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import islice

from wordslam.words.languages.language import SHORTEST_STEM, Language, forms_of
from wordslam.words.tokens import Words

# Bounds on the work, which no clue of a few sentences reaches.
MOST_WORDS = 100
_LONGEST_WORD = 40
_MOST_SUSPECTS = 4
_MOST_LOOKUPS = 20


def uses(roots: Set[str], said: Words, language: Language) -> bool:
    """Whether any of the words is one of the roots, or is built on one."""
    if not roots:
        return False
    if not roots.isdisjoint(said):
        return True
    rules = language.clue_rules
    words = [word for word in dict.fromkeys(said) if word not in rules.function_words]
    if any(not forms_of(root, language).isdisjoint(words) for root in roots):
        return True
    # A root's end may change ("fly", "flies"), and in an irregular form all of it ("flew").
    cores = {language.without_marks(root)[: max(SHORTEST_STEM, len(root) - 2)] for root in roots}
    core = re.compile("|".join(map(re.escape, cores)))
    suspects = (word for word in words[:MOST_WORDS] if core.search(language.without_marks(word)))
    return any(
        not roots.isdisjoint(_roots(word, language)) for word in islice(suspects, _MOST_SUSPECTS)
    ) or any(not roots.isdisjoint(stems_of(word, language)) for word in words[:_MOST_LOOKUPS])


def parts_of(name: Words, language: Language) -> set[str]:
    """The words of a name and all that they are built from, without function words."""
    words = set(name) - language.clue_rules.function_words
    if language.lexicon.is_empty:  # nobody has listed its function words, which are short
        words = {word for word in words if len(word) > SHORTEST_STEM}
    return {
        root for word in words if len(word) > 1 or word.isdigit() for root in _roots(word, language)
    }


@lru_cache(maxsize=1024)
def stems_of(word: str, language: Language) -> frozenset[str]:
    """The word, and what is left of it as its endings come off: runners, runner, run."""
    stems = [word]
    while (base := _base(stems[-1], language)) and base not in stems:
        stems.append(base)
    return frozenset(stems)


def _base(word: str, language: Language) -> str | None:
    rules = language.clue_rules
    if not SHORTEST_STEM <= len(word) <= _LONGEST_WORD or word in rules.whole_words:
        return None
    bases = (base for base in _unsuffixed(word, language) if _is_root(base, language))
    headword = _headword(word, language)
    if headword in (None, word) or word in language.phrases.false_plurals:
        return next(bases, None)
    if headword in rules.function_words:
        return None
    return language.base_of_inflected(headword, bases)


def _unsuffixed(word: str, language: Language) -> Iterator[str]:
    """What the word might be derived from, likeliest first."""
    for suffix in language.clue_rules.suffixes:
        stem = word.removesuffix(suffix)
        if stem != word and len(stem) >= SHORTEST_STEM:
            yield from language.bases(stem, suffix)


@lru_cache(maxsize=1024)
def _roots(word: str, language: Language) -> frozenset[str]:
    stems = stems_of(word, language)
    # Only what has no ending is split, or "tearing" would hold tea and ring.
    stem = min(stems, key=lambda stem: (len(stem), stem))
    if len(stem) > _LONGEST_WORD or not stems.isdisjoint(language.clue_rules.whole_words):
        return stems
    return stems.union(*(_roots(half, language) for half in _halves(stem, language)))


def _halves(word: str, language: Language) -> set[str]:
    """The halves of a compound, or what follows a prefix. One half must be an everyday word."""
    words, prefixes = language.lexicon, language.clue_rules.prefixes
    for cut in range(2, len(word) - SHORTEST_STEM + 1):
        first, head = word[:cut], word[cut:]
        if not words.is_common(head) and not words.is_common(first):
            continue
        if not _is_half(head, language) and not _is_plural_half(head, language):
            continue
        if not language.may_be_compound(word, head):
            continue
        if first in prefixes:
            return {head}
        for base in _unlinked(first, language):
            if _is_half(base, language):
                return {base, head}
    return set()


def _unlinked(first: str, language: Language) -> Iterator[str]:
    """What a compound's first half may stand for, without the link of "sportsman"."""
    yield first
    links = () if first.endswith("ss") else language.clue_rules.links
    stems = [first.removesuffix(link) for link in links if first.endswith(link)]
    yield from stems
    yield from language.first_half_bases(first, stems)


def _is_plural_half(text: str, language: Language) -> bool:
    if text in language.clue_rules.never_parts or not language.lexicon.is_common(text):
        return False
    singular = _headword(text, language)
    return (
        singular is not None
        and _is_half(singular, language)
        and text in forms_of(singular, language)
    )


def _is_half(text: str, language: Language) -> bool:
    if len(text) <= SHORTEST_STEM:
        return text in language.clue_rules.short_parts
    if len(text) < language.shortest_rare_half:
        return _is_root(text, language)
    return text not in language.clue_rules.never_parts and _headword(text, language) == text


def _is_root(text: str, language: Language) -> bool:
    return (
        text not in language.clue_rules.never_parts
        and language.lexicon.is_common(text)
        and _headword(text, language) == text
    )


@lru_cache(maxsize=1024)
def _headword(word: str, language: Language) -> str | None:
    """Cached, since a look-up in the dictionary is slow."""
    return language.headword(word)
