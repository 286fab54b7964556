"""The two errors that are somebody's to mend, and not faults of the program."""

from enum import StrEnum


class SetupError(Exception):
    """Its message names the fix, and is shown in place of a traceback."""


class Refusal(Exception):
    """A move that is not allowed. It changes nothing, and `why` selects a line of advice.

    Details may hold what a player typed, so they stay out of the exception's text.
    """

    def __init__(self, why: StrEnum, **details: str | int) -> None:
        super().__init__(why)
        self.why = why
        self.details = details
