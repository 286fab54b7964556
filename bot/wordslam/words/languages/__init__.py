"""The languages that the referee knows: one module each, named by its code.

A module here defines `LANGUAGE`, and has a folder of the same name in wordslam_data/lexicon.
"""

import importlib
import pkgutil
from functools import cache

from wordslam.words.language import Language

LANGUAGES = tuple(sorted(module.name for module in pkgutil.iter_modules(__path__)))


@cache
def get_language(code: str) -> Language:
    """Raises ValueError for an unknown code."""
    if code not in LANGUAGES:
        raise ValueError(f"unknown language {code!r}: choose from {', '.join(LANGUAGES)}")
    language: Language = importlib.import_module(f"{__name__}.{code}").LANGUAGE
    return language
