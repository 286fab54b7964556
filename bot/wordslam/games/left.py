"""Left clues: one member lays a clue, and the others each solve it in private within a day."""

from collections.abc import Collection, Mapping
from enum import StrEnum, auto
from hashlib import sha256
from heapq import nsmallest

from msgspec import Struct
from msgspec.structs import replace

from wordslam.clues import arranging, laying, solving
from wordslam.clues.arranging import Arrangement
from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Pack, Word
from wordslam.clues.edits import Edit
from wordslam.clues.refusal import BoardWhy
from wordslam.clues.solving import Attempt, Judged
from wordslam.errors import Refusal
from wordslam.games.people import Person
from wordslam.steps import Steps, collect
from wordslam.words.languages import word_key, word_keys

OPEN_SECONDS = 24 * 60 * 60
WORDS_OFFERED = 3
MOST_CARDS = 8
MOST_OPEN = 3
SOLVERS_TO_KEEP = 2

POINTS_BY_TRY = (5, 3, 1)
POINTS_A_SOLVER, SOLVERS_THAT_COUNT = 2, 5
POINTS_FOR_SHORTEST = 5
CLUES_A_DAY, SOLVES_A_DAY = 3, 5
"""So many of a member's count, the first of each day."""


class LeftWhy(StrEnum):
    NO_DRAFT = auto()
    TOO_MANY_CARDS = auto()
    TOO_MANY_OPEN = auto()
    CANNOT_LEAVE_HERE = auto()
    OWN_WORDS_OFF = auto()
    BAD_OWN_WORD = auto()
    WORD_IS_A_CARD = auto()
    WORD_BLOCKED = auto()
    WORD_IN_YOUR_GAME = auto()
    WORD_STILL_OPEN = auto()
    ADULT_CLUE = auto()
    OWN_CLUE = auto()
    TRIED_BEFORE_ERASING = auto()
    CLUE_OVER = auto()
    NOT_KEEPER = auto()


class Clue(Struct, frozen=True):
    """Whole in itself, so that a change to the server's packs does not change it."""

    word: Word
    board: Board
    deck: Deck
    """Only the cards on the board."""
    own: bool
    """Its author typed the word."""
    adult: bool

    @property
    def key(self) -> str:
        return word_key(self.word.text, self.deck.language)

    @property
    def may_join_pack(self) -> bool:
        """A server's own packs are played in every channel, so they take no word for adults."""
        return self.own and not self.adult


class Draft(Struct, frozen=True):
    id: int
    words: tuple[Word, ...]
    """Those that were offered."""
    packs: tuple[str, ...]
    deck: Deck
    own: bool
    adult: bool
    seed: int
    chosen: int = 0
    cards: Arrangement = Arrangement()

    @property
    def word(self) -> Word:
        return self.words[self.chosen]


class Stage(StrEnum):
    OPEN = auto()
    CLOSING = auto()
    """It takes no more guesses, and its post has yet to name the word."""
    REVEALED = auto()
    WITHDRAWN = auto()


class LeftClue(Struct, frozen=True):
    id: int
    guild_id: int
    channel_id: int
    author: Person
    clue: Clue
    closes_at: float
    stage: Stage = Stage.OPEN
    tried: int = 0
    solved: int = 0
    message_id: int | None = None
    shown_at: float = 0
    sending: bool = False
    """Its post or its ping may have arrived, though nothing says so."""

    def is_open(self, now: float) -> bool:
        return self.stage is Stage.OPEN and now < self.closes_at


class Tries(Attempt, frozen=True, omit_defaults=True):
    solved: bool = False

    @property
    def is_over(self) -> bool:
        return self.solved or not self.tries

    @property
    def worth(self) -> int:
        return POINTS_BY_TRY[solving.TRIES - self.tries]


def offer(
    pack: Pack, last_played: Mapping[str, float], on_desks: Collection[str], seed: int
) -> Steps[tuple[Word, ...]]:
    """First the words that have no clue, then the longest unplayed.

    Reserved words are not in the pack, so a member who could page through it would see which are
    missing. Hence the same `seed` gives the same words, and those that are `on_desks` of others,
    and may be reserved next, come last.
    """
    language = pack.deck.language
    taken = word_keys(on_desks, language)

    def rank(word: Word) -> tuple[bool, bool, float, bytes]:
        by_chance = sha256(f"{seed} {word.text}".encode()).digest()
        is_taken = word_key(word.text, language) in taken
        return is_taken, bool(word.clue), last_played.get(word.text, 0), by_chance

    ranks = yield from collect(map(rank, pack.words))
    first = nsmallest(WORDS_OFFERED, range(len(ranks)), key=ranks.__getitem__)
    return tuple(pack.words[index] for index in first)


def arrange(draft: Draft, edit: Edit) -> Draft:
    """A board may have too many cards for now, so that nothing that is typed is lost."""
    return replace(draft, cards=arranging.apply(draft.cards, edit, draft.deck, draft.word))


def finish(draft: Draft) -> Clue:
    board = draft.cards.board
    if not board.words:
        raise Refusal(BoardWhy.BOARD_EMPTY)
    if len(board.words) > MOST_CARDS:
        raise Refusal(LeftWhy.TOO_MANY_CARDS, most=MOST_CARDS)
    return Clue(
        replace(draft.word, clue="", other_clues=()),
        board.without_empty_row(),
        Deck(draft.deck.language, tuple(map(draft.deck.card, board.words))),
        draft.own,
        draft.adult,
    )


def guess(clue: Clue, tries: Tries, text: str) -> tuple[Tries, Judged]:
    tries, judged = solving.guess(tries, clue.word, clue.deck.language, text)
    if judged is Judged.RIGHT:
        return replace(tries, solved=True), judged
    return solving.spend_try(tries) if judged.is_miss else tries, judged


def hint(clue: Clue, tries: Tries) -> laying.Hint | None:
    """After the second miss comes the number of letters."""
    return laying.hint(clue.word, hints=int(tries.tries == 1))
