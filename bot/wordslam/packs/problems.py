"""What can be wrong with a pack. Each code selects a line of the locale."""

from collections import defaultdict
from enum import StrEnum, auto
from typing import TypeAlias


class PackProblem(StrEnum):
    """Refuses the whole file, or the command."""

    # The file
    FILE_TOO_LARGE = auto()
    UNPACKS_TOO_LARGE = auto()
    NOT_A_WORD_FILE = auto()
    BAD_WORKBOOK = auto()
    BAD_JSON = auto()
    QUIZ = auto()
    TOO_DEMANDING = auto()
    FAR_CELL = auto()
    NO_WORDS = auto()
    NO_WORD_COLUMN = auto()
    NO_SUCH_COLUMN = auto()
    TOO_MANY_WORDS = auto()
    TOO_MUCH_TEXT = auto()
    # A line
    OPEN_QUOTE = auto()
    EXTRA_CELLS = auto()
    WORD_MISSING = auto()
    BAD_LEVEL = auto()
    OVERLONG = auto()
    NO_LETTERS = auto()
    TOO_MANY_ALIASES = auto()
    DATE_CELL = auto()
    FORMULA_ERROR = auto()
    LOST_LETTERS = auto()
    # The library
    BAD_PACK_NAME = auto()
    BUNDLED_NAME = auto()
    LIBRARY_FULL = auto()
    NO_OWN_PACKS = auto()
    NOTHING_TO_DEAL = auto()
    NO_WORDS_OF_THEME = auto()
    NOTHING_TYPED = auto()
    PACK_WOULD_OVERFLOW = auto()
    OTHER_LANGUAGE = auto()
    DOWNLOAD_FAILED = auto()
    COPY_NOT_SENT = auto()
    IMPORT_EXPIRED = auto()
    # Blocked words
    CANNOT_BLOCK = auto()
    BLOCKLIST_FULL = auto()
    NOT_BLOCKED = auto()
    ALL_BLOCKED = auto()
    ONLY_DAILY_WORDS = auto()


class FileWarning(StrEnum):
    """Something that was left out or guessed, in a file that is good."""

    NOT_UNICODE = auto()
    OTHER_SHEETS = auto()
    HEADING = auto()
    NO_HEADER = auto()
    KEPT_WHOLE = auto()
    GUESSED_ALIASES = auto()
    COLOURS_AS_LEVELS = auto()
    UNUSED_COLUMN = auto()
    NO_LEVEL = auto()
    NUMBER_CELL = auto()
    REPEAT = auto()
    ACCENTS = auto()
    BAD_CLUE = auto()
    IS_A_CARD = auto()


Warnings: TypeAlias = defaultdict[FileWarning, list[int | str]]
"""Where each applies: lines, or else columns, sheet numbers or single letters.

Never a file's words, since whoever imports it may play.
"""
