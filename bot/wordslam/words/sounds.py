"""Spotting a clue about how the word sounds or is spelt."""

from wordslam.words.cluebook import cluebook
from wordslam.words.numerals import with_digits
from wordslam.words.phrasebook import Phrasebook
from wordslam.words.tokens import Words


def tells_sound(target: Words, said: Words, book: Phrasebook) -> bool:
    """Whether the clue has a phrase that is always a hint, or one that is true of the word."""
    rules, text, word = cluebook(book), " ".join(said), "".join(target)
    if rules.sound_hints.search(text):
        return True
    # "The day starts with breakfast" and "it has 26 letters" are about the thing.
    lengths = {len(word), len(word) - sum(map(word.count, ("ae", "oe", "ue")))}
    counts = {found["count"] for found in rules.lengths.finditer(text)}
    return (
        any(word.startswith(found["piece"]) for found in rules.beginnings.finditer(text))
        or any(word.endswith(found["piece"]) for found in rules.endings.finditer(text))
        or any(with_digits((n,), book.language)[0] in map(str, lengths) for n in counts)
    )
