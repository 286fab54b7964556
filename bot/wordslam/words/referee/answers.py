"""The names by which an answer may be guessed."""

import re
from collections.abc import Iterable
from functools import lru_cache

from wordslam.words.languages.language import Language
from wordslam.words.tokens import Words

# Not the brackets of "friend(s)" or "f(x)", which touch a word.
_REMARK = re.compile(r"(?<!\S)(?:\([^()]*\)|\[[^\[\]]*\])(?!\w)")
_FEWEST_INITIALS = 3


def without_remark(answer: str) -> str:
    """A remark in brackets is for whoever explains: "Mercury (planet)" gives "Mercury"."""
    bare = _REMARK.sub("", answer).strip()
    return bare if any(map(str.isalnum, bare)) else answer


def names_of(answer: str, aliases: Iterable[str], language: Language) -> list[Words]:
    """The answer and its aliases, each also without its remark and without the "to" of a verb."""
    return list(_names_of(answer, tuple(aliases), language))


# Every guess of a round is held against the same names.
@lru_cache(maxsize=512)
def _names_of(answer: str, aliases: tuple[str, ...], language: Language) -> list[Words]:
    texts = dict.fromkeys(
        text for name in (answer, *aliases) for text in (name, without_remark(name))
    )
    names = [words for text in texts if (words := language.words(text))]
    markers = language.phrases.infinitive_markers
    return names + [name[1:] for name in names if len(name) > 1 and name[0] in markers]


def abbreviates(name: Words, guess: Words, language: Language) -> bool:
    """Whether the guess is the name's initials as people use them: "ww2", "wwii", "nyc"."""
    if len(name) < _FEWEST_INITIALS or not guess or guess[0][0] != name[0][0]:
        return False
    text, initials = "".join(guess), "".join(word[0] for word in name[:-1])
    number = language.numerals.with_digits(name)[-1]
    if number.isdigit():
        return text in (initials + number, initials + name[-1])
    # Any initials spell something, so these must be in use, and be neither a word nor chat.
    return (
        guess == (initials + name[-1][0],)
        and (language.lexicon.is_common(text) or language.lexicon.is_seen(text))
        and not (language.lexicon.lemma(text) or "").islower()
        and guess not in language.phrases.classes
    )
