"""Turning the packs that a host names into the one pack that is played."""

import re
from collections.abc import Sequence

from wordslam.games.cards import Deck, ExplanationCard, Pack, Word
from wordslam.games.refusal import Refusal, Why
from wordslam.packs import bundled
from wordslam.words.folding import fold


def parse_names(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"[^\s,;]+", text.lower())))


def choose(names: Sequence[str], *, adult: bool) -> Pack:
    """`adult` says whether every channel of the game is age-restricted."""
    packs = [bundled.load(name) for name in names]
    for name, pack in zip(names, packs, strict=True):
        if pack.adult and not adult:
            raise Refusal(Why.ADULT_PACK, pack=name)
    return mix(packs)


def mix(packs: Sequence[Pack]) -> Pack:
    language, *others = {pack.deck.language for pack in packs}
    if others:
        raise Refusal(Why.MIXED_LANGUAGES)
    cards: list[ExplanationCard] = []
    on_cards: set[str] = set()
    for card in (card for pack in packs for card in pack.deck.cards):
        if faces := tuple(word for word in card.words if fold(word) not in on_cards):
            cards.append(ExplanationCard(card.menu, faces))
            on_cards.update(map(fold, faces))
    words: dict[str, Word] = {}
    for word in (word for pack in packs for word in pack.words):
        if (key := fold(word.text)) not in on_cards:
            words.setdefault(key, word)
    return Pack(tuple(words.values()), Deck(language, tuple(cards)), any(p.adult for p in packs))


def complete_names(text: str, *, adult: bool) -> list[str]:
    """Ways to finish a comma-separated list of packs, each of which can be played here."""
    offered = bundled.offered(adult=adult)
    *done, unfinished = (part.strip() for part in text.lower().split(","))
    chosen = [name for name in dict.fromkeys(done) if name in offered]
    languages = {bundled.load(name).deck.language for name in chosen}
    return [
        ", ".join([*chosen, name])
        for name in offered
        if unfinished in name and name not in chosen
        if languages <= {bundled.load(name).deck.language}
    ]
