"""What a language's written lists say of the words that a leader may type."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from wordslam.clues import meanings
from wordslam.words.languages import get_language


class LeaderWords(NamedTuple):
    """From `typed.toml` and `cards.toml`, which the README.md above them explains.

    Words and cards are spelt as `meanings.key` does, and a phrase has spaces between its words.
    """

    filler: frozenset[str]
    doubtful: frozenset[str]
    stated: Mapping[str, tuple[str, ...]]
    """The cards that are laid, all of them, for a word or phrase."""
    synonyms: Mapping[str, str]
    related: Mapping[str, str]
    """Like `synonyms`: the cards that list a word, with spaces between and the closest first."""
    broader: Mapping[str, tuple[str, ...]]
    general: frozenset[str]
    loose: frozenset[str]
    well_estimated: frozenset[str]
    privative_endings: tuple[str, ...]
    longest_phrase: int

    def knows(self, key: str) -> bool:
        tables = self.filler, self.doubtful, self.stated, self.synonyms, self.related, self.broader
        return any(key in table for table in tables)


@cache
def of(language: str) -> LeaderWords:
    keys = get_language(language).words

    def phrases(text: str) -> list[str]:
        return [
            " ".join(meanings.key(w, language) for w in each.split()) for each in text.split(",")
        ]

    def by_word(lists: Mapping[str, str]) -> dict[str, str]:
        named = {meanings.key(card, language): keys(text) for card, text in lists.items()}
        places = [(at, w, card) for card, words in named.items() for at, w in enumerate(words)]
        places.sort(key=lambda place: place[0])
        cards: dict[str, str] = {}
        for _, word, card in places:
            cards[word] = f"{cards[word]} {card}" if word in cards else card
        return cards

    typed, lists = _read(language, "typed.toml"), _read(language, "cards.toml")
    filler = frozenset(phrases(typed["filler"]))
    stated = {p: keys(cards) for cards, text in typed["cards"].items() for p in phrases(text)}
    # With a hyphen, a phrase is typed as one word.
    stated = {phrase.replace(" ", ""): cards for phrase, cards in stated.items()} | stated
    return LeaderWords(
        filler,
        frozenset(phrases(typed["doubtful"])),
        stated,
        by_word(lists["synonyms"]),
        by_word(lists["related"]),
        {keys(card)[0]: keys(wider) for card, wider in lists["broader"].items()},
        frozenset(keys(typed["general"])),
        frozenset(keys(typed["loose"])),
        frozenset(keys(typed["well_estimated"])),
        keys(typed["privative_endings"]),
        _most_words((*filler, *stated)),
    )


def _read(language: str, name: str) -> dict[str, Any]:
    return tomllib.loads((meanings.folder(language) / name).read_text(encoding="utf-8"))


def _most_words(phrases: Iterable[str]) -> int:
    return max(len(phrase.split()) for phrase in phrases)
