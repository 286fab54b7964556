"""What a match has shown about clues, for the server to keep."""

from collections.abc import Iterator
from typing import NamedTuple

from wordslam.clues import notation
from wordslam.clues.board import Board
from wordslam.clues.cards import Word
from wordslam.games.people import is_user
from wordslam.games.slam.events import Result

FEWEST_CARDS_TO_KEEP = 3


class Use(NamedTuple):
    clue: str
    solved: bool | None
    """None if the round ended before it was all down, or the other team was quicker."""


def laid_by_bots(result: Result) -> Iterator[Use]:
    if result.leaders and all(map(is_user, result.leaders)):
        return
    for team, board in result.boards.items():
        if clue := _begun_by(board, result.word):
            if result.winner is team and result.outcome.is_solved:
                yield Use(clue, solved=True)
            else:
                is_all_down = board.words == notation.reference(clue).words
                yield Use(clue, solved=False if is_all_down and not result.winner else None)


def worth_keeping(result: Result) -> str | None:
    """A person's board that won the round, for a pack's word that has no clue."""
    leader = result.led_by
    if result.word.clue or result.author:
        return None
    if not result.outcome.is_solved or not leader or leader.bot:
        return None
    board = result.boards[leader.team]
    if len(board.words) < FEWEST_CARDS_TO_KEEP:
        return None
    return notation.write(board.without_empty_row())


def _begun_by(board: Board, word: Word) -> str | None:
    laid = board.words
    begun = (clue for clue in word.clues if notation.reference(clue).words[: len(laid)] == laid)
    return next(begun, None) if laid else None
