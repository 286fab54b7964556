"""Finding the guess inside "hmm, is it a banana maybe?".

Filler is a closed list of phrases, so anything else around the answer, such as a denial, small
talk or the rest of a longer term, stays part of the guess and spoils it.
"""

from collections.abc import Iterator

from wordslam.words.phrasebook import Phrasebook, relax
from wordslam.words.tokens import Words

_MOST_FILLER = 14  # words on either side of a guess
_MOST_WORDS = 40
_LONGEST_PHRASE = 6


def guesses_in(words: Words, book: Phrasebook) -> Iterator[Words]:
    """Each run of words that has only filler around it.

    There can be several, because an answer may itself look like filler ("Guess Who").
    """
    if len(words) > _MOST_WORDS:
        return
    relaxed = tuple(map(relax, words))
    ends = _ends(relaxed, book)
    for start in reversed(_starts(relaxed, book)):
        for end in ends:
            if start < end:
                yield words[start:end]


def opens_with_filler(words: Words, book: Phrasebook) -> bool:
    """Whether the words begin as a guess of their own does: "maybe ...", "is it ..."."""
    return len(_starts(tuple(map(relax, words[:_MOST_FILLER])), book)) > 1


def is_closer(words: Words, book: Phrasebook) -> bool:
    """Whether the words only round off what came before: "right?", "or something"."""
    return len(words) <= _MOST_FILLER and 0 in _ends(tuple(map(relax, words)), book)


def _starts(words: Words, book: Phrasebook) -> list[int]:
    """Where a guess may start: first, or after filler that ends on an opener."""
    starts, reached = {0}, {0}
    for position in range(min(len(words), _MOST_FILLER)):
        if position not in reached:
            continue
        for end in range(position + 1, min(position + _LONGEST_PHRASE, len(words)) + 1):
            phrase = words[position:end]
            if phrase in book.openers:
                starts.add(end)
                reached.add(end)
            elif phrase in book.glue:
                reached.add(end)
    return sorted(starts)


def _ends(words: Words, book: Phrasebook) -> list[int]:
    """Where a guess may end: last, or before nothing but closers."""
    ends = {len(words)}
    for end in range(len(words), max(len(words) - _MOST_FILLER, 0), -1):
        if end in ends:
            starts = range(max(end - _LONGEST_PHRASE, 0), end)
            ends.update(start for start in starts if words[start:end] in book.closers)
    return sorted(ends)
