"""Whether a list of words is in the language that it is said to be in."""

from collections.abc import Sequence

from wordslam.languages import JUDGED, OTHER
from wordslam.steps import Steps
from wordslam.words.languages import get_language
from wordslam.words.languages.lexicon import Usage, row_batches

_SAMPLE = 200  # entries
_FEWEST_WORDS = 8  # fewer prove nothing
# Shares of the words that are everyday ones in a language. A list of hard words has few, and a
# neighbouring language shares many.
_LEAST_SHARE, _CERTAIN_SHARE, _CLEAR_LEAD = 0.35, 0.9, 0.1


def is_mostly_in(entries: Sequence[str], language: str) -> Steps[bool]:
    """False if few are everyday words of it, or clearly more are those of another language.

    It reads through the tables and keeps none, so it loads no language.
    """
    sample = entries[:: len(entries) // _SAMPLE + 1]
    if language == OTHER or len(_words(sample, language)) < _FEWEST_WORDS:
        return True
    share = yield from _everyday_share(sample, language)
    if not _LEAST_SHARE <= share < _CERTAIN_SHARE:
        return share >= _CERTAIN_SHARE
    for rival in JUDGED:
        if rival != language and (yield from _everyday_share(sample, rival)) > share + _CLEAR_LEAD:
            return False
    return True


def _words(entries: Sequence[str], language: str) -> set[str]:
    words = (word for entry in entries for word in get_language(language).words(entry))
    # The tables have no shorter words.
    return {word for word in words if len(word) >= 3 and not word[0].isdigit()}


def _everyday_share(entries: Sequence[str], language: str) -> Steps[float]:
    words, found = _words(entries, language), 0
    for rows in row_batches(language, "words"):
        found += sum(
            usage in (Usage.FREQUENT, Usage.COMMON) for word, usage in rows if word in words
        )
        yield
    return found / max(len(words), 1)
