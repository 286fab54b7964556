"""Telling an honest typo from a different word."""

import re

from rapidfuzz.distance import OSA

from wordslam.words.forms import forms_of
from wordslam.words.lexicon import Lexicon, lexicon
from wordslam.words.phrasebook import Phrasebook
from wordslam.words.umlauts import without_umlauts

_REPEATS = re.compile(r"(.)\1+")
_SOUNDS = str.maketrans("cqzvd", "kksft", "aeiouyhw")
_SHORTEST_PART = 4


def is_typo(word: str, guess: str, book: Phrasebook, *, in_phrase: bool = False) -> bool:
    """Whether a guess is no word itself, and more likely meant as this word than as another."""
    if word[0].isdigit() or not guess.isalpha():
        return False
    if _squeeze(word) == _squeeze(guess):  # "tomorow", "caaaat"
        return not lexicon(book.language).is_real(guess)
    forms = forms_of(word, book)
    return any(
        _is_typo_of_form(form, guess, forms, book, in_phrase=in_phrase)
        for form in forms
        # Allowing the most edits for every form would add them to those between the forms.
        if form == word or OSA.distance(form, guess) == 1 < len(word) - 3
    )


def _is_typo_of_form(
    form: str, guess: str, forms: frozenset[str], book: Phrasebook, *, in_phrase: bool
) -> bool:
    edits = OSA.distance(form, guess)
    if book.language == "de":
        edits = min(edits, OSA.distance(without_umlauts(form), without_umlauts(guess)))
    if edits > _allowed_edits(form, guess, in_phrase=in_phrase):
        return False
    words = lexicon(book.language)
    if words.is_real(guess):
        return False
    if _is_slip(form, guess):
        return True
    if words.is_seen(guess) and not (len(form) >= 6 and _sound(form) == _sound(guess)):
        return False
    if _swaps_a_part(form, guess, words):
        return False
    return edits < 2 or all(rival in forms for rival in words.common_neighbours(guess))


def _allowed_edits(word: str, guess: str, *, in_phrase: bool) -> int:
    if guess[1:] == word:  # "ebike" and "uboot" are longer terms
        return 0
    if len(word) < 4:
        return int(len(word) == 3 and (in_phrase or sorted(word) == sorted(guess)))
    if len(word) >= 6 and _sound(word) == _sound(guess):
        return 2
    return 2 if len(word) >= 7 and word[0] == guess[0] else 1


def _is_slip(word: str, guess: str) -> bool:
    """Whether two letters changed places or one went missing, which seldom makes a name."""
    return OSA.distance(word, guess) == 1 and (
        len(guess) < len(word) or sorted(word) == sorted(guess)
    )


def _swaps_a_part(word: str, guess: str, words: Lexicon) -> bool:
    """Whether the guess is another compound, which no dictionary need list: Hausboot, Hausbrot."""
    for size in range(3, min(len(word), len(guess)) - _SHORTEST_PART + 1):
        for shared, ours, theirs in (
            (word[:size] if word[:size] == guess[:size] else "", word[size:], guess[size:]),
            (word[-size:] if word[-size:] == guess[-size:] else "", word[:-size], guess[:-size]),
        ):
            if shared and all(map(words.is_common, (shared, ours, theirs))):
                return True
    return False


def _squeeze(word: str) -> str:
    return _REPEATS.sub(r"\1", word)


def _sound(word: str) -> str:
    """Roughly the consonants that one hears."""
    return _squeeze(word[0].replace("c", "k") + word[1:].replace("ph", "f").translate(_SOUNDS))
