"""Boards as text: `yellow plant / food!` is two rows, with the last card pointed at."""

import re
from collections.abc import Collection, Iterable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace
from rapidfuzz import fuzz, process

from wordslam.games.cards import Deck, Word
from wordslam.games.refusal import Refusal, Why
from wordslam.games.slam.board import Board
from wordslam.words.clues import Foul, foul
from wordslam.words.folding import fold
from wordslam.words.nearest import CardFinder
from wordslam.words.referee import Verdict, holds_answer, judge

_TOKEN = re.compile(r"[/\n!]|[^\s/!,;]+")
_SUGGESTIONS = 3
_ALTERNATIVES = 5


class Substitution(Struct, frozen=True):
    """A typed word that was no card, and what stands on the board in its place."""

    typed: str
    alternatives: tuple[str, ...] = ()
    """The nearest cards that no other word has taken, best first. `chosen` is one of them."""
    chosen: str | None = None
    is_secret: bool = False
    """It is the secret word, an alias or a part, so `typed` must not be repeated."""


class Interpretation(Struct, frozen=True):
    """What a leader's text comes to. With no substitutions it can be laid without asking."""

    board: Board
    substitutions: tuple[Substitution, ...] = ()

    def pick(self, index: int, card: str, deck: Deck) -> Self:
        """The same, with another of the alternatives of the substitution at `index`."""
        picked = self.substitutions[index]
        if card not in picked.alternatives:
            raise ValueError(f"{card!r} is not among the alternatives")
        rows = tuple(
            tuple(card if word == picked.chosen else word for word in row)
            for row in self.board.rows
        )
        pointer = card if self.board.pointer == picked.chosen else self.board.pointer
        substitutions = list(self.substitutions)
        substitutions[index] = replace(picked, chosen=card)
        board = Board(rows, pointer)
        return replace(self, board=board, substitutions=_still_free(substitutions, board, deck))


def write(board: Board) -> str:
    rows = (" ".join(w + "!" * (w == board.pointer) for w in row) for row in board.rows)
    return " / ".join(rows).strip()


def read(text: str, deck: Deck, onto: Board | None = None) -> Board:
    """Lay out the cards that `text` names, after those already `onto` a board."""
    board = onto or Board()
    named: list[str] = []
    for token in _TOKEN.findall(text.strip()):
        if token in "/\n":
            board = board.new_row()
        elif token == "!":
            if pointed := named or board.words:
                board = Board(board.rows, pointer=pointed[-1])
        else:
            word = _look_up(token, deck)
            _refuse_repeat(word, named, deck)
            named.append(word)
            board = board.place(word, deck)
    return board


def interpret(
    text: str, deck: Deck, onto: Board | None = None, *, secret: Word | None
) -> Interpretation:
    """Lay out what a leader typed, with the nearest card in place of each word that is none.

    A word with no card near it is left out. The one refusal is for a card named twice.
    """
    finder = CardFinder(deck.words, deck.language)
    secret = _as_named_in(text, secret, deck.language)
    tokens = [token for token in _TOKEN.findall(text.strip()) if not finder.is_article(token)]
    cards = [_card(token, finder, secret, deck) for token in tokens]
    board = onto or Board()
    named: list[str] = []
    for word in filter(None, cards):
        _refuse_repeat(word, named, deck)
        named.append(word)

    taken = _faces([*board.words, *named], deck)
    substitutions: list[Substitution] = []
    latest = board.words[-1] if board.words else None
    for token, card in zip(tokens, cards, strict=True):
        if token in "/\n":
            board = board.new_row()
        elif token == "!":
            board = Board(board.rows, pointer=latest or board.pointer)
        else:
            if card is None:
                substitutions.append(_substitute(token, finder, secret, deck, taken))
            if latest := card or substitutions[-1].chosen:
                taken |= _faces([latest], deck)
                board = board.place(latest, deck)
    return Interpretation(board, _still_free(substitutions, board, deck))


def reference(clue: str) -> Board:
    """A pack's clue, which names whole cards and so needs no deck."""
    rows = [row.split() for row in clue.split("/")]
    pointed = [word.rstrip("!") for row in rows for word in row if word.endswith("!")]
    cards = (tuple(word.rstrip("!") for word in row) for row in rows if row)
    return Board(tuple(cards), pointed[-1] if pointed else None)


