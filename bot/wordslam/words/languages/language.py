"""All that the referee and the clue check ask of a language, answered from its folder of data."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache, partial
from typing import Any, ClassVar

from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

from wordslam.languages import ENGLISH, folder
from wordslam.steps import Steps, at_once
from wordslam.words import folding
from wordslam.words.languages.clue_rules import ClueRules
from wordslam.words.languages.grammar import Grammar, MarksCount, with_endings, without_endings
from wordslam.words.languages.lexicon import Lexicon, rows_of
from wordslam.words.languages.numerals import Numerals
from wordslam.words.languages.phrases import Phrases, WordClass
from wordslam.words.tokens import LONGEST_MESSAGE, Words, words_of

SHORTEST_STEM = 3
_MARKED_WORD = re.compile(r"(?<![a-z])[a-z]{1,30}[\u0300-\u036f][a-z\u0300-\u036f]{0,30}")
_REPEATS = re.compile(r"(.)(?=\1)")


class Language:
    """Each part is read when first used. A subclass adds only what data cannot state.

    Every `word` below is spelt as `words` gives it: in lower case, with only the marks that count.
    """

    uses_simplemma: ClassVar[bool] = False  # in place of a `lemmas.tsv.gz`
    # Nearly any few letters are some rare word, so a shorter half of a compound must be common.
    shortest_rare_half: ClassVar[int] = 6

    def __init__(self, code: str) -> None:
        self.code = code
        self.is_loaded = False

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar.read(_toml(self.code, "grammar"))

    @cached_property
    def lexicon(self) -> Lexicon:
        return at_once(self._read_lexicon(None))

    @cached_property
    def numerals(self) -> Numerals:
        return Numerals(rows_of(self.code, "numbers"), self.grammar.numbers)

    @cached_property
    def phrases(self) -> Phrases:
        return Phrases.read(_toml(self.code, "phrases"), self.words, self.as_left_unmarked)

    @cached_property
    def clue_rules(self) -> ClueRules:
        table = _toml(self.code, "clues")
        if "reaction_emoji" not in table:  # people react with the same ones in any language
            table["reaction_emoji"] = dict.fromkeys(_toml(ENGLISH, "clues")["reaction_emoji"], "")
        return ClueRules.read(table, self.words)

    @cached_property
    def marked_words(self) -> frozenset[str]:
        """Those that would be another word without their marks, or with others."""
        return frozenset(word for word, _ in rows_of(self.code, "marks"))

    def load(self, simplemma: Mapping[str, str] | None = None) -> Steps[None]:
        """Read every part now. `simplemma` is its dictionary, if the caller has that at hand."""
        for part in ("grammar", "marked_words", "numerals", "phrases", "clue_rules"):
            getattr(self, part)
            yield
        if "lexicon" not in vars(self):
            self.lexicon = yield from self._read_lexicon(simplemma)
        self.is_loaded = True

    def _read_lexicon(self, simplemma: Mapping[str, str] | None) -> Steps[Lexicon]:
        if not self.uses_simplemma:
            return Lexicon().read(self.code)
        simplemma = simplemma or LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(self.code)
        return Lexicon(partial(self._look_up, simplemma)).read(self.code)

    def _look_up(self, simplemma: Mapping[str, str], word: str) -> Iterator[str]:
        for spelling in self.dictionary_spellings(word):
            yield from filter(None, map(simplemma.get, (spelling, spelling.capitalize())))

    def is_real(self, word: str) -> bool:
        """Whether this is a word, name, number or initial in its own right."""
        return len(word) <= 2 or self.numerals.is_number(word) or self.lexicon.knows(word)

    # Spelling

    def words(self, text: str) -> Words:
        if text.isascii() and text.isalpha():
            return (text[:LONGEST_MESSAGE].lower(),)
        return words_of(self.spell(text))

    def key(self, text: str) -> str:
        """The key by which two entries of a list are the same word."""
        if self.grammar.marks_count is MarksCount.NEVER:
            return folding.spelling_key(text)
        return "".join(self.words(text))

    def spell(self, text: str) -> str:
        """The text in lower case, with its punctuation and only the marks that count."""
        grammar = self.grammar
        keeps_marks = grammar.marks_count is MarksCount.ALWAYS
        text = folding.decompose(text[:LONGEST_MESSAGE].replace("´", "'"), strokes=keeps_marks)
        text = self.respell(folding.spell_out_symbols(text[: 2 * LONGEST_MESSAGE]))
        if grammar.marks_count is MarksCount.BY_DICTIONARY:
            text = _MARKED_WORD.sub(self._with_marks_that_count, text)
        text = (folding.without_decoration if keeps_marks else folding.without_optional_marks)(text)
        # The referee writes every ordinal as English does: "3th".
        return grammar.ordinal_sign.sub("th ", grammar.elision.sub(r"\1 ", text))

    def _with_marks_that_count(self, decomposed: re.Match[str]) -> str:
        """Marks that are joined to their letters again outlast the dropping of the rest."""
        word = unicodedata.normalize("NFC", decomposed[0])
        return word if word in self.marked_words else decomposed[0]

    def respell(self, decomposed: str) -> str:
        """Write out in plain letters what would be lost with the accents."""
        return decomposed

    def without_marks(self, word: str) -> str:
        """The word as typed by someone who leaves off the marks that may be left off."""
        return self.as_left_unmarked(word)

    def as_left_unmarked(self, word: str) -> str:
        """Without the marks that the dictionary kept, but with any that `respell` wrote out."""
        if word.isascii() or self.grammar.marks_count is not MarksCount.BY_DICTIONARY:
            return word
        return folding.without_optional_marks(folding.decompose(word))

    def consonants(self, word: str) -> str:
        """Roughly the consonants that one hears, after the first letter."""
        rest = word[1:].replace("ph", "f").translate(self.grammar.alike_consonants)
        return undoubled(word[0].replace("c", "k") + rest)

    def sound(self, word: str) -> str:
        """The same for two spellings that are read alike."""
        word = self.as_left_unmarked(word)
        for spelling, sound in self.grammar.sounds:
            word = spelling.sub(sound, word)
        return undoubled(word)

    def dictionary_spellings(self, word: str) -> tuple[str, ...]:
        """How a dictionary might spell the word."""
        return (word,)

    def is_deliberate_doubling(self, guess: str) -> bool:
        """Whether a guess that differs from the answer only in doubled letters is another word."""
        return self.is_real(guess)

    # Forms of a word

    def inflections(self, word: str) -> Iterable[str]:
        """The word's plurals or its singular, and its diminutives."""
        phrases, lemmas = self.phrases, set(self.lexicon.lemmas(word))
        forms = {
            plural
            for plural in self.plurals(word)
            # The dictionary may know it as another word's plural: "mães" is not that of "mão".
            if not (theirs := set(self.lexicon.lemmas(plural))) or theirs & {word, plural, *lemmas}
        }
        forms.update(with_endings(word, self.without_marks(word), self.grammar.diminutives))
        if word not in phrases.false_plurals and word not in phrases.own_meanings:
            singulars = {*without_endings(word, self.grammar.plurals), *lemmas}
            forms.update(
                one for one in singulars if self.lexicon.knows(one) and word in self.plurals(one)
            )
        return forms - phrases.false_plurals

    def plurals(self, word: str) -> Iterator[str]:
        return with_endings(word, self.without_marks(word), self.grammar.plurals)

    def forms_before_noun(self, word: str) -> frozenset[str]:
        """The further forms that the word may take when more of the answer follows it."""
        return frozenset()

    def word_class(self, word: str) -> WordClass:
        """The class of a word that `phrases.toml` does not list."""
        endings = self.grammar.adverb_endings
        if word.endswith(endings) and word not in endings:
            return WordClass.ADVERB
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
        return (stem + ending for ending in self.clue_rules.base_endings)

    def may_be_compound(self, word: str, head: str) -> bool:
        """Whether grammar allows the word to be a compound whose last part is `head`."""
        return True

    def first_half_bases(self, first: str, unlinked: Iterable[str]) -> Iterable[str]:
        """What a compound's first half may stand for, besides itself and its `unlinked` forms."""
        return ()


def _toml(language: str, name: str) -> dict[str, Any]:
    source = folder(language, "lexicon") / f"{name}.toml"
    return tomllib.loads(source.read_text(encoding="utf-8")) if source.is_file() else {}


def undoubled(word: str) -> str:
    return _REPEATS.sub("", word)


@lru_cache(maxsize=1024)
def forms_of(word: str, language: Language) -> frozenset[str]:
    """Every form of an answer's word that a guess may use, the word itself included."""
    if word[0].isdigit():
        return frozenset({word})
    return frozenset({word, *language.inflections(word), *language.phrases.spellings.get(word, ())})
