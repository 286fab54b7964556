"""A file's clues, checked against a language's classic cards."""

import re
from collections.abc import Sequence
from functools import cache

from wordslam.games.cards import Deck, ExplanationCard
from wordslam.games.refusal import Refusal
from wordslam.games.slam import notation
from wordslam.packs import bundled
from wordslam.packs.limits import MOST_CLUE_CARDS
from wordslam.words.folding import fold

_NAME = re.compile(r"[^\s/!,;]+")
_LONGEST = 400
_SAMPLE = 200


def spelled_out(clue: str, language: str) -> str:
    """With whole card names, or empty if it cannot be laid."""
    names = _NAME.findall(clue) if len(clue) <= _LONGEST else []
    meant = [_cards_by_prefix(language).get(fold(name), []) for name in names]
    if not 0 < len(meant) <= MOST_CLUE_CARDS or not all(meant):
        return ""
    # Searching the whole deck for each of 20,000 clues would take half a minute.
    deck = Deck(language, tuple(dict.fromkeys(card for cards in meant for card in cards)))
    try:
        return notation.write(notation.read(clue, deck)).rstrip("/ ")
    except Refusal:
        return ""


def language_of(clues: Sequence[str], usual: str) -> str:
    """The one whose cards most of the clues name in full, or else the usual one."""

    def fit(language: str) -> tuple[int, bool]:
        same = (fold(spelled_out(clue, language)) == fold(clue) != "" for clue in sample)
        return sum(same), language == usual

    sample = [clue for clue in clues if 0 < len(clue) <= _LONGEST][:_SAMPLE]
    return max(bundled.languages(), key=fit)


@cache
def _cards_by_prefix(language: str) -> dict[str, list[ExplanationCard]]:
    cards: dict[str, list[ExplanationCard]] = {}
    for card in bundled.classic_deck(language).cards:
        for key in map(fold, card.words):
            for end in range(1, len(key) + 1):
                cards.setdefault(key[:end], []).append(card)
    return cards
