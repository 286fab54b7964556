"""Deciding whether a chat message is the secret answer. docs/referee.md gives the rules."""

from collections.abc import Iterable
from enum import StrEnum

from wordslam.words.filler import guesses_in
from wordslam.words.language import Language
from wordslam.words.languages import LANGUAGES, get_language
from wordslam.words.matching import is_same, matches
from wordslam.words.mentions import mentions
from wordslam.words.nearness import is_near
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
    rules = get_language(language)
    # An answer that looks like markup itself, as @home does, must be guessable as it is shown.
    guess = strip_markup(message) if strip_markup(answer) == answer else message
    target, words = rules.words(answer), rules.words(guess)
    if not target:  # an answer of emoji or punctuation alone
        return Verdict.CORRECT if answer.strip() == message.strip() != "" else Verdict.WRONG
    if is_same(target, words, rules):
        return Verdict.CORRECT
    if exact:
        verdict = _judge_friendly([target], words, rules)
        return Verdict.CLOSE if verdict is Verdict.CORRECT else verdict
    return _judge_friendly(_names(answer, aliases, rules), words, rules)


def holds_answer(
    answer: str, message: str, *, aliases: Iterable[str] = (), language: str = "en"
) -> bool:
    """Whether a leader's message gives the answer away, by naming it or as a correct guess."""
    rules = get_language(language)
    aliases = tuple(aliases)
    # Markup stays in: an emoji named after the answer gives it away too.
    if mentions(_names(answer, aliases, rules), rules.words(message), rules):
        return True
    return judge(answer, message, aliases=aliases, language=language) is Verdict.CORRECT


def warm_up() -> None:
    """Load every language now, so that the first guess is fast."""
    for language in map(get_language, LANGUAGES):
        _ = language.phrases, language.lexicon, language.clue_rules


def _names(answer: str, aliases: Iterable[str], language: Language) -> list[Words]:
    return [words for name in (answer, *aliases) if (words := language.words(name))]


def _judge_friendly(names: list[Words], words: Words, language: Language) -> Verdict:
    pairs = [
        (name, guess)
        for guess in guesses_in(words, language)
        for name in names
        if _is_worth_comparing(name, guess)
    ]
    if any(matches(name, guess, language) for name, guess in pairs):
        return Verdict.CORRECT
    if any(is_near(name, guess, language) for name, guess in pairs):
        return Verdict.CLOSE
    return Verdict.WRONG


def _is_worth_comparing(name: Words, guess: Words) -> bool:
    """A bound on the work: no guess needs many more words or letters than the answer has."""
    return len(guess) <= len(name) + 5 and len("".join(guess)) <= len("".join(name)) + 40
