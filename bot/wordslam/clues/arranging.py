"""A board while its leader is laying it."""

from msgspec import Struct
from msgspec.structs import replace

from wordslam.clues import edits, notation, own_words
from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Word
from wordslam.clues.refusal import BoardWhy
from wordslam.errors import Refusal

_UNDO_DEPTH = 20


class Arrangement(Struct, frozen=True):
    """A board, and the earlier ones for Undo."""

    board: Board = Board()
    earlier: tuple[Board, ...] = ()
    opened: bool = False
    """A card has been placed, so guessing is open."""
    offer: own_words.Interpretation | None = None
    """Typed text that was not all cards, until the leader lays or drops it. It is never saved."""

    def turned(self, deck: Deck) -> list[tuple[str, str]]:
        """The cards that the latest change turned over, each as its old word and its new."""
        return self.board.turned_since(self.earlier[-1], deck) if self.earlier else []


def apply(cards: Arrangement, edit: edits.Edit, deck: Deck, secret: Word) -> Arrangement:
    match edit:
        case edits.TakeBack() if not cards.earlier:
            raise Refusal(BoardWhy.NOTHING_TO_TAKE_BACK)
        case edits.TakeBack():
            return Arrangement(cards.earlier[-1], cards.earlier[:-1], cards.opened)
        case edits.Place(text=text) | edits.Retype(text=text):
            adds = isinstance(edit, edits.Place)
            meant = own_words.interpret(text, deck, cards.board if adds else None, secret=secret)
            if not meant.parts and (adds or text.strip()):
                raise Refusal(BoardWhy.NO_CARDS_GIVEN)
            if meant.substitutions:
                return replace(cards, offer=meant)
            board = meant.board(deck)
        case edits.PickInstead(index=index, word=word) if cards.offer:
            return replace(cards, offer=cards.offer.pick(index, word, deck))
        case edits.PlaceOffer() if cards.offer:
            board = cards.offer.board(deck)
        case edits.PickInstead() | edits.PlaceOffer() | edits.DropOffer():
            board = cards.board
        case _:
            board = _rearranged(cards.board, edit, deck)
    if board == cards.board:
        return replace(cards, offer=None)
    return Arrangement(
        board, (*cards.earlier, cards.board)[-_UNDO_DEPTH:], cards.opened or bool(board.words)
    )


def _rearranged(board: Board, edit: edits.Edit, deck: Deck) -> Board:
    match edit:
        case edits.Lay():
            return edit.board
        case edits.PickCard(word=word) if word in board.words:
            return board.point(word)
        case edits.PickCard(word=word):
            return board.place(notation.look_up(word, deck), deck)
        case _ if not board.words:
            raise Refusal(BoardWhy.BOARD_EMPTY)
        case edits.Select():
            return board
        case edits.Point(word=word):
            return board.point(word or board.words[-1])
        case edits.Remove(word=word):
            return board.remove(word)
        case edits.Shift(word=word, later=later):
            return board.shift(word, later=later)
    assert isinstance(edit, edits.NewRow)
    return board.new_row()
