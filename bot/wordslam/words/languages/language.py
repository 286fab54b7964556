"""All that the referee and the clue check ask of a language. `languages/` has the answers."""

import tomllib
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any, ClassVar

from wordslam.languages import folder
from wordslam.words.languages.clue_rules import ClueRules
from wordslam.words.languages.lexicon import Lexicon
from wordslam.words.languages.numerals import NumberWord, is_number
from wordslam.words.languages.phrases import Phrases, WordClass
from wordslam.words.tokens import Words, words_of

SHORTEST_STEM = 3


class Language(ABC):
    """A language's data and grammar. A subclass overrides only what differs from the defaults.

    Every `word` below is spelt as `words` gives it: in lower case and without accents.
    """

    code: ClassVar[str]
    # Nearly any few letters are some rare word, so a shorter half of a compound must be common.
    shortest_rare_half: ClassVar[int] = 6

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.code, self.dictionary_spellings)

    @cached_property
    def phrases(self) -> Phrases:
        return Phrases.read(self._table("phrases.toml"), self.words)

    @cached_property
    def clue_rules(self) -> ClueRules:
        return ClueRules.read(self._table("clues.toml"), self.words)

    def words(self, text: str) -> Words:
        return words_of(text, self.respell)

    def is_real(self, word: str) -> bool:
        """Whether this is a word, name, number or initial in its own right."""
        return len(word) <= 2 or is_number(word, self.read_number) or self.lexicon.knows(word)

    def _table(self, name: str) -> dict[str, Any]:
        source = folder(self.code, "lexicon") / name
        return tomllib.loads(source.read_text(encoding="utf-8"))

    # Spelling

    def respell(self, decomposed: str) -> str:
        """Write out in plain letters what would be lost with the accents and punctuation."""
        return decomposed

    def without_marks(self, word: str) -> str:
        """The word as typed by someone who leaves off the marks that `respell` wrote out."""
        return word

    def dictionary_spellings(self, word: str) -> tuple[str, ...]:
        """How a dictionary might spell the word."""
        return (word,)

    def is_deliberate_doubling(self, guess: str) -> bool:
        """Whether a guess that differs from the answer only in doubled letters is another word."""
        return self.is_real(guess)

    # Forms of a word

    @abstractmethod
    def inflections(self, word: str) -> Iterable[str]:
        """The word's plurals or its singular, in each of its spellings."""

    def forms_before_noun(self, word: str) -> frozenset[str]:
        """The further forms that the word may take when more of the answer follows it."""
        return frozenset()

    @abstractmethod
    def read_number(self, word: str) -> NumberWord | None:
        """The number that the word spells out, if any."""

    def word_class(self, word: str) -> WordClass:
        """The class of a word that `phrases.toml` does not list."""
        return WordClass(self.lexicon.listed_class(word) or WordClass.CONTENT)

    # How words are built, for the clue check

    def headword(self, word: str) -> str | None:
        """The word's dictionary form."""
        lemma = self.lexicon.lemma(word)
        return lemma and "".join(self.words(lemma))

    def base_of_inflected(self, headword: str, unsuffixed: Iterable[str]) -> str:
        """Choose between the dictionary's base for a word and those that its endings suggest."""
        return headword

    def bases(self, stem: str, suffix: str) -> Iterable[str]:
        """The words from which `stem + suffix` might be derived, likeliest first."""
        return (stem,)

    def may_be_compound(self, word: str, head: str) -> bool:
        """Whether grammar allows the word to be a compound whose last part is `head`."""
        return True

    def first_half_bases(self, first: str, unlinked: Iterable[str]) -> Iterable[str]:
        """What a compound's first half may stand for, besides itself and its `unlinked` forms."""
        return ()


@lru_cache(maxsize=1024)
def forms_of(word: str, language: Language) -> frozenset[str]:
    """Every form of an answer's word that a guess may use, the word itself included."""
    if word[0].isdigit():
        return frozenset({word})
    return frozenset({word, *language.inflections(word), *language.phrases.spellings.get(word, ())})
