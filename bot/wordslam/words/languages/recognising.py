"""Whether a list of words is in the language that it is said to be in, and if not, in which."""

from collections.abc import Sequence

from wordslam.languages import OTHER, PLAYABLE
from wordslam.steps import Steps
from wordslam.words.languages import get_language
from wordslam.words.languages.lexicon import Usage, row_batches

_SAMPLE = 200  # entries
_FEWEST_WORDS = 8  # fewer prove nothing
# Shares of the words that are everyday ones in a language. A list of hard words has few, and a
# neighbouring language shares many.
_LEAST_SHARE, _CERTAIN_SHARE, _CLEAR_LEAD = 0.35, 0.9, 0.1
# Over half of an Italian list can be Spanish words, so naming a language takes more.
_TELLING_SHARE = 0.7
_EVERYDAY = Usage.FREQUENT, Usage.COMMON


def sample(entries: Sequence[str]) -> Sequence[str]:
    return entries[:: len(entries) // _SAMPLE + 1]


def likeliest(lists: Sequence[tuple[Sequence[str], str]]) -> Steps[list[str]]:
    """For each list, the language that it comes with, unless it is mostly not of that.

    Each table is read through at most once and none is kept, so this loads no language.
    """
    samples = [sample(entries) for entries, _ in lists]
    stated = [language for _, language in lists]
    shares: dict[str, list[float | None]] = {}
    for language in set(stated) - {OTHER}:
        shares[language] = yield from _everyday_shares(samples, language)
    doubted = [
        at
        for at, language in enumerate(stated)
        if language != OTHER and (share := shares[language][at]) is not None
        if share < _CERTAIN_SHARE
    ]
    for language in PLAYABLE if doubted else ():
        if language not in shares:
            shares[language] = yield from _everyday_shares(samples, language)
    for at in doubted:
        stated[at] = _choose({code: shares[code][at] or 0 for code in shares}, stated[at])
    return stated


def _choose(shares: dict[str, float], stated: str) -> str:
    best = max(shares, key=shares.__getitem__)
    if shares[stated] >= max(_LEAST_SHARE, shares[best] - _CLEAR_LEAD):
        return stated
    return best if shares[best] >= _TELLING_SHARE else OTHER


def _everyday_shares(samples: Sequence[Sequence[str]], code: str) -> Steps[list[float | None]]:
    """None for a list that is too short to tell."""
    # The shared instance would keep what it reads.
    language, lists = type(get_language(code))(code), []
    for entries in samples:
        words = (word for entry in entries for word in language.words(entry))
        # The tables have no shorter words.
        lists.append({word for word in words if len(word) >= 3 and not word[0].isdigit()})
        yield
    wanted = {word for words in lists if len(words) >= _FEWEST_WORDS for word in words}
    everyday: set[str] = set()
    for rows in row_batches(code, "words") if wanted else ():
        everyday.update(word for word, usage in rows if word in wanted and usage in _EVERYDAY)
        yield
    return [
        len(words & everyday) / len(words) if len(words) >= _FEWEST_WORDS else None
        for words in lists
    ]
