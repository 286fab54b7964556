"""Finding the guess inside "hmm, is it a banana maybe?".

Filler is a closed list of phrases, so anything else around the answer, such as a denial, small
talk or the rest of a longer term, stays part of the guess and spoils it.
"""

from itertools import product

from wordslam.words.language import Language
from wordslam.words.phrases import unstretched
from wordslam.words.tokens import Words

_MOST_FILLER = 14  # words on either side of a guess
_MOST_WORDS = 40
_MOST_READINGS = 16
_LONGEST_PHRASE = 6


def guesses_in(words: Words, language: Language) -> list[Words]:
    """The runs of words that have only filler around them, shortest first.

    There can be several, because an answer may itself look like filler ("Guess Who").
    """
    if len(words) > _MOST_WORDS:
        return []
    if _is_spaced_compound(words, language):
        return [words]
    plain = tuple(map(unstretched, words))
    spans = product(_starts(plain, language), _ends(plain, language))
    guesses = dict.fromkeys(
        words[start:end]
        for start, end in spans
        if start < end and not _inside_aside(plain, start, end, language)
    )
    repeated = [guess[:1] for guess in guesses if len(set(guess)) == 1]  # "panda panda panda"
    return sorted(guesses | dict.fromkeys(repeated), key=len)[:_MOST_READINGS]


def opens_with_filler(words: Words, language: Language) -> bool:
    """Whether the words begin as a guess of their own does: "maybe ...", "is it ..."."""
    return len(_starts(tuple(map(unstretched, words[:_MOST_FILLER])), language)) > 1


def is_closer(words: Words, language: Language) -> bool:
    """Whether the words only round off what came before: "right?", "or something"."""
    return len(words) <= _MOST_FILLER and 0 in _ends(tuple(map(unstretched, words)), language)


def _is_spaced_compound(words: Words, language: Language) -> bool:
    """Whether what looks like filler is half of a word: "copy right", "Warte Zimmer"."""
    if len(words) != 2 or words[0] in language.phrases.articles or min(map(len, words)) < 3:
        return False
    return language.lexicon.lemma("".join(words)) is not None


def _inside_aside(words: Words, start: int, end: int, language: Language) -> bool:
    """Whether the run is only part of a figure of speech, like the minute of "wait a minute"."""
    return any(
        words[first:last] in language.phrases.asides
        for first in range(max(end - _LONGEST_PHRASE, 0), start + 1)
        for last in range(end, min(first + _LONGEST_PHRASE, len(words)) + 1)
        if (first, last) != (start, end)
    )


def _starts(words: Words, language: Language) -> list[int]:
    """Where a guess may start: first, or after filler that ends on an opener."""
    starts, reached = {0}, {0}
    for position in range(min(len(words), _MOST_FILLER)):
        if position not in reached:
            continue
        for end in range(position + 1, min(position + _LONGEST_PHRASE, len(words)) + 1):
            phrase = words[position:end]
            if phrase in language.phrases.openers:
                starts.add(end)
                reached.add(end)
            elif phrase in language.phrases.glue:
                reached.add(end)
    return sorted(starts)


def _ends(words: Words, language: Language) -> list[int]:
    """Where a guess may end: last, or before nothing but closers."""
    ends = {len(words)}
    for end in range(len(words), max(len(words) - _MOST_FILLER, 0), -1):
        if end in ends:
            starts = range(max(end - _LONGEST_PHRASE, 0), end)
            ends.update(start for start in starts if words[start:end] in language.phrases.closers)
    return sorted(ends)
