"""Finding the guesses in a chat message."""

import re

MAX_GUESSES = 5


def split_guesses(message: str, language: str = "en") -> tuple[str, ...]:
    """The first five guesses in a message, split at commas, line breaks and "or"."""
    parts = re.split(rf"[,\n]|\b{'oder' if language == 'de' else 'or'}\b", message, flags=re.I)
    return tuple(part.strip() for part in parts if part.strip())[:MAX_GUESSES]
