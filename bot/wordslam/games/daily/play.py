"""One player's way through a day's words."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from wordslam.games.cards import Word
from wordslam.games.daily.puzzle import LEVELS, Puzzle
from wordslam.games.refusal import Refusal
from wordslam.games.slam import reference_clue
from wordslam.games.slam.notation import reference
from wordslam.words.chat import split_guesses
from wordslam.words.folding import fold
from wordslam.words.referee import Verdict, judge

TRIES = 3
MOST_POINTS = len(LEVELS) * reference_clue.MOST_POINTS


class Why(StrEnum):
    ONE_DAILY_GUESS = auto()
    NO_DAILY_WORDS = auto()
    ALREADY_SHARED = auto()
    CANNOT_SHARE_HERE = auto()


class Judged(StrEnum):
    """What became of a guess."""

    RIGHT = auto()
    CLOSE_AND_FREE = auto()
    CLOSE = auto()
    WRONG = auto()


class Play(Struct, frozen=True, omit_defaults=True):
    results: tuple[int | None, ...] = ()
    """For each word that is over, the cards that it took. None if it was not guessed."""
    cards: int = 1
    """How much of the current word's clue is down."""
    tries: int = TRIES
    """Those left for the current word. They count down only once its whole clue is there."""
    was_close: bool = False
    """The current word's one free guess has been used."""
    shared: bool = False

    @property
    def is_over(self) -> bool:
        return len(self.results) == len(LEVELS)

    @property
    def score(self) -> int:
        return sum(reference_clue.points(cards) for cards in self.results if cards)


def current_word(puzzle: Puzzle, play: Play) -> Word:
    return puzzle.words[len(play.results)]


def cards_to_come(puzzle: Puzzle, play: Play) -> int:
    return len(reference(current_word(puzzle, play).clue).words) - play.cards


def next_card(puzzle: Puzzle, play: Play) -> Play:
    return replace(play, cards=play.cards + 1) if cards_to_come(puzzle, play) else play


def give_up(play: Play) -> Play:
    return Play((*play.results, None))


def guess(puzzle: Puzzle, play: Play, text: str) -> tuple[Play, Judged]:
    word, language = current_word(puzzle, play), puzzle.deck.language
    is_list = len(split_guesses(text, language)) > 1
    # A list is refused for free, so it wins only as the word itself, which may hold a comma.
    verdict = judge(word.text, text, aliases=word.aliases, language=language, exact=is_list)
    if verdict is Verdict.CORRECT:
        return Play((*play.results, play.cards)), Judged.RIGHT
    # Whatever a list holds, or else its refusal would tell the player something.
    if is_list or not fold(text):
        raise Refusal(Why.ONE_DAILY_GUESS)
    if verdict is Verdict.CLOSE and not play.was_close:
        return replace(play, was_close=True), Judged.CLOSE_AND_FREE
    return _pay_for_miss(puzzle, play), Judged.CLOSE if verdict is Verdict.CLOSE else Judged.WRONG


def _pay_for_miss(puzzle: Puzzle, play: Play) -> Play:
    if cards_to_come(puzzle, play):
        return next_card(puzzle, play)
    return replace(play, tries=play.tries - 1) if play.tries > 1 else give_up(play)
