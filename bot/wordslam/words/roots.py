"""What a word is built from: "runner" from run, "Sonnenblume" from Sonne and Blume."""

import re
from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import islice

from wordslam.words.cluebook import cluebook
from wordslam.words.forms import forms_of
from wordslam.words.lexicon import lexicon
from wordslam.words.phrasebook import Phrasebook
from wordslam.words.tokens import Words, words_of
from wordslam.words.umlauts import without_umlauts

# Bounds on the work, which no clue of a few sentences reaches.
MOST_WORDS = 100
_LONGEST_WORD = 40
_MOST_SUSPECTS = 4
_MOST_LOOKUPS = 20

_SHORTEST = 3
_SHORTEST_RARE = {"de": 5, "en": 6}  # nearly any few letters are some rare word
_CLIPPED = ("erd", "end")
_SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_DOUBLED = re.compile(r"(?<![aeio])[aeiou]([^aeiou])\1$")


def uses(roots: Set[str], said: Words, book: Phrasebook) -> bool:
    """Whether any of the words is one of the roots, or is built on one."""
    if not roots:
        return False
    if not roots.isdisjoint(said):
        return True
    rules = cluebook(book)
    words = [word for word in dict.fromkeys(said) if word not in rules.function_words]
    if any(not forms_of(root, book).isdisjoint(words) for root in roots):
        return True
    # A root's end may change ("fly", "flies"), and in an irregular form all of it ("flew").
    cores = {without_umlauts(root)[: max(_SHORTEST, len(root) - 2)] for root in roots}
    core = re.compile("|".join(map(re.escape, cores)))
    suspects = (word for word in words[:MOST_WORDS] if core.search(without_umlauts(word)))
    return any(
        not roots.isdisjoint(_roots(word, book)) for word in islice(suspects, _MOST_SUSPECTS)
    ) or any(not roots.isdisjoint(stems_of(word, book)) for word in words[:_MOST_LOOKUPS])


def parts_of(name: Words, book: Phrasebook) -> set[str]:
    """The words of a name and all that they are built from, without function words."""
    words = set(name) - cluebook(book).function_words
    return {
        root for word in words if len(word) > 1 or word.isdigit() for root in _roots(word, book)
    }


@lru_cache(maxsize=1024)
def stems_of(word: str, book: Phrasebook) -> frozenset[str]:
    """The word, and what is left of it as its endings come off: runners, runner, run."""
    stems = [word]
    while (base := _base(stems[-1], book)) and base not in stems:
        stems.append(base)
    return frozenset(stems)


def _base(word: str, book: Phrasebook) -> str | None:
    rules = cluebook(book)
    if not _SHORTEST <= len(word) <= _LONGEST_WORD or word in rules.whole_words:
        return None
    bases = (base for base in _unsuffixed(word, book) if _is_root(base, book))
    headword = _headword(word, book)
    if headword in (None, word) or word in book.false_plurals:
        return next(bases, None)
    if headword in rules.function_words:
        return None
    # The dictionary takes "singing" for a form of singe.
    return next(bases, headword) if book.language == "en" else headword


def _unsuffixed(word: str, book: Phrasebook) -> Iterator[str]:
    """What the word might be derived from, likeliest first."""
    for suffix in cluebook(book).suffixes:
        stem = word.removesuffix(suffix)
        if stem == word or len(stem) < _SHORTEST:
            continue
        if book.language == "de":
            if suffix == "chen" and (lexicon("de").lemma(word) or "").islower():
                continue  # a verb, such as "sprechen"
            for plain in dict.fromkeys((stem, without_umlauts(stem))):
                yield from (base for base in (f"{plain}e", plain, f"{plain}en") if base != word)
        elif stem.endswith("i"):
            yield from (f"{stem[:-1]}y", stem)
        elif suffix[0] not in "aeiouy":
            yield stem
        elif _SHORT_SYLLABLE.fullmatch(stem):  # "caring" is from care: car would double its r
            yield f"{stem}e"
        else:
            yield from (stem, stem[:-1] if _DOUBLED.search(stem) else f"{stem}e")
            if suffix in ("ist", "ian"):  # pianist, librarian
                yield from (f"{stem}o", f"{stem}y")


