"""One person solving one clue in private.

There are no free tries: whatever is typed is judged as one guess, and is a miss unless it is right.
Only the first close guess is spared, and a repeat, which is not judged and so cannot win.
"""

from enum import StrEnum, auto
from hashlib import sha256
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from wordslam.clues.cards import Word
from wordslam.words.chat import split_guesses
from wordslam.words.lists import tidy
from wordslam.words.referee import Verdict, judge

TRIES = 3


class Judged(StrEnum):
    """What became of a guess."""

    RIGHT = auto()
    REPEATED = auto()
    CLOSE_AND_FREE = auto()
    CLOSE = auto()
    WRONG = auto()
    WRONG_LIST = auto()

    @property
    def is_miss(self) -> bool:
        return self in (Judged.CLOSE, Judged.WRONG, Judged.WRONG_LIST)


class Attempt(Struct, frozen=True, omit_defaults=True, kw_only=True):
    tries: int = TRIES
    """Those that are left."""
    was_close: bool = False
    """The one free close guess has been used."""
    guessed: tuple[str, ...] = ()
    """A hash of each guess so far, since their text is never stored."""


A = TypeVar("A", bound=Attempt)


def guess(attempt: A, word: Word, language: str, text: str) -> tuple[A, Judged]:
    """The caller makes a miss cost something, such as with `spend_try`."""
    if (hashed := _hash(word, text)) in attempt.guessed:
        return attempt, Judged.REPEATED
    verdict = judge(word.text, text, aliases=word.aliases, language=language)
    if verdict is Verdict.CORRECT:
        return attempt, Judged.RIGHT
    attempt = replace(attempt, guessed=(*attempt.guessed, hashed))
    # A list is never close, or one try would tell whether any of its words is the answer.
    if len(split_guesses(text, language)) > 1:
        return attempt, Judged.WRONG_LIST
    if verdict is Verdict.WRONG:
        return attempt, Judged.WRONG
    if attempt.was_close:
        return attempt, Judged.CLOSE
    return replace(attempt, was_close=True), Judged.CLOSE_AND_FREE


def spend_try(attempt: A) -> A:
    return replace(attempt, tries=attempt.tries - 1)


def _hash(word: Word, text: str) -> str:
    same_guess = tidy(text).casefold().rstrip(" .!?")
    return sha256(f"{word.text}\n{same_guess}".encode(errors="replace")).hexdigest()[:8]
