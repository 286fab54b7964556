"""What a word is built from: "runner" from run, "Sonnenblume" from Sonne and Blume."""

import re
from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import islice

from wordslam.words.cluebook import cluebook
from wordslam.words.forms import forms_of
from wordslam.words.lexicon import lexicon
from wordslam.words.phrasebook import Phrasebook
from wordslam.words.tokens import Words
from wordslam.words.umlauts import without_umlauts

_LONGEST_WORD = 40
_MOST_SUSPECTS = 12
_MOST_LOOKUPS = 60
_DOUBLES = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")


def uses(roots: Set[str], said: Words, book: Phrasebook) -> bool:
    """Whether any of the words is one of the roots, or is built on one."""
    if not roots.isdisjoint(said):
        return True
    rules = cluebook(book)
    words = [word for word in dict.fromkeys(said) if word not in rules.function_words]
    forms = {form for root in roots for form in forms_of(root, book)}
    if not forms.isdisjoint(words):
        return True
    cores = {without_umlauts(root)[: max(3, len(root) - 2)] for root in roots}
    suspects = (word for word in words if any(core in without_umlauts(word) for core in cores))
    return any(
        not roots.isdisjoint(_roots(word, book)) for word in islice(suspects, _MOST_SUSPECTS)
    ) or any(_lemma(word, book) in roots for word in words[:_MOST_LOOKUPS])


def parts_of(name: Words, book: Phrasebook) -> set[str]:
    """The words of a name and all that they are built from, without function words."""
    parts = {
        root for word in name if len(word) > 1 or word.isdigit() for root in _roots(word, book)
    }
    return parts - cluebook(book).function_words


@lru_cache(maxsize=1024)
def stems_of(word: str, book: Phrasebook) -> frozenset[str]:
    """The word, and what is left of it as its endings come off: runners, runner, run."""
    stems = {word}
    if len(word) <= _LONGEST_WORD and word not in cluebook(book).whole_words:
        for base in _bases(word, book):
            if _is_part(base, book, short=True):
                stems |= stems_of(base, book) if len(base) < len(word) else {base}
    return frozenset(stems)


@lru_cache(maxsize=1024)
def _roots(word: str, book: Phrasebook) -> frozenset[str]:
    stems = stems_of(word, book)
    if len(word) > _LONGEST_WORD or not stems.isdisjoint(cluebook(book).whole_words):
        return stems
    halves = {half for stem in stems for half in _halves(stem, book)}
    return stems.union(*(_roots(half, book) for half in halves))


def _halves(word: str, book: Phrasebook) -> Iterator[str]:
    for cut in range(3, len(word) - 2):
        if _is_part(head := word[cut:], book):
            for link in cluebook(book).links:
                if word[:cut].endswith(link) and _is_part(first := word[: cut - len(link)], book):
                    yield from (first, head)


def _bases(word: str, book: Phrasebook) -> Iterator[str]:
    yield from (form for form in forms_of(word, book) if len(form) < len(word))
    for suffix in cluebook(book).suffixes:
        if (stem := word.removesuffix(suffix)) == word or len(stem) < 3:
            continue
        if book.language == "de":
            for plain in {stem, without_umlauts(stem)}:
                yield from (plain, f"{plain}e", f"{plain}en")
        elif suffix[0] in "aeiouy":
            yield f"{stem}e"
            if not _DOUBLES.fullmatch(stem):  # "caring" is not from car
                yield stem
            if stem[-1] == stem[-2]:
                yield stem[:-1]
        else:
            yield stem
        if stem.endswith("i"):
            yield f"{stem[:-1]}y"


def _is_part(text: str, book: Phrasebook, *, short: bool = False) -> bool:
    rules = cluebook(book)
    if len(text) < 3 or text in rules.never_parts:
        return False
    if len(text) == 3 and not short:
        return text in rules.short_parts
    return lexicon(book.language).is_common(text) and _lemma(text, book) is not None


def _lemma(word: str, book: Phrasebook) -> str | None:
    lemma = lexicon(book.language).lemma(word)
    return lemma and "".join(book.words(lemma))