@lru_cache(maxsize=1024)
def _roots(word: str, book: Phrasebook) -> frozenset[str]:
    stems = stems_of(word, book)
    # Only what has no ending is split, or "tearing" would hold tea and ring.
    stem = min(stems, key=lambda stem: (len(stem), stem))
    if len(stem) > _LONGEST_WORD or not stems.isdisjoint(cluebook(book).whole_words):
        return stems
    return stems.union(*(_roots(half, book) for half in _halves(stem, book)))


def _halves(word: str, book: Phrasebook) -> set[str]:
    """The halves of a compound, or what follows a prefix. One half must be an everyday word."""
    words, prefixes = lexicon(book.language), cluebook(book).prefixes
    if book.language == "de" and word.endswith("ende") and (words.lemma(word[:-2]) or "").islower():
        return set()  # a participle: "spannende" has no Ende
    for cut in range(2, len(word) - _SHORTEST + 1):
        first, head = word[:cut], word[cut:]
        if not words.is_common(head) and not words.is_common(first):
            continue
        if not _is_half(head, book) and not _is_plural_half(head, book):
            continue
        # A German compound is of its head's kind, so "romantisch" has no Tisch in it.
        if book.language == "de" and _is_lower_case(word) and not _is_lower_case(head):
            continue
        if first in prefixes:
            return {head}
        for base in _unlinked(first, book):
            if _is_half(base, book):
                return {base, head}
    return set()


def _unlinked(first: str, book: Phrasebook) -> Iterator[str]:
    """What a compound's first half may stand for: Arbeits-, Schul-, Wasch-, Bücher-."""
    yield first
    links = () if first.endswith("ss") else cluebook(book).links
    stems = [first.removesuffix(link) for link in links if first.endswith(link)]
    yield from stems
    # Three letters would find too much: the Ente in "Entwurf".
    if book.language == "de" and (len(first) > _SHORTEST or first in _CLIPPED):
        yield from (f"{first}e", f"{first}en", f"{first}n", *map(without_umlauts, stems))


def _is_plural_half(text: str, book: Phrasebook) -> bool:
    if text in cluebook(book).never_parts or not lexicon(book.language).is_common(text):
        return False
    singular = _headword(text, book)
    return singular is not None and _is_half(singular, book) and text in forms_of(singular, book)


def _is_half(text: str, book: Phrasebook) -> bool:
    if len(text) <= _SHORTEST:
        return text in cluebook(book).short_parts
    if len(text) < _SHORTEST_RARE[book.language]:
        return _is_root(text, book)
    return text not in cluebook(book).never_parts and _headword(text, book) == text


def _is_root(text: str, book: Phrasebook) -> bool:
    return (
        text not in cluebook(book).never_parts
        and lexicon(book.language).is_common(text)
        and _headword(text, book) == text
    )


@lru_cache(maxsize=1024)
def _headword(word: str, book: Phrasebook) -> str | None:
    """The word's dictionary form. "Eis" is its own, although "eis" is also a form of "eisen"."""
    lemmas = ["".join(book.words(lemma)) for lemma in lexicon(book.language).lemmas(word)]
    if book.language == "de" and (word in lemmas or (f"{word}n" in lemmas and _is_noun(word))):
        return word
    return lemmas[0] if lemmas else None


def _is_noun(word: str) -> bool:
    """The German dictionary has some nouns only as forms of a verb: "Donner" of "donnern"."""
    if (forms := lexicon("de").listed_forms(word)) is None:
        return word.endswith(("er", "el"))
    return all(len(form) >= len(word) for form in forms)


def _is_lower_case(word: str) -> bool:
    """Whether this is a German verb or adjective in its dictionary form."""
    lemma = lexicon("de").lemma(word) or ""
    return lemma.islower() and words_of(lemma, german=True) == (word,)
