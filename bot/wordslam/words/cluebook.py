"""What the clue check knows of a language."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from wordslam.words.phrasebook import Phrasebook


@dataclass(frozen=True)
class Cluebook:
    """One language's `clues.toml`. The English one explains each field."""

    function_words: frozenset[str]
    suffixes: tuple[str, ...]
    prefixes: frozenset[str]
    links: tuple[str, ...]
    short_parts: frozenset[str]
    never_parts: frozenset[str]
    whole_words: frozenset[str]
    sound_hints: re.Pattern[str]
    beginnings: re.Pattern[str]
    endings: re.Pattern[str]
    letters: re.Pattern[str]
    syllables: re.Pattern[str]
    reversals: frozenset[str]


@cache
def cluebook(book: Phrasebook) -> Cluebook:
    source = files("wordslam_data") / "lexicon" / book.language / "clues.toml"
    table = tomllib.loads(source.read_text(encoding="utf-8"))

    def words(key: str) -> frozenset[str]:
        # Line by line, since `words` reads no more than a message's length.
        return frozenset(word for line in table[key].splitlines() for word in book.words(line))

    def pattern(key: str) -> re.Pattern[str]:
        return re.compile(rf"(?<!\S)(?:{'|'.join(table[key].strip().splitlines())})(?!\S)")

    return Cluebook(
        function_words=words("function_words"),
        suffixes=book.words(table["suffixes"]),
        prefixes=words("prefixes"),
        links=book.words(table["links"]),
        short_parts=words("short_parts"),
        never_parts=words("never_parts") | words("function_words"),
        whole_words=words("whole_words"),
        sound_hints=pattern("sound_hints"),
        beginnings=pattern("beginnings"),
        endings=pattern("endings"),
        letters=pattern("letters"),
        syllables=pattern("syllables"),
        reversals=words("reversals"),
    )
