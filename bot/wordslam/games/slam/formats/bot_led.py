"""What the formats share in which the bot leads, by laying the reference clue a card at a time."""

from collections.abc import Sequence

from wordslam.clues import laying
from wordslam.clues.board import Board
from wordslam.clues.cards import Pack, Word
from wordslam.clues.laying import Hint
from wordslam.errors import Refusal
from wordslam.games import attendance
from wordslam.games.people import Actor, Seat
from wordslam.games.refusal import Why
from wordslam.games.slam.formats.base import OpenToAll, P, S
from wordslam.games.slam.settings import Supply

CARD_EVERY = 7.5
_SECONDS = 60


class BotLed(OpenToAll):
    seconds = _SECONDS
    tick_every = CARD_EVERY
    """Each tick brings a card."""
    all_down_by = 45
    """In seconds. A long clue starts with several cards, so as to be all down in time."""
    seat_mid_round = Seat.PLAYING

    def leaders(self, first_in_line: list[P]) -> list[P]:
        return []

    def with_caller(self, roster: S, caller: Actor) -> S:
        return attendance.hosted_without_seat(roster, caller)

    def anyone_may_resume(self, *, asked: bool, abandoned: bool) -> bool:
        return abandoned or not asked

    def playable(self, pack: Pack) -> Sequence[Word]:
        return laying.words_with_clues(pack)

    def count_playable(self, supply: Supply) -> int:
        return supply.clues

    def opening_board(self, word: Word) -> Board:
        return self.board_due(word, Board(), _SECONDS)

    def board_due(self, word: Word, board: Board, left: float) -> Board:
        """The players may have asked for these cards already."""
        return laying.first_cards(word, max(self._cards_due(word, left), len(board.words)))

    def cards_to_come(self, word: Word, board: Board) -> bool:
        return len(board.words) < laying.cards_in_clue(word)

    def with_next_card(self, word: Word, board: Board) -> Board:
        if not self.cards_to_come(word, board):
            raise Refusal(Why.NO_MORE_CARDS)
        return laying.first_cards(word, len(board.words) + 1)

    def hint(self, word: Word, left: float) -> Hint | None:
        """In place of two more cards come the number of letters, and then the first."""
        return laying.hint(word, self._cards_due(word, left) - laying.cards_in_clue(word))

    def worth(self, board: Board) -> int:
        return laying.points(len(board.words))

    def _cards_due(self, word: Word, left: float) -> int:
        """How many cards the timer has brought, counting on past the end of the clue."""
        first = max(1, laying.cards_in_clue(word) - int(self.all_down_by / self.tick_every))
        return first + round((_SECONDS - left) / self.tick_every)
