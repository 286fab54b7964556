"""Finding a language by its code. It is a folder of data, and a module only if data cannot do."""

import importlib
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec

from wordslam.languages import JUDGED, OTHER
from wordslam.words.languages.language import Language


@cache
def get_language(code: str) -> Language:
    """Reads none of its tables yet. Raises ValueError for an unknown code."""
    if code not in (known := (*JUDGED, OTHER)):
        raise ValueError(f"unknown language {code!r}: choose from {', '.join(known)}")
    if not find_spec(module := f"{__name__}.{code}"):
        return Language(code)
    language: Language = importlib.import_module(module).LANGUAGE
    return language


def word_key(text: str, language: str) -> str:
    """The key by which two entries of a list are the same word: in Spanish, año is not ano."""
    return get_language(language).key(text)


def word_keys(texts: Iterable[str], language: str) -> set[str]:
    return set(map(get_language(language).key, texts))
