"""Finding an answer anywhere in a message, as whole words."""

from collections.abc import Iterator
from typing import NamedTuple

from wordslam.words.languages.language import Language
from wordslam.words.referee.matching import content_words, is_spelt_as, word_forms
from wordslam.words.tokens import Words


class Mention(NamedTuple):
    """An answer at `words[start:end]`."""

    words: Words
    start: int
    end: int


def mentions(answers: list[Words], message: Words, language: Language) -> bool:
    """Whether any answer, or a plural or other spelling of it, is among the message's words."""
    return any(find_mentions(answers, message, language))


def find_mentions(answers: list[Words], message: Words, language: Language) -> Iterator[Mention]:
    yield from _find(answers, message, language)
    contents = [content_words(answer, language) for answer in answers]
    # Reading a long message's numbers is slow, and most answers have no number or article.
    if contents != answers or not all("".join(answer).isalpha() for answer in answers):
        yield from _find(contents, content_words(message, language), language)


def _find(answers: list[Words], message: Words, language: Language) -> Iterator[Mention]:
    word_counts = {text: len(answer) for answer in answers for text in _spellings(answer, language)}
    beginnings = {text[:size] for text in word_counts for size in range(1, len(text) + 1)}
    for start in range(len(message)):
        text = ""
        for end in range(start, len(message)):
            text += message[end]
            if text not in beginnings:
                break
            if text in word_counts and _is_deliberate(message[start : end + 1], word_counts[text]):
                yield Mention(message, start, end + 1)


def _spellings(answer: Words, language: Language) -> Iterator[str]:
    for position in range(len(answer)):
        for form in word_forms(answer, position, language):
            text = "".join((*answer[:position], form, *answer[position + 1 :]))
            yield text
            if is_spelt_as(text, unmarked := language.without_marks(text), language):
                yield unmarked


def _is_deliberate(pieces: Words, word_count: int) -> bool:
    """Whether pieces spell a word on purpose: "rain bow" and "m e a t", not "call me at six"."""
    sizes = [len(piece) for piece in pieces]
    return len(pieces) <= word_count or min(sizes) >= 3 or max(sizes) == 1
