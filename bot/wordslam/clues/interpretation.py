"""What became of a leader's typed words, and the cards that they may choose instead."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from wordslam.clues.board import Board
from wordslam.clues.cards import Deck
from wordslam.clues.notation import NEW_ROW, POINTER
from wordslam.clues.refusal import BoardWhy
from wordslam.errors import Refusal

Cards: TypeAlias = tuple[str, ...]


class Reason(StrEnum):
    """Why a typed word is not on the board as it is."""

    NO_CARD = auto()
    SECRET = auto()
    TAKEN = auto()
    """Its card is down already."""
    OTHER_SIDE = auto()
    """Its card is down, and shows its other word."""


class Substitution(Struct, frozen=True):
    """A typed word or phrase that cannot be laid, and what stands on the board in its place."""

    typed: str
    """Empty for the secret word, which must not be repeated."""
    reason: Reason = Reason.NO_CARD
    alternatives: tuple[Cards, ...] = ()
    """What could stand for it, best first."""
    chosen: Cards = ()
    """With none, the word is left out."""
    taken: str | None = None
    """The card that is in its way, as that lies."""


class Interpretation(Struct, frozen=True):
    """What a leader's text comes to."""

    onto: Board
    parts: tuple[str | Substitution, ...]
    """The text's cards, marks and other words, in order."""

    @property
    def substitutions(self) -> list[Substitution]:
        return [part for part in self.parts if isinstance(part, Substitution)]

    def board(self, deck: Deck) -> Board:
        board = self.onto
        latest = tuple(board.words)
        for part in self.parts:
            if part == POINTER:
                board = Board(board.rows, pointer=latest[-1] if latest else board.pointer)
            elif part == NEW_ROW:
                board = board.new_row()
            else:
                for card in (latest := (part,) if isinstance(part, str) else part.chosen):
                    board = board.place(card, deck)
        return board

    def offers(self, deck: Deck) -> list[list[Cards]]:
        """For each substitution, the other alternatives whose cards no word has taken."""
        down = faces(self.board(deck).words, deck)
        return [
            [
                cards
                for cards in word.alternatives
                if cards != word.chosen and (down - faces(word.chosen, deck)).isdisjoint(cards)
            ]
            for word in self.substitutions
        ]

    def pick(self, index: int, cards: Cards, deck: Deck) -> Self:
        """The same, with one of the `offers` for a substitution, or with no card for it."""
        places = [at for at, part in enumerate(self.parts) if isinstance(part, Substitution)]
        if index not in range(len(places)) or cards not in ((), *self.offers(deck)[index]):
            raise Refusal(BoardWhy.STALE)
        parts = list(self.parts)
        parts[places[index]] = replace(self.substitutions[index], chosen=cards)
        return replace(self, parts=tuple(parts))


def faces(cards: Iterable[str], deck: Deck) -> set[str]:
    """Both sides of each card."""
    return {face for card in cards for face in deck.card(card).words}
