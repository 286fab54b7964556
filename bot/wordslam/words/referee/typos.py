"""Telling an honest typo from a different word."""

import re
from collections.abc import Iterator

from rapidfuzz.distance import OSA, Indel

from wordslam.words.languages.language import Language, forms_of
from wordslam.words.languages.lexicon import Lexicon

_REPEATS = re.compile(r"(.)(?=\1)")
_ALIKE_CONSONANTS = str.maketrans("cqzvd", "kksft", "aeiouyhw")


def is_typo(word: str, guess: str, language: Language, *, in_phrase: bool = False) -> bool:
    """Whether a guess is no word itself, and more likely meant as this word than as another."""
    if word[0].isdigit() or not guess.isalpha():
        return False
    if _undoubled(word) == _undoubled(guess):  # "tomorow", "caaaat"
        return not language.is_deliberate_doubling(guess)
    if _is_typo_of_word(word, guess, language, in_phrase=in_phrase):
        return True
    # A plural is already an edit or two away, so it gets one more at most, and no benefit of doubt.
    return (
        len(word) >= 5
        and any(
            form != word and OSA.distance(form, guess) == 1 for form in forms_of(word, language)
        )
        and not language.is_real(guess)
        and not _is_near_another_word(word, guess, language)
    )


def _is_typo_of_word(word: str, guess: str, language: Language, *, in_phrase: bool) -> bool:
    unmarked = language.without_marks(word), language.without_marks(guess)
    edits = min(OSA.distance(word, guess), OSA.distance(*unmarked))
    if word.replace("ph", "f") == guess.replace("ph", "f"):  # "elefant" is one slip, not two
        edits = 1
    words = language.lexicon
    if edits > _allowed_edits(word, guess, in_phrase=in_phrase) or language.is_real(guess):
        return False
    if _is_swap_or_omission(word, guess) or _moves_a_letter(word, guess):
        return True
    # A lesser name is seldom long and one letter off, or long and alike in sound.
    sounds_alike = len(word) >= 6 and consonants(word) == consonants(guess)
    if words.is_seen(guess) and not sounds_alike and (len(word) < 8 or edits > 1):
        return False
    return not _swaps_a_part(word, guess, words) and (
        edits < 2 or not _is_near_another_word(word, guess, language)
    )


def _is_near_another_word(word: str, guess: str, language: Language) -> bool:
    """Whether the guess is one edit from some other common word."""
    return not forms_of(word, language).issuperset(language.lexicon.common_neighbours(guess))


def _allowed_edits(word: str, guess: str, *, in_phrase: bool) -> int:
    if guess[1:] == word:  # "ebike" and "uboot" are longer terms
        return 0
    if len(word) < 4:
        return int(len(word) == 3 and (in_phrase or sorted(word) == sorted(guess)))
    if len(word) < 6 and word[1:] == guess[1:] and consonants(word) != consonants(guess):
        return 0  # a short rhyme is mostly a name or slang that no list has
    if len(word) >= 6 and consonants(word) == consonants(guess):
        return 2
    return 2 if (len(word) >= 7 and word[0] == guess[0]) or _moves_a_letter(word, guess) else 1


def _moves_a_letter(word: str, guess: str) -> bool:
    """Whether one inner letter came too early or too late: "yatch", "tounge"."""
    is_anagram = len(word) >= 5 and word[0] == guess[0] and sorted(word) == sorted(guess)
    return is_anagram and Indel.distance(word, guess) == 2


def _is_swap_or_omission(word: str, guess: str) -> bool:
    """Whether two letters changed places or one went missing, which seldom makes a name."""
    return OSA.distance(word, guess) == 1 and (
        len(guess) < len(word) or sorted(word) == sorted(guess)
    )


def _swaps_a_part(word: str, guess: str, words: Lexicon) -> bool:
    """Whether the guess is another compound, which no dictionary need list: Hausboot, Hausbrot."""
    if len(guess) < len(word) - 1:  # a dropped syllable
        return False
    if consonants(word) == consonants(guess) and OSA.distance(word, guess) == 1:  # "breakfest"
        return False
    # New vowels are likelier a misspelling than a three-letter part.
    shortest = 4 if consonants(word) == consonants(guess) else 3
    return any(
        min(len(ours), len(theirs)) >= shortest
        and len(shared) + len(ours) >= 7
        and words.is_common(ours)
        and all(_is_part(part, words) for part in (ours, theirs, shared))
        for shared, ours, theirs in _shared_ends(word, guess)
    )


def _is_part(text: str, words: Lexicon) -> bool:
    # Nearly any few letters are some rare word or abbreviation.
    return (len(text) >= 5 or words.is_common(text)) and words.lemma(text) is not None


def _shared_ends(word: str, guess: str) -> Iterator[tuple[str, str, str]]:
    """Each beginning or ending that the two share, with what remains of each."""
    for size in range(3, min(len(word), len(guess))):
        if word[:size] == guess[:size]:
            yield word[:size], word[size:], guess[size:]
        if word[-size:] == guess[-size:]:
            yield word[-size:], word[:-size], guess[:-size]


def _undoubled(word: str) -> str:
    return _REPEATS.sub("", word)


def consonants(word: str) -> str:
    """Roughly the consonants that one hears."""
    return _undoubled(
        word[0].replace("c", "k") + word[1:].replace("ph", "f").translate(_ALIKE_CONSONANTS)
    )
