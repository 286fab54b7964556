"""The language being spoken, and each language's lines."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files

_LOCALES = files("wordslam_data") / "locales"
# English comes first, as it stands in for any language or line that is missing.
LANGUAGES = ("en", *sorted(folder.name for folder in _LOCALES.iterdir() if folder.name != "en"))
_spoken = ContextVar("language", default=LANGUAGES[0])


def language_of(locale: object) -> str:
    """Ours for one of Discord's, such as en-GB."""
    language = str(locale).partition("-")[0]
    return language if language in LANGUAGES else LANGUAGES[0]


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Tasks inherit it, so whatever draws for someone else says again whose language it is."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def spoken() -> str:
    return _spoken.get()


@cache
def locale(language: str) -> dict[str, dict[str, str]]:
    """Lines by section and name. A section may be spread over the language's files."""
    sections: dict[str, dict[str, str]] = {}
    for file in (_LOCALES / language).iterdir():
        for name, section in tomllib.loads(file.read_text(encoding="utf-8")).items():
            sections.setdefault(name, {}).update(section)
    return sections
