"""What a leader types in a hurry, made into cards. docs/meaning.md gives the rules."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import lru_cache
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Word
from wordslam.clues.nearest import CardFinder
from wordslam.clues.notation import MARKS, POINTER, tokens, unfinished_word, write
from wordslam.clues.refusal import BoardWhy
from wordslam.errors import Refusal
from wordslam.words.clues import Foul, foul
from wordslam.words.folding import fold
from wordslam.words.referee import Verdict, holds_answer, judge

_ALTERNATIVES = 5
# Finding the nearest cards takes about a millisecond a word, and the Type box holds a thousand.
_MOST_LOOKED_UP = 12


class Reason(StrEnum):
    """Why a typed word cannot be laid as it is."""

    NO_CARD = auto()
    SECRET = auto()
    """It is the secret word, an alias or a part."""
    REPEATED = auto()
    OTHER_SIDE = auto()
    """The text has already named the other word of its two-word card."""


class Substitution(Struct, frozen=True):
    """A typed word that cannot be laid, and what stands on the board in its place."""

    typed: str
    """Empty for the secret word, which must not be repeated."""
    reason: Reason = Reason.NO_CARD
    alternatives: tuple[str, ...] = ()
    """The nearest cards, best first."""
    chosen: str | None = None
    """None leaves the word out."""


class Interpretation(Struct, frozen=True):
    """What a leader's text comes to. With no substitutions it can be laid without asking."""

    onto: Board
    parts: tuple[str | Substitution, ...]
    """The text's cards, marks and other words, in order."""

    @property
    def substitutions(self) -> list[Substitution]:
        return [part for part in self.parts if isinstance(part, Substitution)]

    def board(self, deck: Deck) -> Board:
        board = self.onto
        latest = board.words[-1] if board.words else None
        for part in self.parts:
            if part == POINTER:
                board = Board(board.rows, pointer=latest or board.pointer)
            elif part in MARKS:
                board = board.new_row()
            elif latest := part if isinstance(part, str) else part.chosen:
                board = board.place(latest, deck)
        return board

    def choices(self, index: int, deck: Deck) -> list[str]:
        """The alternatives of one substitution that no other word has taken."""
        word = self.substitutions[index]
        taken = _faces((card for card in self.board(deck).words if card != word.chosen), deck)
        return [card for card in word.alternatives if card not in taken]

    def pick(self, index: int, card: str | None, deck: Deck) -> Self:
        """The same, with one of the `choices` for a substitution, or with none."""
        places = [at for at, part in enumerate(self.parts) if isinstance(part, Substitution)]
        if index not in range(len(places)) or card not in (None, *self.choices(index, deck)):
            raise Refusal(BoardWhy.STALE)
        parts = list(self.parts)
        parts[places[index]] = replace(self.substitutions[index], chosen=card)
        return replace(self, parts=tuple(parts))

    def as_typed(self) -> str:
        """The whole board as text, with the words that the leader typed, but never the secret."""
        words = (part if isinstance(part, str) else part.typed for part in self.parts)
        return " ".join(" ".join([write(self.onto), *words]).split()).replace(" !", "!")


def interpret(
    text: str, deck: Deck, onto: Board | None = None, *, secret: Word | None
) -> Interpretation:
    """Read what a leader typed, with the nearest free card in place of each word that is none."""
    finder, onto = _finder(deck), onto or Board()
    secret = _as_named_in(text, secret, deck.language)
    parts: list[str | Substitution] = []
    named: list[str] = []
    for token in tokens(text):
        if token in MARKS:
            parts.append(token)
        elif finder.is_article(token):
            continue
        elif (card := _card(token, finder, secret)) is None:
            parts.append(Substitution(token))
        elif card in named:
            parts.append(Substitution(card, Reason.REPEATED))
        elif any(face in named for face in deck.card(card).words):
            parts.append(Substitution(card, Reason.OTHER_SIDE))
        else:
            named.append(card)
            parts.append(card)

    # A card that is named outright comes first, wherever it stands.
    taken = _faces([*onto.words, *named], deck)
    others = [(at, part) for at, part in enumerate(parts) if isinstance(part, Substitution)]
    for at, word in others[:_MOST_LOOKED_UP]:
        if secret and word.reason is Reason.NO_CARD and _is_secret(word.typed, secret, deck):
            parts[at] = Substitution("", Reason.SECRET)
        elif word.reason is not Reason.REPEATED:
            free = [card for card in finder.nearest(word.typed) if card not in taken]
            parts[at] = replace(
                word, alternatives=tuple(free[:_ALTERNATIVES]), chosen=next(iter(free), None)
            )
            taken |= _faces(free[:1], deck)
    return Interpretation(onto, tuple(parts))


def complete(text: str, deck: Deck, secret: Word) -> list[str]:
    """Ways to finish the last word of `text`. They hold deck words only, never what was typed."""
    unfinished = unfinished_word(text)
    before = text.removesuffix(unfinished)
    named_secret = _as_named_in(text, secret, deck.language) or secret
    meant = interpret(before, deck, secret=named_secret)
    if any(word.reason is Reason.SECRET for word in meant.substitutions):
        return []
    board = meant.board(deck)
    taken = _faces(board.words, deck)
    start = f"{'/' if before.lstrip().startswith('/') else ''} {write(board)}".strip()
    # Enter takes the first suggestion, so after a space it must be the line as it stands.
    as_typed = [start] if board.words and not unfinished else []
    words = _completions(unfinished, named_secret, deck)
    return as_typed + [f"{start} {word}".strip() for word in words if word not in taken]


def _completions(typed: str, secret: Word, deck: Deck) -> list[str]:
    """First what `interpret` would lay, then the cards begun, or those of the words begun."""
    finder = _finder(deck)
    if not typed:
        return finder.starting_with("")
    begun = finder.starting_with(typed) if fold(typed) else []
    if card := _card(typed, finder, secret):
        return list(dict.fromkeys([card, *begun]))
    if _is_secret(typed, secret, deck):
        return begun
    words = [typed] if begun else [typed, *finder.words_beginning(typed)]
    fair = [word for word in words if not _is_secret(word, secret, deck)]
    return list(dict.fromkeys([*(card for word in fair for card in finder.nearest(word)), *begun]))


@lru_cache(maxsize=16)
def _finder(deck: Deck) -> CardFinder:
    return CardFinder(deck.words, deck.language)


def _card(typed: str, finder: CardFinder, secret: Word | None) -> str | None:
    """The card that a word is beyond doubt. The secret "glasses" is not the card GLASS."""
    if card := finder.named(typed):
        return card
    names = (secret.text, *secret.aliases) if secret else ()
    return None if fold(typed) in map(fold, names) else finder.implied(typed)


def _as_named_in(text: str, secret: Word | None, language: str) -> Word | None:
    """Where the text spells out an alias of several words, each of them gives the secret away."""
    if secret is None:
        return None
    phrases = (name for name in secret.aliases if " " in name)
    spelt_out = (name for name in phrases if holds_answer(name, text, language=language))
    return replace(secret, aliases=(*secret.aliases, *" ".join(spelt_out).split()))


def _is_secret(typed: str, secret: Word, deck: Deck) -> bool:
    text, aliases, language = secret.text, secret.aliases, deck.language
    if judge(text, typed, aliases=aliases, language=language) is Verdict.CORRECT:
        return True
    return foul(text, typed, aliases=aliases, language=language) in (Foul.WORD, Foul.PART)


def _faces(words: Iterable[str], deck: Deck) -> set[str]:
    return {face for word in words for face in deck.card(word).words}