def complete(text: str, deck: Deck, secret: Word | None = None) -> list[str]:
    """Ways to finish the last word of `text`. They hold deck words only, never what was typed.

    Meaning counts only when the secret word is given, since that word must get no suggestions.
    """
    unfinished = re.split(r"[\s/!,;]", text)[-1]
    before = text.removesuffix(unfinished)
    secret = _as_named_in(text, secret, deck.language)
    try:
        meant = interpret(before, deck, secret=secret)
    except Refusal:
        return []
    if any(secret is None or word.is_secret for word in meant.substitutions):
        return []
    finder = CardFinder(deck.words, deck.language)
    words = finder.starting_with(unfinished) if fold(unfinished) or not unfinished else []
    if secret and unfinished:
        words = _completions(unfinished, words, finder, secret, deck)
    taken = _faces(meant.board.words, deck)
    start = f"{'/' if before.lstrip().startswith('/') else ''} {write(meant.board)}".strip()
    # Enter takes the first suggestion, so after a space it must be the line as it stands.
    as_typed = [start] if meant.board.words and not unfinished else []
    return as_typed + [f"{start} {word}".strip() for word in words if word not in taken]


def _completions(
    typed: str, begun: list[str], finder: CardFinder, secret: Word, deck: Deck
) -> list[str]:
    """First what `interpret` would lay, then the cards begun, or those of the words begun."""
    if card := _card(typed, finder, secret, deck):
        return list(dict.fromkeys([card, *begun]))
    if _is_secret(typed, secret, deck.language):
        return begun
    words = [typed] if begun else [typed, *finder.words_beginning(typed)]
    fair = [word for word in words if not _is_secret(word, secret, deck.language)]
    return list(dict.fromkeys([*(card for word in fair for card in finder.nearest(word)), *begun]))


def _card(typed: str, finder: CardFinder, secret: Word | None, deck: Deck) -> str | None:
    """The card that a word is beyond doubt. The secret "glasses" is not the card GLASS."""
    if card := finder.named(typed):
        return card
    card = finder.implied(typed)
    if card and secret:
        names = (secret.text, *secret.aliases)
        return None if fold(typed) in map(fold, names) else card
    return card


def _substitute(
    typed: str, finder: CardFinder, secret: Word | None, deck: Deck, taken: set[str]
) -> Substitution:
    if secret and _is_secret(typed, secret, deck.language):
        return Substitution(typed, is_secret=True)
    free = [card for card in finder.nearest(typed) if card not in taken][:_ALTERNATIVES]
    return Substitution(typed, tuple(free), free[0] if free else None)


def _as_named_in(text: str, secret: Word | None, language: str) -> Word | None:
    """Where the text spells out an alias of several words, each of them gives the secret away."""
    if secret is None:
        return None
    spelt_out = (name for name in secret.aliases if holds_answer(name, text, language=language))
    return replace(secret, aliases=(*secret.aliases, *" ".join(spelt_out).split()))


def _is_secret(typed: str, secret: Word, language: str) -> bool:
    if judge(secret.text, typed, aliases=secret.aliases, language=language) is Verdict.CORRECT:
        return True
    fouled = foul(secret.text, typed, aliases=secret.aliases, language=language)
    return fouled in (Foul.WORD, Foul.PART)


def _still_free(
    substitutions: Iterable[Substitution], board: Board, deck: Deck
) -> tuple[Substitution, ...]:
    """Drop the alternatives that another word has taken in the meantime."""
    kept = []
    for word in substitutions:
        taken = _faces((card for card in board.words if card != word.chosen), deck)
        free = tuple(card for card in word.alternatives if card not in taken)
        kept.append(replace(word, alternatives=free))
    return tuple(kept)


def _faces(words: Iterable[str], deck: Deck) -> set[str]:
    return {face for word in words for face in deck.card(word).words}


def _refuse_repeat(word: str, named: Collection[str], deck: Deck) -> None:
    if any(face in named for face in deck.card(word).words):
        raise Refusal(Why.CARD_TWICE, card=" / ".join(deck.card(word).words).upper())


def _starting_with(prefix: str, words: Collection[str]) -> list[str]:
    key = fold(prefix)
    return sorted((word for word in words if fold(word).startswith(key)), key=fold)


def _look_up(typed: str, deck: Deck) -> str:
    matches = _starting_with(typed, deck.words) if fold(typed) else []
    if not matches:
        nearest = process.extract(
            typed, deck.words, scorer=fuzz.ratio, processor=fold, limit=_SUGGESTIONS
        )
        cards = ", ".join(word for word, _, _ in nearest)
        raise Refusal(Why.UNKNOWN_CARD, typed=typed, cards=cards.upper())
    if len(matches) > 1 and fold(matches[0]) != fold(typed):
        raise Refusal(Why.AMBIGUOUS_CARD, typed=typed, cards=", ".join(matches).upper())
    return matches[0]
