"""A board as text. A symbol beside a card would be read as a clue, so the only one points."""

from collections.abc import Iterator, Sequence

from discord import ui

from wordslam.clues.board import Board
from wordslam.clues.laying import Hint
from wordslam.screens.layout import form
from wordslam.screens.text import capitals, counted, lines, say

# A row and its line are two of a message's 40 components, and a spectator sees two boards.
_MOST_ROWS = 7
_LONGEST_GUESS = 100


def live_board(caption: str, board: Board) -> Iterator[str | ui.Item[ui.LayoutView]]:
    """The parts of a screen for a board that can still change: large, with a line between rows."""
    first, *others = _rows(board) or [""]
    yield lines(caption, f"## {first}" if first else say("board.cleared"))
    for row in others:
        yield ui.Separator()
        yield f"## {row}"


def tile(card: str) -> str:
    return f"`{card.upper()}`"


def tile_line(board: Board) -> str:
    """A board in one line of plain size."""
    return " / ".join(_tiles(row, board) for row in board.rows if row) or say("board.none")


def hint_line(hint: Hint) -> str:
    letters = counted("run.letters", sum(hint.lengths), lengths=" + ".join(map(str, hint.lengths)))
    if hint.first:
        return say("run.hint_first", letters=letters, first=capitals(hint.first))
    return say("run.hint_length", letters=letters)


def _rows(board: Board) -> list[str]:
    """The last holds all those that are too many."""
    rows = [_tiles(row, board) for row in board.rows if row]
    return [*filter(None, (*rows[: _MOST_ROWS - 1], " / ".join(rows[_MOST_ROWS - 1 :])))]


def _tiles(row: Sequence[str], board: Board) -> str:
    return " ".join(
        say("board.pointed", card=tile(card)) if card == board.pointer else tile(card)
        for card in row
    )


def guess_form(title: str, custom_id: str, board: Board, label: str | None = None) -> ui.Modal:
    """It shows the cards, as on a phone the form and the keyboard hide them."""
    box: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="guess", max_length=_LONGEST_GUESS)
    modal = form(title, custom_id)
    modal.add_item(
        ui.TextDisplay(lines(*(f"## {row}" for row in _rows(board))) or tile_line(board))
    )
    return modal.add_item(ui.Label(text=label or say("board.your_guess"), component=box))
