"""A board while its leader is laying it."""

from msgspec import Struct
from msgspec.structs import replace

from wordslam.clues import edits, notation, typed_text
from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Word
from wordslam.clues.interpretation import Interpretation
from wordslam.clues.refusal import BoardWhy
from wordslam.errors import Refusal

_UNDO_DEPTH = 20


class Arrangement(Struct, frozen=True):
    """A board, and the earlier ones for Undo."""

    board: Board = Board()
    earlier: tuple[Board, ...] = ()
    opened: bool = False
    """A card has been placed, so guessing is open."""
    offer: Interpretation | None = None
    """What became of the words last typed, until the board changes otherwise.

    A game does not save it. A draft, which lives in the database alone, does.
    """

    def turned(self, deck: Deck) -> list[tuple[str, str]]:
        """The cards that the latest change turned over, each as its old word and its new."""
        return self.board.turned_since(self.earlier[-1], deck) if self.earlier else []


def apply(cards: Arrangement, edit: edits.Edit, deck: Deck, secret: Word | None) -> Arrangement:
    if isinstance(edit, edits.TakeBack):
        if not cards.earlier:
            raise Refusal(BoardWhy.NOTHING_TO_TAKE_BACK)
        return Arrangement(cards.earlier[-1], cards.earlier[:-1], cards.opened)
    meant = _typed(cards, edit, deck, secret)
    board = meant.board(deck) if meant else _rearranged(cards.board, edit, deck)
    offer = meant if meant and meant.substitutions else None
    if board == cards.board:
        return replace(cards, offer=offer) if meant else cards
    earlier = (*cards.earlier, cards.board)[-_UNDO_DEPTH:]
    return Arrangement(board, earlier, cards.opened or bool(board.words), offer)


def _typed(
    cards: Arrangement, edit: edits.Edit, deck: Deck, secret: Word | None
) -> Interpretation | None:
    """What the typed words come to after this edit, if it concerns them."""
    match edit:
        case edits.Place(text=text) | edits.Retype(text=text):
            adds = isinstance(edit, edits.Place)
            meant = typed_text.interpret(text, deck, cards.board if adds else None, secret=secret)
            if not meant.parts and (adds or text.strip()):
                raise Refusal(BoardWhy.NO_CARDS_GIVEN)
            if meant.substitutions and not meant.board(deck).words:
                # Words that all got no card do not clear the board.
                return typed_text.interpret(text, deck, cards.board, secret=secret)
            return meant
        case edits.PickInstead() if cards.offer:
            return cards.offer.pick(edit.index, edit.cards, deck)
        case edits.PickInstead():
            raise Refusal(BoardWhy.STALE)
        case edits.PickCard(word=word) if offer := cards.offer:
            # A card that was offered for a word that is left out takes that word's place.
            for index, offered in enumerate(offer.offers(deck)):
                if (word,) in offered and not offer.substitutions[index].chosen:
                    return offer.pick(index, (word,), deck)
    return None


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
