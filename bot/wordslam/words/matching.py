"""Whether a guess, with its filler gone, says the same as an answer."""

from wordslam.words.forms import declensions_of, forms_of
from wordslam.words.lexicon import lexicon
from wordslam.words.numerals import with_digits
from wordslam.words.phrasebook import Phrasebook
from wordslam.words.tokens import Words
from wordslam.words.typos import is_typo
from wordslam.words.umlauts import without_umlauts

_MOST_TYPOS = 2


def is_spelt_as(answer: str, guess: str, book: Phrasebook) -> bool:
    """Whether two strings differ at most in umlauts that make no other word ("Bar", "Bär")."""
    if answer == guess:
        return True
    if book.language != "de" or without_umlauts(answer) != without_umlauts(guess):
        return False
    words = lexicon("de")
    # Someone without the keys leaves the dots off, so only a common word outweighs that.
    dropped = len(guess) < len(answer)
    return words.lemma(guess) is None or (dropped and not words.is_common(guess))


def essence(words: Words, book: Phrasebook) -> Words:
    """The words without articles and "and", and with numbers in digits."""
    # The last word always counts: "vitamin A".
    kept = [word for word in words[:-1] if word not in book.articles and word != book.conjunction]
    return with_digits((*kept, *words[-1:]), book.language)


def word_forms(answer: Words, position: int, book: Phrasebook) -> frozenset[str]:
    """The forms that one word of an answer may take."""
    forms = forms_of(answer[position], book)
    if position < len(answer) - 1:
        return forms | declensions_of(answer[position], book)
    return forms


def is_same(answer: Words, guess: Words, book: Phrasebook) -> bool:
    """Whether the two differ only in spacing and umlauts."""
    return is_spelt_as("".join(answer), "".join(guess), book) and not _regroups(answer, guess)


def matches(answer: Words, guess: Words, book: Phrasebook) -> bool:
    """Whether the two differ only in ways that the referee forgives."""
    if _regroups(answer, guess):
        return False
    if _aligns(answer, guess, book):
        return True
    essences = essence(answer, book), essence(guess, book)
    return essences != (answer, guess) and _aligns(*essences, book)


def _regroups(answer: Words, guess: Words) -> bool:
    """Whether the same digits make other numbers: 12 and 1/2."""
    ours, theirs = (list(filter(str.isdigit, words)) for words in (answer, guess))
    return ours != theirs and "".join(ours) == "".join(theirs)


def _aligns(answer: Words, guess: Words, book: Phrasebook) -> bool:
    if is_spelt_as("".join(answer), "".join(guess), book):
        return True
    if len(answer) == len(guess):
        return _aligns_word_by_word(answer, guess, book)
    return _aligns_respaced(answer, guess, book)


def _aligns_word_by_word(answer: Words, guess: Words, book: Phrasebook) -> bool:
    differing = [
        (answer[position], word)
        for position, word in enumerate(guess)
        if not _is_form(answer, position, word, book)
    ]
    return len(differing) <= _MOST_TYPOS and all(
        is_typo(ours, theirs, book, in_phrase=len(answer) > 1) for ours, theirs in differing
    )


def _aligns_respaced(answer: Words, guess: Words, book: Phrasebook) -> bool:
    """With the spaces elsewhere, one word of the answer may differ: "icecreams", "light huose"."""
    joined = "".join(guess)
    for position, ours in enumerate(answer):
        before, after = "".join(answer[:position]), "".join(answer[position + 1 :])
        theirs = joined[len(before) : len(joined) - len(after)]
        if not theirs or before + theirs + after != joined:
            continue
        if _is_form(answer, position, theirs, book):
            return True
        # Real words were typed on purpose: "car pit" is no typo of "carpet".
        if is_typo(ours, theirs, book, in_phrase=len(answer) > 1) and not all(
            map(lexicon(book.language).is_real, guess)
        ):
            return True
    return False


def _is_form(answer: Words, position: int, word: str, book: Phrasebook) -> bool:
    return any(is_spelt_as(form, word, book) for form in word_forms(answer, position, book))
