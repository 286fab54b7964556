"""A run whose caller leads every word, as a streamer or a host does. Only they have a seat."""

from wordslam.clues import laying
from wordslam.clues.board import Board
from wordslam.games.people import Actor, Seating
from wordslam.games.slam.formats.base import P
from wordslam.games.slam.formats.run import Run


class DropInLed(Run):
    words_per_card = 2

    def check_rematch(self, roster: Seating[P], by: Actor) -> None:
        """Whoever presses would lead, which a streamer's viewers do not mean to."""
        roster.require_host(by)

    def has_desk_anywhere(self) -> bool:
        """Chat may bury the leader's desk faster than they can read it."""
        return True

    def worth(self, board: Board) -> int:
        return laying.points(max(1, len(board.words)))
