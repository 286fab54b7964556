"""Faults that the person who runs the bot can mend."""


class SetupError(Exception):
    """Its message names the fix, and is shown in place of a traceback."""
