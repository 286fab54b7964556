"""The formats of Word Slam. Each has a module here, which says how it differs from `base`."""

from enum import StrEnum, auto
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordslam.games.slam.formats.base import FormatRules


class Format(StrEnum):
    """A format as it is stored: the name of its module."""

    PRACTICE = auto()
    COOP = auto()
    TRIO = auto()
    TEAMS = auto()
    DROPIN = auto()
    DROPIN_LED = auto()

    @cached_property
    def rules(self) -> "FormatRules":
        # Imported on first use, since a format's rules work on the state that names the format.
        rules: FormatRules = import_module(f"{__name__}.{self}").RULES
        return rules

    @classmethod
    def of(cls, headcount: int) -> "Format":
        """The format that a lobby of so many plays."""
        return next(format for format in cls if max(headcount, 1) in format.rules.headcounts)
