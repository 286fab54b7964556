"""The small words of a language: articles, chat filler and denials."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from wordslam.words.tokens import Words

# Other letters must come three times, or "butt" would be "but".
_STRETCH = re.compile(r"(ae|oe|[ahmouw])\1+|(.)\2{2,}")
_LAUGHTER = re.compile(r"a?(?:h[aei]){2,}h?|l(?:ol)+")


@dataclass(frozen=True)
class Phrases:
    """One language's `phrases.toml`, which explains each field. Filler is stored `unstretched`."""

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
    false_plurals: frozenset[str]
    own_meanings: frozenset[str]
    spellings: Mapping[str, frozenset[str]]

    @classmethod
    def read(cls, table: Mapping[str, Any], words: Callable[[str], Words]) -> Self:
        def phrases(*keys: str) -> frozenset[Words]:
            texts: Iterable[str] = (text for key in keys for text in table[key].split(","))
            return frozenset(tuple(map(unstretched, words(text))) for text in texts)

        groups = [frozenset(words(group)) for group in table["spellings"].split(",")]
        return cls(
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
            false_plurals=frozenset(words(table.get("false_plurals", ""))),
            own_meanings=frozenset(words(table.get("own_meanings", ""))),
            spellings={word: group for group in groups for word in group},
        )


def unstretched(word: str) -> str:
    """One spelling for filler however far it is stretched: "hmmm" and "hm", "haha" and "hehehe"."""
    word = _STRETCH.sub(lambda run: run[1] or run[2], word)
    return "lol" if _LAUGHTER.fullmatch(word) else word
