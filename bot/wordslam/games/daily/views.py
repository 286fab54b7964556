"""What a player, and then the whole server, may see of a day's words."""

from msgspec import Struct

from wordslam.clues import laying
from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Level, Word
from wordslam.games.daily.play import Play, cards_to_come, current_word, words
from wordslam.games.daily.puzzle import Puzzle


class Finished(Struct, frozen=True):
    word: Word
    cards: int | None
    """None if it was not guessed."""

    @property
    def points(self) -> int:
        return laying.points(self.cards) if self.cards else 0


class Guessing(Struct, frozen=True):
    """The word in play, without the word."""

    level: Level
    board: Board
    deck: Deck
    worth: int
    cards_to_come: int
    tries: int


class PlayView(Struct, frozen=True):
    finished: tuple[Finished, ...]
    guessing: Guessing | None
    score: int
    draw: int
    """How often the day's words have been drawn afresh."""


def for_player(puzzle: Puzzle, play: Play) -> PlayView:
    finished = tuple(map(Finished, words(puzzle, play), play.results))
    guessing = None if play.is_over else _guessing(puzzle, play)
    return PlayView(finished, guessing, play.score, play.draw)


def _guessing(puzzle: Puzzle, play: Play) -> Guessing:
    word = current_word(puzzle, play)
    return Guessing(
        word.level,
        laying.first_cards(word, play.cards),
        puzzle.deck,
        laying.points(play.cards),
        cards_to_come(puzzle, play),
        play.tries,
    )
