"""Scores, rounds and boards in a few words."""

from wordslam.games.slam.board import Board
from wordslam.games.slam.events import Progress, Score
from wordslam.screens.text import say


def score_line(score: Score) -> str:
    return say("game.score", blue=score.blue, orange=score.orange)


def round_name(progress: Progress) -> str:
    if progress.tiebreaker:
        return say("game.tiebreaker", number=progress.tiebreaker)
    return say("game.round", number=progress.number, rounds=progress.rounds)


def board_line(board: Board, marked: str | None = None) -> str:
    """A board in one line of plain size."""

    def card(word: str) -> str:
        shown = f"**[{word.upper()}]**" if word == marked else word.upper()
        return say("board.pointed", card=shown) if word == board.pointer else shown

    return " / ".join(" ".join(map(card, row)) for row in board.rows).strip() or say("board.none")
