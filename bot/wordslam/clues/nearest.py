"""Which explanation cards a leader means by a word. docs/meaning.md gives the rules."""

from collections.abc import Iterable, Iterator
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from wordslam.clues import meanings
from wordslam.words.languages import get_language
from wordslam.words.languages.roots import stems_of

_LONGEST_WORD = 40
_SHORTEST_HALF = 3
_SHORTEST_BEGINNING = 3
_BEGINNINGS_TRIED = 8


class CardFinder:
    """Finds cards among those of one deck. They come back spelt as they were given."""

    def __init__(self, cards: Iterable[str], language: str) -> None:
        self._language = get_language(language)
        self._cards = {self._key(card): card for card in cards}
        plain = ((self._language.without_marks(key), card) for key, card in self._cards.items())
        self._by_plain_spelling = dict(sorted(plain))

    def is_article(self, typed: str) -> bool:
        return self._key(typed) in self._language.phrases.articles

    def named(self, typed: str) -> str | None:
        """The card that the word spells, with or without its accents."""
        key = self._key(typed)
        if key in self._cards:
            return self._cards[key]
        plain = self._by_plain_spelling.get(key)
        return plain if plain and self._row(key) is None else None

    def implied(self, typed: str) -> str | None:
        """The card that the word is a form of, or else the only one that a non-word begins."""
        key = self._key(typed)
        lists = meanings.cards(self._language.code)
        if not key or key in lists.not_forms:
            return None
        for headword in (lists.forms.get(key), *self._headwords(key)):
            if headword in self._cards:
                return self._cards[headword]
        begun = self.starting_with(typed)
        return begun[0] if len(begun) == 1 and not self._is_word(key) else None

    def starting_with(self, typed: str) -> list[str]:
        start = self._language.without_marks(self._key(typed))
        cards = self._by_plain_spelling.items()
        return [card for spelling, card in cards if spelling.startswith(start)]

    def nearest(self, typed: str) -> list[str]:
        """The cards that could stand for the word, best first. A far word gets none."""
        key = self._key(typed)
        if not 0 < len(key) <= _LONGEST_WORD:
            return []
        if (row := self._meaning(key)) is not None:
            return self._in_deck(row)
        found = [*self.starting_with(typed), *self._spelt_like(key)]
        found += self._in_deck(self._compound_meaning(key) or self._corrected_meaning(key))
        return list(dict.fromkeys(found))

    def words_beginning(self, typed: str) -> list[str]:
        """The most frequent words that begin so, for which `nearest` has an answer."""
        key = self._key(typed)
        if len(key) < _SHORTEST_BEGINNING:
            return []
        return list(islice(self._table.keys_starting_with(key), _BEGINNINGS_TRIED))

    @property
    def _table(self) -> meanings.Table:
        return meanings.nearest(self._language.code)

    def _key(self, text: str) -> str:
        return meanings.key(text, self._language.code)

    def _row(self, key: str) -> list[str] | None:
        row = self._table.get(key)
        return None if row is None else row.split()

    def _in_deck(self, keys: Iterable[str]) -> list[str]:
        return [self._cards[key] for key in dict.fromkeys(keys) if key in self._cards]

    def _headwords(self, key: str) -> Iterator[str]:
        return map(self._key, self._language.lexicon.lemmas(key))

    def _is_word(self, key: str) -> bool:
        """Dictionaries also list "circ" and "mou", which no leader means as words."""
        lexicon = self._language.lexicon
        is_everyday = len(key) <= 2 or lexicon.is_common(key)
        return self._row(key) is not None or (is_everyday and lexicon.lemma(key) is not None)

    def _meaning(self, key: str) -> list[str] | None:
        """The cards of the word, or else of what it is derived from. None for an unknown word."""
        row = self._row(key)
        if row or key in meanings.cards(self._language.code).meaningless:
            return row
        stems = sorted(stems_of(key, self._language), key=lambda stem: (-len(stem), stem))
        return next(filter(None, map(self._row, (*self._headwords(key), *stems))), row)

    def _spelt_like(self, key: str) -> list[str]:
        if len(key) < 3 or self._is_word(key):
            return []
        edits = 2 if len(key) >= 7 else 1
        close = process.extract(key, list(self._cards), scorer=OSA.distance, score_cutoff=edits)
        return [self._cards[card] for card, _, _ in close]

    def _compound_meaning(self, key: str) -> list[str]:
        """A compound is a kind of its last part: a Segelboot is a boat before it is a sail."""
        for cut in range(_SHORTEST_HALF, len(key) - _SHORTEST_HALF + 1):
            first, head = key[:cut], key[cut:]
            if not self._language.lexicon.is_common(head) or not self._language.is_real(first):
                continue
            if head_cards := self._meaning(head):
                return [head_cards[0], *(self._meaning(first) or [])[:1], *head_cards[1:]]
        return []

    def _corrected_meaning(self, key: str) -> list[str]:
        if len(key) < 4 or self._language.is_real(key):
            return []
        # A slip rarely hits the first letter, and more often drops a letter than adds one.
        words = (
            word for word in self._language.lexicon.common_neighbours(key) if word[0] == key[0]
        )
        likeliest = sorted(words, key=lambda word: (sorted(word) != sorted(key), -len(word)))
        return next(filter(None, map(self._meaning, likeliest)), [])
