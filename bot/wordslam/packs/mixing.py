"""Turning the packs that a host names into the one pack that is played."""

import random
import re
from collections.abc import Sequence

from wordslam.games.cards import Deck, ExplanationCard, Level, Pack, Word
from wordslam.games.refusal import Refusal, Why
from wordslam.packs.findings import Flaw
from wordslam.store.packs import Label
from wordslam.words.folding import fold
from wordslam.words.lists import tidy


def parse_names(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"[^\s,;]+", tidy(text.lower()))))


def mix(packs: Sequence[Pack]) -> Pack:
    language, *others = {pack.deck.language for pack in packs}
    if others:
        raise Refusal(Why.MIXED_LANGUAGES)
    cards: list[ExplanationCard] = []
    on_cards: set[str] = set()
    for card in dict.fromkeys(card for pack in packs for card in pack.deck.cards):
        if faces := tuple(word for word in card.words if fold(word) not in on_cards):
            cards.append(ExplanationCard(card.menu, faces))
            on_cards.update(map(fold, faces))
    words: dict[str, Word] = {}
    for word in (word for pack in packs for word in pack.words):
        if (key := fold(word.text)) not in on_cards:
            words.setdefault(key, word)
    if not words:
        raise Refusal(Flaw.NOTHING_TO_DEAL)
    return Pack(tuple(words.values()), Deck(language, tuple(cards)), any(p.adult for p in packs))


def thinned(words: Sequence[Word], most: int) -> tuple[Word, ...]:
    """At most so many, drawn afresh each time. A rare level is kept whole."""
    levels: dict[Level, list[Word]] = {}
    for word in words:
        levels.setdefault(word.level, []).append(word)
    kept: list[Word] = []
    for number, level in enumerate(sorted(levels.values(), key=len)):
        share = (most - len(kept)) // (len(levels) - number)
        kept += level if len(level) <= share else random.sample(level, share)
    return tuple(kept)


def complete_names(text: str, offered: Sequence[Label]) -> list[str]:
    """Ways to finish a comma-separated list of packs, each of which can be played here."""
    spoken = {label.name: label.language for label in offered}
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
