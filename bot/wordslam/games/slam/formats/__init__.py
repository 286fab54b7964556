"""The formats of Word Slam. Each has a module here, which says how it differs from `base`."""

from enum import StrEnum, auto

from wordslam.games.slam.formats.base import FormatRules
from wordslam.games.slam.formats.coop import Coop
from wordslam.games.slam.formats.dropin import DropIn
from wordslam.games.slam.formats.dropin_led import DropInLed
from wordslam.games.slam.formats.practice import Practice
from wordslam.games.slam.formats.teams import Teams
from wordslam.games.slam.formats.trio import Trio


class Format(StrEnum):
    """A format as it is stored."""

    PRACTICE = auto()
    COOP = auto()
    TRIO = auto()
    TEAMS = auto()
    DROPIN = auto()
    DROPIN_LED = auto()

    @property
    def rules(self) -> FormatRules:
        return _RULES[self]

    @classmethod
    def of(cls, headcount: int) -> "Format":
        """The format that a lobby of so many plays."""
        return next(format for format in cls if max(headcount, 1) in format.rules.headcounts)


_RULES = {
    Format.PRACTICE: Practice(),
    Format.COOP: Coop(),
    Format.TRIO: Trio(),
    Format.TEAMS: Teams(),
    Format.DROPIN: DropIn(),
    Format.DROPIN_LED: DropInLed(),
}
