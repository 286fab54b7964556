"""Each playable language's grammar: a module named by its code, which defines `LANGUAGE`."""

import importlib
from functools import cache

from wordslam.languages import PLAYABLE
from wordslam.words.languages.language import Language


@cache
def get_language(code: str) -> Language:
    """Raises ValueError for an unknown code."""
    if code not in PLAYABLE:
        raise ValueError(f"unknown language {code!r}: choose from {', '.join(PLAYABLE)}")
    language: Language = importlib.import_module(f"{__name__}.{code}").LANGUAGE
    return language
