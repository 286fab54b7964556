"""A board as text."""

from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Kind
from wordslam.screens.text import lines, say


def card_rows(board: Board, deck: Deck) -> str:
    """Large, a row a line."""
    filled = [row for row in board.rows if row]
    # Without a marker, a row that wraps on a phone looks like two.
    start = say("board.row") if len(filled) > 1 else ""
    return lines(*(f"## {start}{' '.join(_card(w, board, deck) for w in row)}" for row in filled))


def _card(word: str, board: Board, deck: Deck) -> str:
    # No-break spaces keep a card in one piece when its row wraps on a phone.
    symbol = say(f"kind.{deck.card(word).menu.kind}")
    if word == board.pointer:
        return say("board.pointed", card=f"{symbol}\N{NO-BREAK SPACE}__{word.upper()}__")
    return f"{symbol}\N{NO-BREAK SPACE}{word.upper()}"


def board_line(board: Board, marked: str | None = None) -> str:
    """A board in one line of plain size."""

    def card(word: str) -> str:
        shown = f"**[{word.upper()}]**" if word == marked else word.upper()
        return say("board.pointed", card=shown) if word == board.pointer else shown

    return " / ".join(" ".join(map(card, row)) for row in board.rows).strip() or say("board.none")


def legend() -> str:
    return say("board.legend", **{kind.value: say(f"kind.{kind}") for kind in Kind})
