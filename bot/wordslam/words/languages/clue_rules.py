"""What the clue check knows of a language."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Self

from msgspec import Struct

from wordslam.words.languages.grammar import any_of
from wordslam.words.tokens import Words

_MARKED_WORD = re.compile(r"(?<!\\)[a-z]*[^\W\x00-\x7f][^\W\d_]*")


class ClueRules(Struct, frozen=True):
    """One language's `clues.toml`. The English one explains each field."""

    function_words: frozenset[str]
    suffixes: tuple[str, ...]
    base_endings: tuple[str, ...]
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
    steering: re.Pattern[str]
    reaction_emoji: Mapping[str, frozenset[str]]  # with the words that each one shows

    @classmethod
    def read(cls, table: Mapping[str, Any], words: Callable[[str], Words]) -> Self:
        def word_set(key: str) -> frozenset[str]:
            # Line by line, since `words` reads no more than a message's length.
            return frozenset(
                word for line in table.get(key, "").splitlines() for word in words(line)
            )

        def pattern(key: str) -> re.Pattern[str]:
            # A pattern may be written with its marks, as the words that it is to find are.
            text = _MARKED_WORD.sub(lambda word: "".join(words(word[0])), table.get(key, ""))
            return re.compile(rf"(?<!\S)(?:{any_of(text.strip().splitlines())})(?!\S)")

        return cls(
            function_words=word_set("function_words"),
            suffixes=words(table.get("suffixes", "")),
            base_endings=("", *words(table.get("base_endings", ""))),
            prefixes=word_set("prefixes"),
            links=words(table.get("links", "")),
            short_parts=word_set("short_parts"),
            never_parts=word_set("never_parts") | word_set("function_words"),
            whole_words=word_set("whole_words"),
            sound_hints=pattern("sound_hints"),
            beginnings=pattern("beginnings"),
            endings=pattern("endings"),
            letters=pattern("letters"),
            syllables=pattern("syllables"),
            reversals=word_set("reversals"),
            steering=pattern("steering"),
            reaction_emoji={
                emoji: frozenset(words(shown))
                for group, shown in table["reaction_emoji"].items()
                for emoji in group
            },
        )
