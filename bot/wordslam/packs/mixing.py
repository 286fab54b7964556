"""Turning the packs that a host names into the one pack that is played."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from random import random

from msgspec.structs import replace

from wordslam.clues.cards import Deck, ExplanationCard, Pack, Word
from wordslam.errors import Refusal
from wordslam.games.refusal import Why
from wordslam.packs.problems import PackProblem
from wordslam.steps import Steps
from wordslam.store.packs import PackSummary
from wordslam.words.languages import word_key, word_keys
from wordslam.words.lists import tidy

# More than any game deals: 50 rounds from each of two piles and 20 spare cards, of six words each.
_SHORTLIST = 800


def parse_names(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"[^\s,;]+", tidy(text.lower()))))


def mix(
    packs: Sequence[Pack], blocked: Iterable[str] = (), reserved: Iterable[str] = ()
) -> Steps[Pack]:
    """Without repeats, words that are explanation cards, and `blocked` and `reserved` words.

    Of a word that several packs have, the first counts, with the first clue that any gives it.
    """
    deck = united_deck(packs)
    on_cards = word_keys(deck.words, deck.language)
    blocked, reserved = word_keys(blocked, deck.language), word_keys(reserved, deck.language)
    words: dict[str, Word] = {}
    for word in (word for pack in packs for word in pack.words):
        if (key := word_key(word.text, deck.language)) not in on_cards:
            first = words.setdefault(key, word)
            if word.clue and not first.clue:
                words[key] = replace(first, clue=word.clue)
        yield
    if not words:
        raise Refusal(PackProblem.NOTHING_TO_DEAL)
    if not (allowed := [key for key in words if key not in blocked]):
        raise Refusal(PackProblem.ALL_BLOCKED)
    if not (free := tuple(words[key] for key in allowed if key not in reserved)):
        raise Refusal(PackProblem.ONLY_DAILY_WORDS)
    return Pack(free, deck, any(p.adult for p in packs))


def shortlist(pack: Pack, last_played: Mapping[str, float]) -> Steps[Pack]:
    """The words that a deal could reach, since the rules deal without a break.

    Those are the longest unplayed of each level, with a clue and without.
    """
    groups = defaultdict(list)
    for word in pack.words:
        groups[word.level, bool(word.clue)].append(word)
        yield
    if all(len(words) <= _SHORTLIST for words in groups.values()):
        return pack
    for words in groups.values():
        words.sort(key=lambda word: random())
        yield
        words.sort(key=lambda word: last_played.get(word.text, 0))
        yield
    listed = tuple(word for words in groups.values() for word in words[:_SHORTLIST])
    return Pack(listed, pack.deck, pack.adult)


def united_deck(packs: Sequence[Pack]) -> Deck:
    language, *others = {pack.deck.language for pack in packs}
    if others:
        raise Refusal(Why.MIXED_LANGUAGES)
    cards: list[ExplanationCard] = []
    on_cards: set[str] = set()
    for card in dict.fromkeys(card for pack in packs for card in pack.deck.cards):
        if faces := tuple(word for word in card.words if word_key(word, language) not in on_cards):
            cards.append(ExplanationCard(card.menu, faces))
            on_cards.update(word_keys(faces, language))
    return _deck(language, tuple(cards))


@lru_cache(maxsize=16)
def _deck(language: str, cards: tuple[ExplanationCard, ...]) -> Deck:
    """Games with the same cards share one deck, so that caches need not compare it card by card."""
    return Deck(language, cards)


def shares(summaries: Sequence[PackSummary], most: int) -> dict[str, int]:
    """How many words each pack gives to a mix of so many at most. A small pack gives all."""
    given: dict[str, int] = {}
    for summary in sorted(summaries, key=lambda summary: summary.size):
        even = (most - sum(given.values())) // (len(summaries) - len(given))
        given[summary.name] = min(summary.size, even)
    return given


def complete_names(text: str, offered: Sequence[PackSummary]) -> list[str]:
    """Ways to finish a comma-separated list of packs, each of which can be played here."""
    spoken = {summary.name: summary.language for summary in offered}
    *done, unfinished = map(tidy, text.lower().split(","))
    chosen = [name for name in dict.fromkeys(done) if name in spoken]
    languages = {spoken[name] for name in chosen}
    return [
        ", ".join([*chosen, name])
        # Enter takes the first suggestion, so a name that is complete comes first.
        for name in sorted(spoken, key=lambda name: name != unfinished)
        if unfinished.replace(" ", "-") in name and name not in chosen
        if languages <= {spoken[name]}
    ]
