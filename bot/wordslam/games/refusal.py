"""A move that is not allowed. It changes nothing, and its code selects a line of advice."""

from enum import StrEnum, auto


class Why(StrEnum):
    """Those of Word Slam and of every game. Split, the daily words and packs have their own."""

    # Finding a game
    NO_GAME = auto()
    GAME_ELSEWHERE = auto()
    GAME_OVER = auto()
    STALE = auto()
    LOBBY_OPEN = auto()
    CHANNEL_BUSY = auto()
    RUN_UNDER_WAY = auto()
    WRONG_CHANNEL_TYPE = auto()
    OTHER_GAME = auto()
    # Seats
    NOT_PLAYING = auto()
    NO_SUCH_PLAYER = auto()
    ALREADY_SEATED = auto()
    SEATED_ELSEWHERE = auto()
    PLAYER_ELSEWHERE = auto()
    KICKED = auto()
    NOT_KICKED = auto()
    LEFT_TOO_OFTEN = auto()
    TABLE_FULL = auto()
    NO_SEATS = auto()
    NOT_HOST = auto()
    NO_HOST = auto()
    HOST_STARTS = auto()
    CANNOT_USE_THREADS = auto()
    WATCHING = auto()
    WATCH_NEXT_ROUND = auto()
    PLAYERS_CANNOT_WATCH = auto()
    TOO_MANY_WATCHING = auto()
    # Setting up
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    TOO_FEW_PLAYERS = auto()
    TEAM_TOO_SMALL = auto()
    HEADCOUNT_CHANGED = auto()
    NO_CLUES = auto()
    BOTS_NEED_CLUES = auto()
    TOO_MANY_BOTS = auto()
    NO_BOT = auto()
    NO_CLUES_TO_LAY = auto()
    BAD_ROUNDS = auto()
    UNKNOWN_PACK = auto()
    MIXED_LANGUAGES = auto()
    ADULT_PACK = auto()
    MISSING_PERMISSIONS = auto()
    NOT_ADMIN = auto()
    BAD_MAPPING = auto()
    # Rounds
    PAUSED = auto()
    NOT_PAUSED = auto()
    NOT_LEADER = auto()
    ROUND_NOT_STARTED = auto()
    BOT_CANNOT_LEAD = auto()
    ROUND_STARTED = auto()
    TIMER_RUNNING = auto()
    WHO_SAID_IT = auto()
    NOBODY_CAN_GUESS = auto()
    ALREADY_SAID = auto()
    NO_MORE_CARDS = auto()
    NOTHING_TO_UNDO = auto()
    ALREADY_READY = auto()
    TOO_SOON_TO_SKIP = auto()
    # The board
    UNKNOWN_CARD = auto()
    AMBIGUOUS_CARD = auto()
    CARD_TWICE = auto()
    NO_CARDS_GIVEN = auto()
    NOT_ON_BOARD = auto()
    BOARD_EMPTY = auto()
    NOTHING_TO_TAKE_BACK = auto()
    # Guessing
    LEADER_GUESS = auto()
    WRONG_CHANNEL = auto()
    NEXT_ROUND = auto()
    NO_CARD_YET = auto()
    TOO_FAST = auto()


class Refusal(Exception):
    """Details may hold what a player typed, so they stay out of the exception's text."""

    def __init__(self, why: StrEnum, **details: str | int) -> None:
        super().__init__(why)
        self.why = why
        self.details = details
