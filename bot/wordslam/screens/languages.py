"""The language being spoken, and each language's lines."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TypeAlias

from wordslam.languages import ENGLISH, LANGUAGES, OTHER, folder

Line: TypeAlias = str | dict[str, str]
"""A text, or one for each of CLDR's plural categories that the language tells apart."""

_spoken = ContextVar("language", default=ENGLISH)


def language_of(locale: object) -> str:
    """Ours for one of Discord's, such as en-GB."""
    language = str(locale).partition("-")[0]
    return language if language in LANGUAGES else ENGLISH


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
def locale(language: str) -> dict[str, dict[str, Line]]:
    return {} if language == OTHER else read_wording(language)


def read_wording(language: str) -> dict[str, dict[str, Line]]:
    """Lines by section and name. A section may be spread over the language's files."""
    sections: dict[str, dict[str, Line]] = {}
    for file in folder(language, "wording").iterdir():
        # macOS leaves a `.DS_Store`, and beside a copied file a `._common.toml`.
        if file.name.startswith(".") or not file.name.endswith(".toml"):
            continue
        for name, section in tomllib.loads(file.read_text(encoding="utf-8")).items():
            sections.setdefault(name, {}).update(section)
    return sections
