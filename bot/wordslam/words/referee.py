"""Deciding whether a chat message is the secret answer. docs/referee.md gives the rules."""

from collections.abc import Iterable
from enum import StrEnum

from wordslam.words.filler import guesses_in
from wordslam.words.lexicon import lexicon
from wordslam.words.matching import is_same, matches
from wordslam.words.mentions import mentions
from wordslam.words.nearness import is_near
from wordslam.words.phrasebook import LANGUAGES, Phrasebook, phrasebook
from wordslam.words.tokens import Words, strip_markup


class Verdict(StrEnum):
    CORRECT = "correct"
    CLOSE = "close"
    WRONG = "wrong"


def judge(
    answer: str,
    message: str,
    *,
    aliases: Iterable[str] = (),
    language: str = "en",
    exact: bool = False,
) -> Verdict:
    """Judge a message as one guess at the answer.

    `exact` forgives only case, accents, punctuation and spacing, and ignores the aliases; a guess
    that needed more is close. Raises ValueError for an unknown language.
    """
    book = phrasebook(language)
    # An answer that looks like markup itself, as @home does, must be guessable as it is shown.
    guess = strip_markup(message) if strip_markup(answer) == answer else message
    target, words = book.words(answer), book.words(guess)
    if not target:  # an answer of emoji or punctuation alone
        return Verdict.CORRECT if answer.strip() == message.strip() != "" else Verdict.WRONG
    if is_same(target, words, book):
        return Verdict.CORRECT
    if exact:
        verdict = _judge_kindly([target], words, book)
        return Verdict.CLOSE if verdict is Verdict.CORRECT else verdict
    return _judge_kindly(_names(answer, aliases, book), words, book)


def holds_answer(
    answer: str, message: str, *, aliases: Iterable[str] = (), language: str = "en"
) -> bool:
    """Whether a leader's message gives the answer away, by naming it or as a correct guess."""
    book = phrasebook(language)
    aliases = tuple(aliases)
    # Markup stays in: an emoji named after the answer gives it away too.
    if mentions(_names(answer, aliases, book), book.words(message), book):
        return True
    return judge(answer, message, aliases=aliases, language=language) is Verdict.CORRECT


def warm_up() -> None:
    """Load every language now, so that the first guess is fast."""
    for language in LANGUAGES:
        phrasebook(language)
        lexicon(language)


def _names(answer: str, aliases: Iterable[str], book: Phrasebook) -> list[Words]:
    return [words for name in (answer, *aliases) if (words := book.words(name))]


def _judge_kindly(names: list[Words], words: Words, book: Phrasebook) -> Verdict:
    pairs = [
        (name, guess) for guess in guesses_in(words, book) for name in names if _fits(name, guess)
    ]
    if any(matches(name, guess, book) for name, guess in pairs):
        return Verdict.CORRECT
    if any(is_near(name, guess, book) for name, guess in pairs):
        return Verdict.CLOSE
    return Verdict.WRONG


def _fits(name: Words, guess: Words) -> bool:
    """A bound on the work: no guess needs many more words or letters than the answer has."""
    return len(guess) <= len(name) + 5 and len("".join(guess)) <= len("".join(name)) + 40
