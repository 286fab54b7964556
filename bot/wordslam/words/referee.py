"""Deciding whether a chat message is the secret answer."""

from collections.abc import Iterable
from enum import StrEnum

from wordslam.words.folding import fold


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
    """Judge a message as one guess at the answer."""
    if language not in ("en", "de"):
        raise ValueError(f"unknown language {language!r}: choose from de, en")
    names = (answer,) if exact else (answer, *aliases)
    return Verdict.CORRECT if fold(message) in map(fold, names) else Verdict.WRONG


def holds_answer(
    answer: str, message: str, *, aliases: Iterable[str] = (), language: str = "en"
) -> bool:
    """Whether a leader's message gives the answer away."""
    names = tuple(aliases)
    return any(
        judge(answer, text, aliases=names, language=language) is Verdict.CORRECT
        for text in (message, *message.split())
    )


def warm_up() -> None:
    """Load every language now, so that the first guess is fast."""
