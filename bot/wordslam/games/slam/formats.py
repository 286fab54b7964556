"""The four games that Word Slam gives, by headcount."""

from enum import StrEnum, auto


class Format(StrEnum):
    PRACTICE = auto()
    COOP = auto()
    TRIO = auto()
    TEAMS = auto()

    @classmethod
    def of(cls, headcount: int) -> "Format":
        return next((format for format in cls if headcount <= format.min_players), cls.TEAMS)

    @property
    def min_players(self) -> int:
        return list(Format).index(self) + 1

    @property
    def against_best(self) -> bool:
        """Whether it is played against the same players' best score, and not each other."""
        return self in (Format.PRACTICE, Format.COOP)
