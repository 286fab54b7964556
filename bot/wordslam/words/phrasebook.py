"""The small words of a language: articles, chat filler, denials and numbers."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

from wordslam.words.tokens import Words, words_of

Language = Literal["de", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

# Other letters must come three times, or "butt" would be "but".
_STRETCH = re.compile(r"(ae|oe|[ahmouw])\1+|(.)\2{2,}")
_LAUGHTER = re.compile(r"a?(?:h[aei]){2,}h?|l(?:ol)+")


@dataclass(frozen=True, eq=False)
class Phrasebook:
    """One language's `phrases.toml`, which explains each field. Filler is stored relaxed."""

    language: Language
    articles: frozenset[str]
    conjunction: str
    disjunction: str
    openers: frozenset[Words]
    glue: frozenset[Words]
    closers: frozenset[Words]
    asides: frozenset[Words]
    denials: frozenset[str]
    refusals: frozenset[str]
    dismissals: frozenset[Words]
    adjective_endings: tuple[str, ...]
    false_plurals: frozenset[str]
    own_meanings: frozenset[str]
    spellings: Mapping[str, frozenset[str]]

    def words(self, text: str) -> Words:
        return words_of(text, german=self.language == "de")


def relax(word: str) -> str:
    """One spelling for filler however far it is stretched: "hmmm" and "hm", "haha" and "hehehe"."""
    word = _STRETCH.sub(lambda run: run[1] or run[2], word)
    return "lol" if _LAUGHTER.fullmatch(word) else word


@cache
def phrasebook(language: str) -> Phrasebook:
    if language not in LANGUAGES:
        raise ValueError(f"unknown language {language!r}: choose from {', '.join(LANGUAGES)}")
    source = files("wordslam_data") / "lexicon" / language / "phrases.toml"
    table = tomllib.loads(source.read_text(encoding="utf-8"))

    def words(text: str) -> Words:
        return words_of(text, german=language == "de")

    def phrases(*keys: str) -> frozenset[Words]:
        texts: Iterable[str] = (text for key in keys for text in table[key].split(","))
        return frozenset(tuple(map(relax, words(text))) for text in texts)

    groups = [frozenset(words(group)) for group in table["spellings"].split(",")]
    return Phrasebook(
        language=language,
        articles=frozenset(words(table["articles"])),
        conjunction=table["conjunction"],
        disjunction=table["disjunction"],
        openers=phrases("asides", "openers"),
        glue=phrases("glue", "articles"),
        closers=phrases("asides", "closers"),
        asides=phrases("asides"),
        denials=frozenset(words(table["denials"])),
        refusals=frozenset(words(table["refusals"])),
        dismissals=frozenset(words(text) for text in table["dismissals"].split(",")),
        adjective_endings=words(table.get("adjective_endings", "")),
        false_plurals=frozenset(words(table.get("false_plurals", ""))),
        own_meanings=frozenset(words(table.get("own_meanings", ""))),
        spellings={word: group for group in groups for word in group},
    )
