"""Whether a guess, without the chat around it, says the same as an answer."""

from functools import lru_cache
from itertools import pairwise

from wordslam.words.languages.language import Language, forms_of
from wordslam.words.referee.typos import is_typo
from wordslam.words.tokens import Words

_MOST_TYPOS = 2


def is_spelt_as(answer: str, guess: str, language: Language) -> bool:
    """Whether two strings differ at most in marks that make no other word ("Bar", "Bär")."""
    if answer == guess:
        return True
    if language.without_marks(answer) != language.without_marks(guess):
        return False
    words = language.lexicon
    # Someone without the keys leaves the marks off, so only a common word outweighs that.
    dropped = len(guess.encode()) < len(answer.encode())  # a mark takes a byte, as in "ae"
    is_common = words.is_common(guess) or (guess,) in language.phrases.classes
    return words.lemma(guess) is None or (dropped and not is_common)


@lru_cache(maxsize=512)
def content_words(words: Words, language: Language) -> Words:
    """The words without articles, "and" and the "number" of "number 13", and with digits."""
    phrases = language.phrases
    # The last word always counts: "vitamin A".
    kept = [
        word for word in words[:-1] if word not in phrases.articles and word != phrases.conjunction
    ]
    written = language.numerals.with_digits((*kept, *words[-1:]))
    return tuple(
        word
        for position, (word, following) in enumerate(pairwise((*written, "")))
        if not (position and word in phrases.number_signs and following.isdigit())
    )


def word_forms(answer: Words, position: int, language: Language) -> frozenset[str]:
    """The forms that one word of an answer may take."""
    forms = forms_of(answer[position], language)
    if position < len(answer) - 1:
        return forms | language.forms_before_noun(answer[position])
    return forms


def is_same(answer: Words, guess: Words, language: Language) -> bool:
    """Whether the two differ only in spacing and marks."""
    return is_spelt_as(
        "".join(answer), "".join(guess), language
    ) and not _splits_digits_differently(answer, guess)


def matches(answer: Words, guess: Words, language: Language) -> bool:
    """Whether the two differ only in ways that the referee forgives."""
    if _splits_digits_differently(answer, guess):
        return False
    if _aligns(answer, guess, language):
        return True
    contents = content_words(answer, language), content_words(guess, language)
    if (
        len(answer) == len(guess) == 1
        and (answer[0] + guess[0]).isalpha()
        and contents[0][0].endswith("th")
    ):
        return False  # two words for one ordinal are two nouns: "cuarto" and "cuarta"
    return contents != (answer, guess) and _aligns(*contents, language)


def _splits_digits_differently(answer: Words, guess: Words) -> bool:
    """Whether the same digits make other numbers: 12 and 1/2."""
    ours, theirs = (list(filter(str.isdigit, words)) for words in (answer, guess))
    return ours != theirs and "".join(ours) == "".join(theirs)


def _aligns(answer: Words, guess: Words, language: Language) -> bool:
    if is_spelt_as("".join(answer), "".join(guess), language):
        return True
    if len(answer) == len(guess):
        return _aligns_word_by_word(answer, guess, language)
    return _aligns_respaced(answer, guess, language)


def _aligns_word_by_word(answer: Words, guess: Words, language: Language) -> bool:
    differing = [
        (answer[position], word)
        for position, word in enumerate(guess)
        if not _is_form(answer, position, word, language)
    ]
    return len(differing) <= _MOST_TYPOS and all(
        is_typo(ours, theirs, language, in_phrase=len(answer) > 1) for ours, theirs in differing
    )


def _aligns_respaced(answer: Words, guess: Words, language: Language) -> bool:
    """With the spaces elsewhere, one word of the answer may differ: "icecreams", "light huose"."""
    joined = "".join(guess)
    whole = "".join(answer)
    if len(guess) == 1 and len(joined) == len(whole) - 1 and is_typo(whole, joined, language):
        return True  # "everday", although "ever" is a word
    for position, ours in enumerate(answer):
        before, after = "".join(answer[:position]), "".join(answer[position + 1 :])
        theirs = joined[len(before) : len(joined) - len(after)]
        if not theirs or before + theirs + after != joined:
            continue
        if _is_form(answer, position, theirs, language):
            return True
        # Real words were typed on purpose: "car pit" is no typo of "carpet".
        if is_typo(ours, theirs, language, in_phrase=len(answer) > 1) and not all(
            map(language.is_real, guess)
        ):
            return True
    return False


def _is_form(answer: Words, position: int, word: str, language: Language) -> bool:
    return any(is_spelt_as(form, word, language) for form in word_forms(answer, position, language))
