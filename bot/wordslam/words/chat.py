"""Finding the separate guesses in a chat message."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from wordslam.words.filler import is_closer, opens_with_filler
from wordslam.words.language import Language
from wordslam.words.languages import get_language
from wordslam.words.tokens import LONGEST_MESSAGE, Words, strip_markup

MOST_GUESSES = 5
_MOST_PIECES = 50  # bounds the work on a pasted list
_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")


@dataclass(frozen=True)
class _Piece:
    """The text between two separators."""

    start: int
    end: int
    words: Words
    separator: str  # the one before it, in lower case and without spacing
    asks: bool


def split_guesses(message: str, language: str = "en") -> tuple[str, ...]:
    """The first five guesses in a message, split at commas, line breaks and "or".

    A denial stays in one piece with the list it denies: "it's not apple or banana".
    """
    rules = get_language(language)
    message = message[:LONGEST_MESSAGE].strip()
    guesses = [guess for line in _lines(message, rules) for guess in _group(line, rules)]
    if len(guesses) < 2:
        return (message,) if message else ()
    return tuple(message[each[0].start : each[-1].end].strip() for each in guesses[:MOST_GUESSES])


def _lines(message: str, language: Language) -> Iterator[list[_Piece]]:
    """The pieces that one denial can reach: a line, or all the lines that a colon announces."""
    line: list[_Piece] = []
    for piece in _pieces(message, language):
        if line and not piece.separator and message[line[0].end - 1] != ":":
            yield line
            line = []
        line.append(piece)
    if line:
        yield line


def _pieces(message: str, language: Language) -> Iterator[_Piece]:
    # A comma between digits belongs to a number, and the "or" of "trick-or-treat" to a word.
    mark = rf"(?:\n|(?<!\d),|,(?!\d)|(?<![\w-]){language.phrases.disjunction}(?![\w-]))"
    separator, start = "", 0
    breaks = re.finditer(rf"{mark}(?:\s|{mark})*|\Z", message, re.IGNORECASE)
    for found in islice(breaks, _MOST_PIECES):
        text = message[start : found.start()].rstrip()
        # Joined up, "forget-me-not" denies nothing.
        if words := language.words(_HYPHEN.sub("", strip_markup(text))):
            yield _Piece(start, start + len(text), words, separator, asks="?" in text)
        separator, start = "".join(found[0].lower().split()), found.end()


def _group(line: list[_Piece], language: Language) -> list[list[_Piece]]:
    """Gather a line's pieces into guesses."""
    guesses: list[list[_Piece]] = []
    denying = False
    for position, piece in enumerate(line):
        if guesses and _only_hedges(piece, language):
            guesses[-1].append(piece)
        elif _denies_what_came_before(piece, language, last=piece is line[-1]):
            guesses, denying = [line[: position + 1]], True
        elif denying and not _starts_afresh(piece, language):
            guesses[-1].append(piece)
        else:
            guesses.append([piece])
            denying = _denies(piece.words, language)
    return guesses


def _denies(words: Words, language: Language) -> bool:
    """Whether the words deny something, which "no, ..." and "not sure, ..." do not."""
    if language.phrases.denials.isdisjoint(words) or is_closer(words, language):
        return False
    return not language.phrases.refusals.issuperset(words)


def _denies_what_came_before(piece: _Piece, language: Language, *, last: bool) -> bool:
    """As in "apple or banana is wrong" and "banana, nope", but not "banana, not apple"."""
    if language.phrases.refusals.issuperset(piece.words):
        return last and not piece.asks
    closes_on_denial = (
        piece.words[-1] in language.phrases.denials
        or piece.words[-2:] in language.phrases.dismissals
    )
    return closes_on_denial and not is_closer(piece.words, language)


def _starts_afresh(piece: _Piece, language: Language) -> bool:
    """Whether a denial is over, as in "not apple, maybe banana"."""
    return (
        language.phrases.disjunction not in piece.separator
        and opens_with_filler(piece.words, language)
        and not is_closer(piece.words, language)
    )


def _only_hedges(piece: _Piece, language: Language) -> bool:
    """Whether what follows an "or" is no alternative, as in "owl or something"."""
    return (
        language.phrases.disjunction in piece.separator
        and is_closer((language.phrases.disjunction, *piece.words), language)
        and not is_closer(piece.words, language)
    )
