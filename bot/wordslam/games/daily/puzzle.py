"""Choosing a day's words."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from typing import TypeAlias

from msgspec import Struct

from wordslam.clues import laying
from wordslam.clues.cards import Deck, Level, Pack, Word, freshest
from wordslam.clues.notation import reference
from wordslam.steps import Steps, collect
from wordslam.words.languages import word_key, word_keys

LEVELS = (Level.EASY, Level.EXPERIENCED, Level.EXPERT)
DAYS_NAMED = 2
"""A morning post or a panel may name the words of so many of the latest days that were played."""

_Stock: TypeAlias = Mapping[Level, Sequence[Word]]


class Puzzle(Struct, frozen=True, omit_defaults=True):
    """Whole in itself, so that a change to the server's packs does not change the day."""

    words: tuple[Word, ...]
    deck: Deck
    """Only the cards that the words' clues use."""
    replaced: tuple[tuple[Word, ...], ...] = ()
    """The day's words as they were before each restore of a backup."""

    @property
    def all_drawn(self) -> list[str]:
        return [word.text for words in (*self.replaced, self.words) for word in words]


def choose(
    packs: Sequence[Pack],
    earlier: Sequence[Puzzle],
    shown_today: Collection[str],
    last_played: Mapping[str, float],
    rng: Random,
) -> Steps[Puzzle | None]:
    """Of each level a word that nobody can know, from the first of the packs that has one.

    `earlier` is every puzzle that the server has had, in order. None if too few words are left.
    """
    stocks = []
    for pack in packs:
        stocks.append((yield from _by_level(pack)))
    if not stocks:
        return None
    history = [text for puzzle in earlier for text in puzzle.all_drawn]
    named = (text for puzzle in earlier[-DAYS_NAMED:] for text in puzzle.all_drawn)
    language = packs[0].deck.language
    known = word_keys((*shown_today, *named), language)
    words: list[Word] = []
    # The levels that have words go first, so that none has its only word borrowed.
    for level in sorted(LEVELS, key=lambda level: not stocks[0][level]):
        for source in _sources(stocks, level, history):
            keys = yield from collect(word_key(word.text, language) for word in source)
            if free := [word for word, key in zip(source, keys, strict=True) if key not in known]:
                break
        else:
            return None
        # Not simply the one longest unplayed: players could foresee it, and a restored backup
        # would draw it again.
        word = rng.choice(freshest(free, last_played, rng)[: (len(free) + 1) // 2])
        words.append(word)
        history.append(word.text)
        known.add(word_key(word.text, language))
    words.sort(key=lambda word: word.level.rank)
    return Puzzle(tuple(words), _cards_for(words, packs))


def has_enough_clues(pack: Pack) -> Steps[bool]:
    """Whether it can supply every day's words by itself."""
    stock = yield from _by_level(pack)
    a_day = Counter(next(filter(stock.get, _nearest(level)), level) for level in LEVELS)
    return all(len(stock[level]) >= words * (DAYS_NAMED + 1) for level, words in a_day.items())


def _nearest(level: Level) -> list[Level]:
    return sorted(Level, key=lambda other: abs(other.rank - level.rank))


def _by_level(pack: Pack) -> Steps[_Stock]:
    stock: dict[Level, list[Word]] = {level: [] for level in Level}
    for word in pack.words:
        if laying.can_be_laid(word, pack.deck):
            stock[word.level].append(word)
        yield
    return stock


def _sources(
    stocks: Sequence[_Stock], level: Level, history: Sequence[str]
) -> Iterator[Sequence[Word]]:
    """Where to look for a word of this level, best first."""
    for stock in stocks:
        for source in [level] if stock[level] else _nearest(level):
            yield _yet_to_come(stock[source], history)
    # A word that returns early is better than a day without words.
    yield from (stocks[-1][source] for source in _nearest(level))


def _yet_to_come(words: Sequence[Word], history: Sequence[str]) -> list[Word]:
    """Those that have not been daily words since the last time that all of them had been."""
    texts = {word.text for word in words}
    played: set[str] = set()
    for text in filter(texts.__contains__, history):
        played.add(text)
        if len(played) == len(texts):
            played.clear()
    return [word for word in words if word.text not in played]


def _cards_for(words: Sequence[Word], packs: Sequence[Pack]) -> Deck:
    cards = dict.fromkeys(card for pack in packs for card in pack.deck.cards)
    deck = Deck(packs[0].deck.language, tuple(cards))
    used = {deck.card(card) for word in words for card in reference(word.clue).words}
    return Deck(deck.language, tuple(card for card in cards if card in used))
