"""One player's way through a day's words."""

from enum import StrEnum, auto

from msgspec.structs import replace

from wordslam.clues import laying, solving
from wordslam.clues.cards import Word
from wordslam.clues.solving import Attempt, Judged
from wordslam.games.daily.puzzle import LEVELS, Puzzle

MOST_POINTS = len(LEVELS) * laying.MOST_POINTS


class DailyWhy(StrEnum):
    NO_DAILY_WORDS = auto()
    ALREADY_SHARED = auto()
    CANNOT_SHARE_HERE = auto()


class Play(Attempt, frozen=True, omit_defaults=True):
    """Its attempt is at the current word. Tries count down only once the whole clue is there."""

    results: tuple[int | None, ...] = ()
    """For each word that is over, the cards that it took. None if it was not guessed."""
    cards: int = 1
    """How much of the current word's clue is down."""
    shared: bool = False
    draw: int = 0
    """How often the day's words had been drawn afresh when this was last played."""
    finished_before: tuple[Word, ...] = ()
    """The words that were over by then."""

    @property
    def is_over(self) -> bool:
        return len(self.results) == len(LEVELS)

    @property
    def is_trying(self) -> bool:
        """Whether they have guessed at the current word, or seen more than its first card."""
        return self.cards > 1 or self.was_close or self.tries < solving.TRIES

    @property
    def words_used(self) -> int:
        """Those at which they could not start again without an edge."""
        return len(self.results) + self.is_trying

    @property
    def score(self) -> int:
        return sum(laying.points(cards) for cards in self.results if cards)


def begin(puzzle: Puzzle, words_used: int = 0) -> Play:
    """Words that somebody used before they erased their records stay lost."""
    return Play((None,) * words_used, draw=len(puzzle.replaced))


def catch_up(puzzle: Puzzle, play: Play) -> Play:
    """If the day's words have been drawn afresh, the new ones replace those left to guess."""
    if play.draw == len(puzzle.replaced):
        return play
    done = _own_words(puzzle.replaced[play.draw], play)[: len(play.results)]
    return Play(play.results, shared=play.shared, draw=len(puzzle.replaced), finished_before=done)


def words(puzzle: Puzzle, play: Play) -> tuple[Word, ...]:
    return _own_words(puzzle.words, play)


def unfinished(puzzle: Puzzle, play: Play) -> tuple[Word, ...]:
    return puzzle.words[len(play.results) :]


def current_word(puzzle: Puzzle, play: Play) -> Word:
    return unfinished(puzzle, play)[0]


def cards_to_come(puzzle: Puzzle, play: Play) -> int:
    return laying.cards_in_clue(current_word(puzzle, play)) - play.cards


def next_card(puzzle: Puzzle, play: Play) -> Play:
    return replace(play, cards=play.cards + 1) if cards_to_come(puzzle, play) else play


def give_up(play: Play) -> Play:
    return _next_word(play, None)


def guess(puzzle: Puzzle, play: Play, text: str) -> tuple[Play, Judged]:
    play, judged = solving.guess(play, current_word(puzzle, play), puzzle.deck.language, text)
    if judged is Judged.RIGHT:
        return _next_word(play, play.cards), judged
    return _pay_for_miss(puzzle, play) if judged.is_miss else play, judged


def _pay_for_miss(puzzle: Puzzle, play: Play) -> Play:
    if cards_to_come(puzzle, play):
        return next_card(puzzle, play)
    play = solving.spend_try(play)
    return play if play.tries else give_up(play)


def _next_word(play: Play, result: int | None) -> Play:
    return Play((*play.results, result), draw=play.draw, finished_before=play.finished_before)


def _own_words(drawn: tuple[Word, ...], play: Play) -> tuple[Word, ...]:
    return play.finished_before + drawn[len(play.finished_before) :]
