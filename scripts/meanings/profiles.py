"""The table of which cards a leader might lay for a word, learnt from the bundled packs' clues."""

from collections.abc import Sequence

import numpy as np

from meanings import nearest
from meanings.encoders import GLOSSES, Matrix, centred, encode, word_vectors
from meanings.lists import CardLists
from meanings.wordnet import WordNet
from wordslam.clues.card_profiles import read_clue
from wordslam.clues.cards import Word
from wordslam.clues.meanings import key
from wordslam.packs import bundled
from wordslam.words.languages import get_language

SHARPNESS, RIDGE = 2.0, 0.5
GLOSS_SHARE = 0.8
MOST_CARDS = 20
LEAST_LIKELIHOOD = 0.03


def clued_words(language: str) -> dict[str, Word]:
    packs = (bundled.load(name) for name in bundled.names())
    words = (word for pack in packs if pack.deck.language == language for word in pack.words)
    return {word.text.lower() if language == "en" else word.text: word for word in words}


def table(language: str, vocabulary: Sequence[str], wordnet: WordNet) -> dict[str, str]:
    """A pack's word is estimated without its own clue, which the bot reads when it runs."""
    lists = CardLists.read(language)
    cards = [key(card, language) for card in lists.cards]
    clued = clued_words(language)
    words = list(dict.fromkeys([*clued, *vocabulary]))
    clues = [read_clue(word.clue, language) for word in clued.values()]
    laid = [{said.card for said in clue if not said.is_denied} for clue in clues]
    known = np.array([[card in clue for card in cards] for clue in laid], np.float32)

    listed, written, fits = nearest.estimate(language, words, wordnet)
    rows = {word: row for row, word in enumerate(listed)}
    own = np.zeros_like(fits)
    own[: len(written)] = written
    order = [rows[word] for word in words]
    signs = [fits[order], own[order]]
    vectors = word_vectors(language, words)
    if language == "en":
        glosses = [_gloss(word, wordnet) for word in words]
        described = centred(encode(GLOSSES, glosses))
        vectors = centred(np.hstack([vectors, GLOSS_SHARE * described]))
        signs.append(_cards_in(glosses, lists))
    usual = known.mean(axis=0)
    signs.append(usual + nearest.regress(vectors, known - usual, SHARPNESS, RIDGE))

    # One weight for each kind of sign, the same for every card.
    stacked = np.stack(signs, axis=-1)
    weights = np.linalg.lstsq(stacked[: len(known)].reshape(-1, len(signs)), known.ravel())[0]
    table: dict[str, str] = {}
    for word, likelihoods in zip(words, stacked @ weights, strict=True):
        table.setdefault(key(word, language), _row(likelihoods, cards))
    return dict(sorted(table.items()))


def _gloss(word: str, wordnet: WordNet) -> str:
    senses = wordnet.main_keys(word)
    return f"{word}: {wordnet.senses[senses[0]].gloss}" if senses else word


def _cards_in(glosses: Sequence[str], lists: CardLists) -> Matrix:
    """How well each card fits a word of each gloss: "elongated yellow fruit" names three."""
    english = get_language("en")
    fits = nearest.written_fits(lists)
    columns = {card: column for column, card in enumerate(lists.cards)}
    found = np.zeros((len(glosses), len(columns)), np.float32)
    for row, gloss in enumerate(glosses):
        for word in set(english.words(gloss)) - english.clue_rules.function_words:
            for card, fit in fits.get(word, fits.get(word.removesuffix("s"), {})).items():
                found[row, columns[card]] = max(found[row, columns[card]], fit**2)
    return found


def _row(likelihoods: Matrix, cards: Sequence[str]) -> str:
    best = np.argsort(-likelihoods, kind="stable")[:MOST_CARDS]
    likely = (column for column in best if likelihoods[column] >= LEAST_LIKELIHOOD)
    return " ".join(f"{cards[c]}{round(9 * min(likelihoods[c], 1) ** 0.5)}" for c in likely)
