"""Deciding whether a chat message is the secret answer. docs/referee.md gives the rules."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import islice

from wordslam.languages import JUDGED
from wordslam.steps import at_once
from wordslam.words.languages import get_language
from wordslam.words.languages.language import Language
from wordslam.words.referee.answers import abbreviates, names_of, without_remark
from wordslam.words.referee.close_guesses import is_near
from wordslam.words.referee.matching import is_same, matches
from wordslam.words.referee.mentions import find_mentions, mentions
from wordslam.words.referee.sentences import MOST_WORDS, guesses_in, is_denied
from wordslam.words.referee.terms import cuts_a_term
from wordslam.words.referee.typos import has_stray_symbol
from wordslam.words.tokens import LONGEST_MESSAGE, Words, strip_links, strip_markup

_MOST_MENTIONS = 5  # bounds the work on a message that denies the answer over and over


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
    guess = _as_read(message) if _as_read(answer) == answer else message
    target, words = rules.words(answer), rules.words(guess)
    if not target:  # an answer of emoji or punctuation alone
        return Verdict.CORRECT if answer.strip() == message.strip() != "" else Verdict.WRONG
    if is_same(target, words, rules):
        return Verdict.CORRECT
    if exact:
        if (bare := without_remark(answer)) != answer and is_same(rules.words(bare), words, rules):
            return Verdict.CORRECT
        verdict = _judge_friendly(names_of(answer, (), rules), guess, words, rules)
        return Verdict.CLOSE if verdict is Verdict.CORRECT else verdict
    return _judge_friendly(names_of(answer, aliases, rules), guess, words, rules)


def holds_answer(
    answer: str, message: str, *, aliases: Iterable[str] = (), language: str = "en"
) -> bool:
    """Whether a leader's message gives the answer away, by naming it or as a correct guess."""
    rules = get_language(language)
    aliases = tuple(aliases)
    # Markup stays in: an emoji named after the answer gives it away too.
    words = rules.words(message)
    if mentions(names_of(answer, aliases, rules), words, rules):
        return True
    if len(words) > MOST_WORDS and _as_read(message) == message[:LONGEST_MESSAGE]:
        return False  # too long to be a guess, so spare the referee a second search
    return judge(answer, message, aliases=aliases, language=language) is Verdict.CORRECT


def warm_up(*languages: str) -> None:
    """Load these languages now, or else all of them, so that the first guess is fast."""
    for code in languages or JUDGED:
        at_once(get_language(code).load())


def _as_read(message: str) -> str:
    """The message without the markup and links, whose words nobody means as a guess."""
    return strip_links(strip_markup(message))


def _judge_friendly(names: list[Words], message: str, words: Words, language: Language) -> Verdict:
    if any(has_stray_symbol(name, message, language) for name in names):
        return Verdict.CORRECT
    readings = guesses_in(words, language)
    if "?" in message and len(words) <= MOST_WORDS:
        # "¿No es un castillo?" offers what "no es un castillo" denies.
        asked, denials = language.grammar.asking_denial.subn(" ", message)
        if denials and (words := language.words(asked)):
            readings += guesses_in(words, language)
    pairs = [
        (name, guess) for guess in readings for name in names if _is_worth_comparing(name, guess)
    ]
    if any(
        (matches(name, guess, language) or abbreviates(name, guess, language))
        and not cuts_a_term(guess, message, words, language)
        for name, guess in pairs
    ):
        return Verdict.CORRECT
    if len(words) > 1 and (
        found := list(islice(find_mentions(names, words, language), _MOST_MENTIONS))
    ):
        denied = all(is_denied(*mention, language) for mention in found)
        return Verdict.WRONG if denied else Verdict.CLOSE
    if any(is_near(name, guess, language) for name, guess in pairs):
        return Verdict.CLOSE
    return Verdict.WRONG


def _is_worth_comparing(name: Words, guess: Words) -> bool:
    """A bound on the work: no guess needs many more words or letters than the answer has."""
    return len(guess) <= len(name) + 5 and len("".join(guess)) <= len("".join(name)) + 40
