"""A language's cards.toml, and how a table is written."""

import gzip
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

DATA = Path(__file__).parents[2] / "data" / "wordslam_data"
LICENCE = "# CC BY-SA 4.0. wordslam_data/meanings.md credits the sources.\n"


@dataclass(frozen=True)
class CardLists:
    synonyms: dict[str, list[str]]
    related: dict[str, list[str]]
    broader: dict[str, list[str]]
    antonyms: dict[str, list[str]]
    denials: list[str]
    opposites: list[list[str]]
    meaningless: list[str]
    negating_prefixes: list[str]

    @classmethod
    def read(cls, language: str) -> Self:
        table = tomllib.loads((DATA / language / "meanings/cards.toml").read_text("utf-8"))
        synonyms, related, broader, antonyms = (
            {card: words.split() for card, words in table[name].items()}
            for name in ("synonyms", "related", "broader", "antonyms")
        )
        opposites = [pair.split() for pair in table["opposites"].split(",")]
        meaningless, prefixes = table["meaningless"].split(), table["negating_prefixes"].split()
        denials = table["denials"].split()
        return cls(synonyms, related, broader, antonyms, denials, opposites, meaningless, prefixes)

    @property
    def cards(self) -> list[str]:
        return list(self.synonyms)

    def opposites_of(self, card: str) -> list[str]:
        return [other for pair in self.opposites if card in pair for other in pair if other != card]


def write(language: str, name: str, rows: Mapping[str, str]) -> None:
    text = LICENCE + "".join(f"{word}\t{value}\n" for word, value in rows.items())
    table = DATA / language / "meanings" / f"{name}.tsv.gz"
    table.write_bytes(gzip.compress(text.encode(), mtime=0))
