"""What a language's written lists say of the words that a leader may type."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from wordslam.clues import meanings, translation
from wordslam.languages import ENGLISH
from wordslam.steps import at_once
from wordslam.words.languages import get_language


class LeaderWords(NamedTuple):
    """From `typed.toml` and `cards.toml`, which meanings.md explains.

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

    typed, lists = (meanings.written(language, file) for file in ("typed.toml", "cards.toml"))
    filler = frozenset(phrases(typed["filler"]))
    stated = {p: keys(cards) for cards, text in typed["cards"].items() for p in phrases(text)}
    # With a hyphen, a phrase is typed as one word.
    stated = {phrase.replace(" ", ""): cards for phrase, cards in stated.items()} | stated
    own = LeaderWords(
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
    return _with_english(own, language) if translation.is_translated(language) else own


def _with_english(own: LeaderWords, language: str) -> LeaderWords:
    """A word that the language's own lists lack is read as its English is."""
    english, cards = of(ENGLISH), meanings.card_keys(language)
    doubtful, stated = set(own.doubtful), dict(own.stated)
    synonyms, related = dict(own.synonyms), dict(own.related)
    for word, name in at_once(meanings.in_english(language)).items():
        if own.knows(word):
            continue
        if name in cards:
            synonyms[word] = cards[name]
            continue
        if name in english.doubtful:
            doubtful.add(word)
        if (laid := english.stated.get(name)) and all(card in cards for card in laid):
            stated[word] = tuple(cards[card] for card in laid)
        for ours, theirs in ((synonyms, english.synonyms), (related, english.related)):
            if listing := [cards[card] for card in theirs.get(name, "").split() if card in cards]:
                ours[word] = " ".join(listing)
    return own._replace(
        doubtful=frozenset(doubtful), stated=stated, synonyms=synonyms, related=related
    )


def _most_words(phrases: Iterable[str]) -> int:
    return max(len(phrase.split()) for phrase in phrases)
