"""How likely a leader is to lay each card for a word: by its description, clues and a table."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, Self, TypeAlias

from wordslam.clues import descriptions, meanings, translation
from wordslam.clues.notation import reference
from wordslam.languages import ENGLISH, OTHER
from wordslam.steps import Steps
from wordslam.words.languages import get_language

Profile: TypeAlias = dict[str, float]
"""A weight for each card, under the card's key."""

# A description's first card, and each later one as a share of the one before.
_DESCRIBED = 1.5
_NEXT_DESCRIBED = 0.9
# What is FRUIT is also FOOD and PLANT.
_BROADER_SHARE = 0.25
# What else is known then counts for more, or a server's own word would lose to described ones.
_WITHOUT_DESCRIPTION = 3.0
_IN_CLUE = 1.0
_POINTED_AT = 1.4
_NEAR_CLUE_CARD = 0.1
_OPPOSITE_OF_DENIED = 0.4
_NEAR_CARDS = 3


class Said(NamedTuple):
    """A card on a board, with what the board says of it."""

    card: str
    is_denied: bool
    is_pointed_at: bool


@lru_cache(maxsize=1024)
def card_key(card: str, language: str) -> str:
    return meanings.key(card, language)


def read_rows(rows: Iterable[Sequence[str]], pointer: str | None, language: str) -> Iterator[Said]:
    """NOT denies the card after it, or at the end of a row the card before it."""
    denials = meanings.cards(language).denials
    for row in rows:
        keys = [card_key(card, language) for card in row]
        last = len(keys) - 1
        denied = {at + 1 if at < last else at - 1 for at, key in enumerate(keys) if key in denials}
        for at, key in enumerate(keys):
            yield Said(key, at in denied and key not in denials, row[at] == pointer)


def read_clue(clue: str, language: str) -> list[Said]:
    board = reference(clue)
    return list(read_rows(board.rows, board.pointer, language))


def _with_clues(estimate: Profile, clues: Sequence[Sequence[Said]], language: str) -> Profile:
    """Another leader may lay a clue's own cards, or ones like them."""
    profile = defaultdict(float, estimate)
    for said in chain.from_iterable(clues):
        # More clues teach more, but must not drown what the word is known to be.
        share = len(clues) ** -0.5
        if said.is_denied:
            profile.pop(said.card, None)
            if opposite := meanings.cards(language).opposite.get(said.card):
                profile[opposite] += share * _OPPOSITE_OF_DENIED
        else:
            profile[said.card] += share * (_POINTED_AT if said.is_pointed_at else _IN_CLUE)
            for card in _near_cards(said.card, language):
                profile[card] += share * _NEAR_CLUE_CARD
    return profile


class Estimates:
    """What the shipped files say of some words. They are large, so are read and not kept."""

    def __init__(self, language: str) -> None:
        self._language = get_language(language)
        self._rows: dict[str, str] = {}
        self._descriptions: dict[str, str] = {}

    @classmethod
    def read(cls, texts: Iterable[str], language: str) -> Steps[Self]:
        # Unlike a set, a dict of plain values costs the garbage collector nothing.
        estimates, wanted = cls(language), dict[str, None]()
        if language == OTHER:
            return estimates  # The tables would take an Italian "cane" for a stick.
        for text in texts:
            wanted.update(dict.fromkeys(estimates._keys(text)))
            yield
        estimates._rows = yield from _rows(wanted, language)
        estimates._descriptions = yield from descriptions.read(wanted, language)
        return estimates

    def knows(self, text: str) -> bool:
        return bool(self._known_keys(text))

    def of_pack_word(self, text: str, clues: Sequence[Sequence[Said]]) -> Profile:
        profile = _with_clues(self.of(text), clues, self._language.code)
        if any(key in self._descriptions for key in self._known_keys(text)):
            return profile
        return {card: _WITHOUT_DESCRIPTION * weight for card, weight in profile.items()}

    def of(self, text: str) -> Profile:
        keys, language = self._known_keys(text), self._language.code
        profile: Profile = defaultdict(float)
        for key in keys:
            for cell in self._rows.get(key, "").split():
                # A card, then a digit: the square root of its likelihood, in ninths.
                profile[cell[:-1]] += (int(cell[-1]) / 9) ** 2 / len(keys)
            for place, written in enumerate(self._descriptions.get(key, "").split()):
                weight = _DESCRIBED * _NEXT_DESCRIBED**place / len(keys)
                card = card_key(written, language)
                profile[card] += weight
                for broader in meanings.cards(language).broader.get(card, ()):
                    profile[broader] += _BROADER_SHARE * weight
        return profile

    def _keys(self, text: str) -> Iterator[str]:
        words = self._language.words(text)
        for word in ("".join(words), *words):
            yield from self._forms(word)

    def _known_keys(self, text: str) -> list[str]:
        """The key of the whole text, or else those of its words if most of them are known."""
        words = self._language.words(text)
        if whole := self._known_key("".join(words)):
            return [whole]
        parts = [word for word in words if word not in self._language.clue_rules.function_words]
        keys = list(filter(None, map(self._known_key, parts)))
        return keys if 2 * len(keys) > len(parts) else []

    def _known_key(self, word: str) -> str | None:
        forms = self._forms(word)
        return next((key for key in forms if key in self._rows or key in self._descriptions), None)

    def _forms(self, word: str) -> tuple[str, ...]:
        """The word, then what its singular may be. A dictionary would take seconds for a pack."""
        endings = meanings.cards(self._language.code).plural_endings
        return word, *(word.removesuffix(ending) for ending in endings)


def _rows(keys: Container[str], language: str) -> Steps[dict[str, str]]:
    """From the language's profiles.tsv.gz, or else from the English one."""
    if not translation.is_translated(language):
        return (yield from meanings.read_table(language, "profiles", keys))
    names = yield from meanings.in_english(language, keys)
    english = yield from meanings.read_table(ENGLISH, "profiles", set(names.values()))
    own = meanings.card_keys(language)
    rows = {}
    for key, name in names.items():
        if cells := english.get(name, "").split():
            rows[key] = " ".join(own[cell[:-1]] + cell[-1] for cell in cells if cell[:-1] in own)
        yield
    return rows


@lru_cache(maxsize=1024)
def _near_cards(card: str, language: str) -> list[str]:
    row = meanings.nearest(language).get(card) or ""
    return row.split()[1 : 1 + _NEAR_CARDS]
