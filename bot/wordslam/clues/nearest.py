"""Which explanation cards a leader means by a word. docs/meaning.md gives the rules."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from wordslam.clues import leader_words, meanings
from wordslam.words.languages import get_language
from wordslam.words.languages.roots import stems_of

_LONGEST_WORD = 40
_SHORTEST_HALF = 3
_SHORTEST_BEGINNING = 3
_BEGINNINGS_TRIED = 8
# A shorter non-word is one slip away from too many words to say which was meant.
_SHORTEST_SURE_SLIP = 5


class Meaning(NamedTuple):
    """The cards that are beyond doubt for a word. Filler has none."""

    cards: tuple[str, ...] = ()
    is_same: bool = False
    """They say what the word says, so that it can be denied: a bus is no car, yet a VEHICLE."""


class CardFinder:
    """Finds cards among those of one deck. They come back spelt as they were given."""

    def __init__(self, cards: Iterable[str], language: str) -> None:
        self._language = get_language(language)
        self._lists = leader_words.of(language)
        self._cards = {self._key(card): card for card in cards}
        plain = ((self._language.without_marks(key), card) for key, card in self._cards.items())
        self._by_plain_spelling = dict(sorted(plain))
        self.articles = self._cards.keys() & self._language.phrases.articles
        """The cards that are also articles."""

    def phrase(self, words: Iterable[str]) -> Meaning | None:
        """What the written lists say of just these words, such as `can` or `ice cream`."""
        key = " ".join(map(self._key, words))
        return Meaning() if key in self._lists.filler else self._stated(key)

    def meaning(self, typed: str) -> Meaning | None:
        """For a word that is no card. None if it is in doubt, or far from every card."""
        key, lists = self._key(typed), self._lists
        if not 0 < len(key) <= _LONGEST_WORD:
            return None
        if lists.knows(key):
            return self._listed(key)
        if senses := {self._listed(word) for word in self._headwords(key) if lists.knows(word)}:
            return senses.pop() if len(senses) == 1 else None
        if card := self._only_slip(key):
            return Meaning((card,), is_same=True)
        if key.endswith(lists.privative_endings):
            return None
        return self._derived(key) or self._estimated(key)

    def is_listed(self, typed: str) -> bool:
        key = self._key(typed)
        return self._lists.knows(key) or any(map(self._lists.knows, self._headwords(key)))

    def is_denial(self, card: str) -> bool:
        return self._key(card) in meanings.cards(self._language.code).denials

    def is_infinitive_marker(self, typed: str) -> bool:
        return self._key(typed) in self._language.phrases.infinitive_markers

    def after_elision(self, typed: str) -> str:
        """The "eau" of "l'eau". Empty for a word that begins with no elided one."""
        elided = self._language.grammar.elision.match(typed.lower())
        return typed[elided.end() :] if elided and len(typed) <= _LONGEST_WORD else ""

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
        if not key or key in lists.not_forms or key in self._lists.doubtful:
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
    def _table(self) -> meanings.NearestCards:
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

    def _stems(self, key: str) -> list[str]:
        """The longest first."""
        return sorted(stems_of(key, self._language), key=lambda stem: (-len(stem), stem))

    def _stated(self, key: str) -> Meaning | None:
        keys = self._lists.stated.get(key, ())
        if not keys or len(cards := self._in_deck(keys)) < len(keys):
            return None
        is_same = len(keys) == 1 and keys[0] not in self._lists.general
        return Meaning(tuple(cards), is_same or self.is_denial(cards[0]))

    def _listed(self, key: str) -> Meaning | None:
        lists = self._lists
        if (stated := self.phrase([key])) or key in lists.doubtful:
            return stated
        synonyms = lists.synonyms.get(key, "").split()
        listing = [*synonyms, *lists.related.get(key, "").split()]
        # In a deck without CAT a lion is an ANIMAL, but without BLEED a vein is not RED.
        narrow = (*listing, key)
        wider = (c for card in narrow for c in lists.broader.get(card, ()) if c in lists.general)
        card = next((card for card in (*listing, *wider) if card in self._cards), None)
        if card is None or (card not in synonyms and card in lists.loose):
            return None
        return Meaning((self._cards[card],), card in synonyms and card not in lists.general)

    def _only_slip(self, key: str) -> str | None:
        """The card that a non-word misspells, unless it could as well be another word."""
        if len(key) < _SHORTEST_SURE_SLIP or not self._spelt_like(key):
            return None
        neighbours = self._language.lexicon.common_neighbours(key)
        words = {next(self._headwords(word), word) for word in neighbours if word[0] == key[0]}
        return self._cards.get(words.pop()) if len(words) == 1 else None

    def _estimated(self, key: str) -> Meaning | None:
        best = [
            card for card in (self._meaning(key) or ())[:1] if card in self._lists.well_estimated
        ]
        return Meaning(tuple(cards)) if (cards := self._in_deck(best)) else None

    def _derived(self, key: str) -> Meaning | None:
        """The cards of the word's stem or last part, unless the table's estimate disagrees."""
        stems = self._stems(key)
        estimate, is_common = self._row(key), self._language.lexicon.is_common
        # Only the shortest stem is split, or "burrowing" would be a wing.
        halves = self._halves(stems[-1])
        heads = (head for first, head in halves if len(first) > _SHORTEST_HALF or is_common(first))
        for base in chain(stems, heads):
            if base in self._cards:
                cards: tuple[str, ...] = (self._cards[base],)
            elif known := next(
                filter(self._lists.knows, chain([base], self._headwords(base))), None
            ):
                cards = (self._listed(known) or Meaning()).cards
            else:
                continue
            agrees = estimate is None or set(self._in_deck(estimate[:2])) & set(cards)
            return Meaning(cards) if cards and agrees else None
        return None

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
        stems = self._stems(key)
        return next(filter(None, map(self._row, (*self._headwords(key), *stems))), row)

    def _spelt_like(self, key: str) -> list[str]:
        if len(key) < 3 or self._is_word(key):
            return []
        edits = 2 if len(key) >= 7 else 1
        close = process.extract(key, list(self._cards), scorer=OSA.distance, score_cutoff=edits)
        return [self._cards[card] for card, _, _ in close]

    def _compound_meaning(self, key: str) -> list[str]:
        """A compound is a kind of its last part: a Segelboot is a boat before it is a sail."""
        for first, head in self._halves(key):
            if head_cards := self._meaning(head):
                return [head_cards[0], *(self._meaning(first) or [])[:1], *head_cards[1:]]
        return []

    def _halves(self, key: str) -> Iterator[tuple[str, str]]:
        for cut in range(_SHORTEST_HALF, len(key) - _SHORTEST_HALF + 1):
            first, head = key[:cut], key[cut:]
            if self._language.lexicon.is_common(head) and self._language.is_real(first):
                yield first, head

    def _corrected_meaning(self, key: str) -> list[str]:
        if len(key) < 4 or self._language.is_real(key):
            return []
        # A slip rarely hits the first letter, and more often drops a letter than adds one.
        words = (
            word for word in self._language.lexicon.common_neighbours(key) if word[0] == key[0]
        )
        likeliest = sorted(words, key=lambda word: (sorted(word) != sorted(key), -len(word)))
        return next(filter(None, map(self._meaning, likeliest)), [])
