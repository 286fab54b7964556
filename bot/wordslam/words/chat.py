"""Finding the separate guesses in a chat message."""

import re
from collections.abc import Iterator
from itertools import islice

from wordslam.words.filler import is_closer, opens_with_filler
from wordslam.words.phrasebook import Phrasebook, phrasebook
from wordslam.words.tokens import LONGEST_MESSAGE, Words, strip_markup

MOST_GUESSES = 5
_MOST_PIECES = 50  # bounds the work on a pasted list
_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")


def split_guesses(message: str, language: str = "en") -> tuple[str, ...]:
    """The first five guesses in a message, split at commas, line breaks and "or".

    A denial stays in one piece with the list it denies: "it's not apple or banana".
    """
    book = phrasebook(language)
    message = message[:LONGEST_MESSAGE].strip()
    spans: list[tuple[int, int]] = []
    line_start = 0  # the first of `spans` that a denial on this line can reach
    denying = False
    for separator, start, end in islice(_pieces(message, book), _MOST_PIECES):
        # Joined up, "forget-me-not" denies nothing.
        words = book.words(_HYPHEN.sub("", strip_markup(message[start:end])))
        if not words:
            continue
        if "\n" in separator and not message[:start].rstrip().endswith(":"):
            line_start, denying = len(spans), False
        on_line = len(spans) > line_start
        if on_line and _denies_what_came_before(words, book):
            spans[line_start:] = [(spans[line_start][0], end)]
        elif on_line and (
            (denying and not _starts_afresh(separator, words, book))
            or (book.disjunction in separator.lower() and _only_hedges(words, book))
        ):
            spans[-1] = (spans[-1][0], end)
        else:
            spans.append((start, end))
            denying = _denies(words, book)
    if len(spans) < 2:
        return (message,) if message else ()
    return tuple(message[start:end].strip() for start, end in spans[:MOST_GUESSES])


def _pieces(message: str, book: Phrasebook) -> Iterator[tuple[str, int, int]]:
    """Each piece's start and end, after the separator that came before it."""
    # A comma between digits belongs to a number, and the "or" of "trick-or-treat" to a word.
    one = rf"(?:\n|(?<!\d),|,(?!\d)|(?<![\w-]){book.disjunction}(?![\w-]))"
    separator, start = "", 0
    for found in re.finditer(rf"{one}(?:\s|{one})*", message, re.IGNORECASE):
        yield separator, start, found.start()
        separator, start = found[0], found.end()
    yield separator, start, len(message)


def _denies(words: Words, book: Phrasebook) -> bool:
    # A bare "no" answers someone else: "no, banana".
    bare = len(words) == 1 and words[0] in book.refusals
    return not bare and not book.denials.isdisjoint(words)


def _denies_what_came_before(words: Words, book: Phrasebook) -> bool:
    """Whether the piece closes on its denial, as in "apple or banana is wrong"."""
    # "Not apple" denies only the apple, and a bare "no" may be a question tag.
    if len(words) == 1:
        return _denies(words, book)
    return words[-1] in book.denials or words[-2:] in book.dismissals


def _starts_afresh(separator: str, words: Words, book: Phrasebook) -> bool:
    """Whether a denial is over, as in "not apple, maybe banana"."""
    return book.disjunction not in separator.lower() and opens_with_filler(words, book)


def _only_hedges(words: Words, book: Phrasebook) -> bool:
    """Whether what follows an "or" is no alternative, as in "owl or something"."""
    return is_closer((book.disjunction, *words), book) and not is_closer(words, book)
