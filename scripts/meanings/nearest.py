"""The table of nearest cards: the written lists, and what they suggest for other words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from wordfreq import zipf_frequency

from meanings.encoders import Matrix, word_vectors
from meanings.lists import CardLists
from meanings.wordnet import WordNet
from wordslam.clues.meanings import key

# How well a word fits a card. A word that is itself a card fits it best.
ITSELF, SYNONYM, RELATED = 1.2, 1.0, 0.7
# A list begins with its closest words, so each place down it fits a little less.
LESS_PER_PLACE = 0.004
SHARPNESS, RIDGE = 2.0, 0.3
WORDNET_SHARE = 0.2
# Below the first of these, the best card is wrong for most written words when they are held out.
LEAST_BEST_FIT, LEAST_FIT = 0.17, 0.12
MOST_CARDS = 7


def written_fits(lists: CardLists) -> dict[str, dict[str, float]]:
    fits: dict[str, dict[str, float]] = defaultdict(dict)
    for fit, table in ((RELATED, lists.related), (SYNONYM, lists.synonyms)):
        for card, words in table.items():
            for place, word in enumerate(words):
                fits[word][card] = fit - LESS_PER_PLACE * place
    for card in lists.cards:
        fits[card][card] = ITSELF
    return dict(fits)


def regress(vectors: Matrix, known: Matrix, sharpness: float, ridge: float) -> Matrix:
    """Kernel ridge regression from the first rows of `vectors`, whose answers are `known`.

    Each of those rows is predicted without its own answer.
    """
    count = len(known)
    kernel = np.exp(sharpness * (vectors @ vectors[:count].T - 1))
    inverse = np.linalg.inv(kernel[:count] + ridge * np.eye(count, dtype=np.float32))
    weights = inverse @ known
    predicted = kernel @ weights
    predicted[:count] = known - weights / np.diag(inverse)[:, None]
    return predicted


def wordnet_fits(words: Sequence[str], known: Matrix, wordnet: WordNet) -> Matrix:
    """The fits of the written words that each word is a synonym, kind or derivation of."""
    written: dict[str, list[int]] = defaultdict(list)
    for row, word in enumerate(words[: len(known)]):
        if sense := wordnet.main_key(word):
            written[sense].append(row)
    fits = np.zeros((len(words), known.shape[1]), np.float32)
    for row, word in enumerate(words):
        for sense, closeness in _neighbours(word, wordnet):
            if others := [other for other in written.get(sense, ()) if other != row]:
                fits[row] = np.maximum(fits[row], closeness * known[others].mean(axis=0))
    return fits


def _neighbours(word: str, wordnet: WordNet) -> Iterator[tuple[str, float]]:
    if start := wordnet.main_key(word):
        senses, closeness = [start], 1.0
        for sense in wordnet.senses[start].linked("+", "&", "\\"):
            yield sense, 0.7
        for _ in range(6):
            yield from ((sense, closeness) for sense in senses)
            senses = [up for sense in senses for up in wordnet.senses[sense].linked("@", "@i")]
            closeness *= 0.8


def estimate(
    language: str, vocabulary: Sequence[str], wordnet: WordNet
) -> tuple[list[str], Matrix, Matrix]:
    """The words, written ones first; the written fits; and every word's estimated fits."""
    lists = CardLists.read(language)
    written = written_fits(lists)
    words = list(dict.fromkeys([*written, *vocabulary]))
    known = np.array([[fit.get(card, 0) for card in lists.cards] for fit in written.values()], "f")
    fits = regress(word_vectors(language, words), known, SHARPNESS, RIDGE)
    if language == "en":
        # Shame and joy are both feelings, so a word's kind says nothing of which opposite fits.
        has_no_opposite = [not lists.opposites_of(card) for card in lists.cards]
        fits += WORDNET_SHARE * wordnet_fits(words, known, wordnet) * has_no_opposite
    return words, known, fits


def table(language: str, vocabulary: Sequence[str], wordnet: WordNet) -> dict[str, str]:
    lists = CardLists.read(language)
    cards = lists.cards
    antonyms = [word for words in lists.antonyms.values() for word in words]
    words, _, fits = estimate(language, [*vocabulary, *antonyms], wordnet)
    listed = {word: _ranked(fit) for word, fit in written_fits(lists).items()}
    rows = {}
    for word, fit in zip(words, fits, strict=True):
        others = set(_antonyms(word, lists, wordnet))
        denied = {card for other in others for card in listed.get(other, ())}
        never = {card for card in cards if card in others or word in lists.antonyms.get(card, ())}
        if never:
            # NOT alone would deny whichever card comes next.
            never.update(lists.denials)
        allowed = {card: 0 if card in never else f for card, f in zip(cards, fit, strict=True)}
        guessed = _guessed(allowed, denied, lists)
        sure = listed.get(word, guessed[:1])
        broader = [wider for card in sure for wider in lists.broader.get(card, ())]
        broader = [card for card in broader if card not in never]
        rows[word] = _without_opposites([*sure, *broader, *guessed], lists)[:MOST_CARDS]

    keyed = dict.fromkeys((key(word, language) for word in lists.meaningless), "")
    # Of two spellings with one key, such as Fest and fest, a card stays, or else the written one.
    for word in (*cards, *rows):
        keyed.setdefault(key(word, language), " ".join(key(card, language) for card in rows[word]))
    frequency = {key(word, language): zipf_frequency(word, language) for word in rows}
    return dict(sorted(keyed.items(), key=lambda row: -frequency.get(row[0], 0)))


def _ranked(fits: dict[str, float]) -> list[str]:
    return sorted(fits, key=lambda card: -fits[card])


def _guessed(fits: dict[str, float], denied: set[str], lists: CardLists) -> list[str]:
    """The cards that fit well enough. One with an opposite must fit twice as well as that."""
    least = max(LEAST_FIT, max(fits.values()) / 3)
    kept = {
        card: fit
        for card, fit in fits.items()
        if fit > least
        and all(card not in denied and fit > 2 * fits[other] for other in lists.opposites_of(card))
    }
    return _ranked(kept) if max(kept.values(), default=0) > LEAST_BEST_FIT else []


def _antonyms(word: str, lists: CardLists, wordnet: WordNet) -> Iterator[str]:
    """Encoders put a word right beside its antonyms, whose cards it must not get."""
    yield from (word.removeprefix(p) for p in lists.negating_prefixes if word.startswith(p))
    for sense in wordnet.main_keys(word):
        for similar in (sense, *wordnet.senses[sense].linked("&")):
            for antonym in wordnet.senses[similar].linked("!"):
                yield wordnet.senses[antonym].words[0]


def _without_opposites(cards: list[str], lists: CardLists) -> list[str]:
    kept: list[str] = []
    for card in cards:
        if card not in kept and not set(kept) & set(lists.opposites_of(card)):
            kept.append(card)
    return kept
