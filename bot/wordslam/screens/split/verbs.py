"""Split's own controls."""

from enum import StrEnum, auto


class SplitVerb(StrEnum):
    LENGTH = auto()
    BEGIN = auto()
    WRITE = auto()
    WRITTEN = auto()
    REWRITE = auto()
    REWRITTEN = auto()
    FILL = auto()
    DOT = auto()
    ERASE_DOT = auto()
    PASS = auto()
    AWARD = auto()
    PICK = auto()
