"""Choosing a day's words."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct

from wordslam.games.cards import Deck, Level, Pack, Word, freshest
from wordslam.games.slam import reference_clue
from wordslam.games.slam.notation import reference

LEVELS = (Level.EASY, Level.EXPERIENCED, Level.EXPERT)


class Puzzle(Struct, frozen=True):
    """Whole in itself, so that a change to the server's packs does not change the day."""

    words: tuple[Word, ...]
    deck: Deck
    """Only the cards that the words' clues use."""


def choose(pack: Pack, last_played: Mapping[str, float], rng: Random) -> Puzzle | None:
    """Of each level, a word that has gone longest without being played.

    A level that has no words borrows from the nearest. None if too few words have a clue.
    """
    playable = reference_clue.words_with_one(pack)
    if len(playable) < len(LEVELS):
        return None
    stock = freshest(playable, last_played, rng)
    # The levels that have words go first, so that none has its only word borrowed.
    levels = sorted(LEVELS, key=lambda level: all(word.level is not level for word in stock))
    words = sorted((_take(stock, level) for level in levels), key=lambda word: word.level.rank)
    return Puzzle(tuple(words), _cards_for(words, pack.deck))


def _take(stock: list[Word], level: Level) -> Word:
    word = min(stock, key=lambda word: abs(word.level.rank - level.rank))
    stock.remove(word)
    return word


def _cards_for(words: Sequence[Word], deck: Deck) -> Deck:
    used = {deck.card(card) for word in words for card in reference(word.clue).words}
    return Deck(deck.language, tuple(card for card in deck.cards if card in used))
