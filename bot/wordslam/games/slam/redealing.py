"""Changing a match's words after the deal, since somebody may know them from elsewhere."""

from random import Random

from msgspec.structs import replace

from wordslam.clues import laying
from wordslam.clues.cards import GuessCard, Word
from wordslam.games.moves import Redeal
from wordslam.games.slam import own_words, rounds
from wordslam.games.slam.piles import Draw
from wordslam.games.slam.state import Briefing, Match, Over
from wordslam.words.languages import word_key, word_keys


def withdraw(match: Match, reserved: frozenset[str], now: float) -> Match:
    keys = word_keys(reserved, match.language)

    def is_free(word: Word) -> bool:
        return word_key(word.text, match.language) not in keys

    def free(card: GuessCard) -> tuple[Word, ...]:
        return tuple(filter(is_free, card.words))

    if (barred := own_words.barring(match.own_words, reserved, match.language)) != match.own_words:
        match = replace(match, own_words=barred)
    if (piles := match.piles.with_words(free)) != match.piles:
        # A small pack may no longer have a card for every round.
        most = match.progress.number + len(piles.cards)
        match = replace(match, piles=piles, rounds=min(match.rounds, most))
    phase = match.phase
    if not (isinstance(phase, Over) or is_free(phase.word)):
        return rounds.replace_card(match, now)
    if isinstance(phase, Briefing) and (words := free(phase.draw.card)) != phase.draw.card.words:
        draw = Draw(replace(phase.draw.card, words=words), phase.draw.die)
        return replace(match, phase=replace(phase, draw=draw, position=words.index(phase.word)))
    return match


def redeal(match: Match, redeal: Redeal, now: float) -> Match:
    assert not isinstance(match.phase, Over)
    played = {match.phase.word.text, *(result.word.text for result in match.results)}
    words = [w for w in (redeal.pack.words if redeal.pack else ()) if w.text not in played]
    dealt = (word for card in match.piles.cards for word in card.words)
    if all(laying.can_be_laid(word, match.deck) for word in dealt):
        # A bot may have to lead them.
        words = [word for word in words if laying.can_be_laid(word, match.deck)]
    piles = match.piles.redrawn(words, redeal.last_played, Random(redeal.seed))
    # Players' own words may have been played since too, and nothing can take their place.
    return rounds.replace_card(replace(match, piles=piles, own_words=()), now)
