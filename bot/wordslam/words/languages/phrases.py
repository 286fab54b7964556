"""The small words of a language, from its `phrases.toml`. The English one explains each field."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from typing import Any, Self

from msgspec import Struct

from wordslam.words.tokens import Words


class WordClass(StrEnum):
    """What a word or idiom does in a message."""

    CONTENT = auto()  # any noun, name, adjective or verb that is in no other class
    ASIDE = auto()  # omg, no idea
    PLEASE = auto()
    BUT = auto()
    ADVERB = auto()
    LINK = auto()  # and, or
    ARTICLE = auto()
    PRONOUN = auto()  # it, what
    PERSON = auto()  # I, you
    OBJECT = auto()  # me, us
    DETERMINER = auto()  # my, another
    PREPOSITION = auto()
    AUXILIARY = auto()  # could, has
    BE = auto()
    IT_IS = auto()
    GUESSING = auto()  # say, think, answer
    VERDICT = auto()  # correct, counts
    SUBJECT = auto()  # word, card
    COLOUR = auto()
    DENIAL = auto()
    NO = auto()
    NEGATIVE_QUESTION = auto()  # isn't it


class Phrases(Struct, frozen=True):
    articles: frozenset[str]
    conjunction: str
    disjunctions: frozenset[str]
    infinitive_markers: frozenset[str]
    binding_prepositions: frozenset[str]
    number_signs: frozenset[str]
    abbreviations: frozenset[str]
    term_openers: frozenset[str]
    refusals: frozenset[str]
    false_plurals: frozenset[str]
    own_meanings: frozenset[str]
    spellings: Mapping[str, frozenset[str]]
    classes: Mapping[Words, WordClass]
    longest_phrase: Mapping[str, int]  # of those in `classes`, by first word

    @classmethod
    def read(
        cls, table: Mapping[str, Any], words: Callable[[str], Words], unmarked: Callable[[str], str]
    ) -> Self:
        def word_set(key: str) -> frozenset[str]:
            # Line by line, since `words` reads no more than a message's length.
            return frozenset(w for line in table.get(key, "").splitlines() for w in words(line))

        def small_words(key: str) -> frozenset[str]:
            return word_set(key) | {*map(unmarked, word_set(key))}

        groups = [frozenset(words(group)) for group in table.get("spellings", "").split(",")]
        listed = {
            spelt: WordClass(name)
            for name, phrases in table.get("classes", {}).items()
            for phrase in phrases.split(",")
            if (spelt := words(phrase))
        }
        # Chat leaves marks off, so a phrase holds without them unless that is listed too.
        classes = {tuple(map(unmarked, phrase)): listed[phrase] for phrase in listed} | listed
        return cls(
            articles=word_set("articles"),
            conjunction=table.get("conjunction", ""),
            disjunctions=word_set("disjunctions"),
            infinitive_markers=word_set("infinitive_markers"),
            binding_prepositions=small_words("binding_prepositions"),
            number_signs=word_set("number_signs"),
            abbreviations=word_set("abbreviations"),
            term_openers=word_set("term_openers"),
            refusals=small_words("refusals"),
            false_plurals=word_set("false_plurals"),
            own_meanings=word_set("own_meanings"),
            spellings={word: group for group in groups for word in group},
            classes=classes,
            longest_phrase={phrase[0]: len(phrase) for phrase in sorted(classes, key=len)},
        )
