"""Changing a match's words after the deal, since somebody may know them from elsewhere."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from wordslam.clues.cards import freshest
from wordslam.games.moves import Redeal
from wordslam.games.split import cards, rounds
from wordslam.games.split.cards import Card
from wordslam.games.split.state import Awarding, Describer, Describing, Match, Picking
from wordslam.words.languages import word_key, word_keys


def withdraw(match: Match, reserved: frozenset[str], now: float) -> Match:
    keys = word_keys(reserved, match.language)

    def is_reserved(card: Card | None) -> bool:
        return card is not None and word_key(card.text, match.language) in keys

    if out := list(filter(is_reserved, match.deck)):
        deck = cards.without(match.deck, out)
        match = replace(match, deck=deck, discards=(*match.discards, *out))
    return _take_from(match, [d.id for d in match.describers if is_reserved(d.card)], now)


def redeal(match: Match, redeal: Redeal, now: float) -> Match:
    """The packs' words are replaced. The players' own cannot be, and come in a new order."""
    rng, held = Random(redeal.seed), [d.card for d in match.describers if d.card]
    won = (card for player in match.roster.players for card in player.cards)
    used = {
        word_key(card.text, match.language) for card in (*match.deck, *match.discards, *held, *won)
    }
    words = redeal.pack.words if redeal.pack else ()
    stock = (
        w
        for w in freshest(words, redeal.last_played, rng)
        if word_key(w.text, match.language) not in used
    )

    def afresh(card: Card) -> Card:
        word = next(stock, None) if card.from_pack else None
        return replace(card, text=word.text, aliases=word.aliases) if word else card

    deck = tuple(map(afresh, rng.sample(match.deck, len(match.deck))))
    return _take_from(replace(match, deck=deck), [d.id for d in match.describers], now)


def _take_from(match: Match, users: Collection[int], now: float) -> Match:
    """Discard these describers' words. A round that is under way starts afresh."""
    losing = [d for d in match.describers if d.id in users and d.card and d.id != match.awarder]
    for describer in losing:
        assert describer.card
        match = replace(match, discards=(*match.discards, describer.card))
        match = match.with_describer(Describer(describer.id, seen=describer.seen))
    if not losing or isinstance(match.phase, Awarding | Picking):
        return match
    return rounds.begin(
        rounds.break_off(match) if isinstance(match.phase, Describing) else match, now
    )
