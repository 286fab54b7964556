"""The German grammar that `grammar.toml` cannot state. "Käse" is held as "kaese"."""

import re
from collections.abc import Iterable, Iterator

from wordslam.words.folding import spell_out_umlauts
from wordslam.words.languages.language import SHORTEST_STEM, Language
from wordslam.words.languages.phrases import WordClass

# The e of "Feuer", "Bauer" and "Quelle" marks no umlaut.
_SPELT_OUT_UMLAUT = re.compile(r"ae|oe|(?<![aeq])ue")
_UMLAUTS = {"ae": "ä", "oe": "ö", "ue": "ü"}
_ADJECTIVE_ENDINGS = ("em", "en", "er", "es", "e")
# Three-letter first halves that have lost an e: Erdbeere, Endspiel.
_CLIPPED_HALVES = ("erd", "end")


class German(Language):
    uses_simplemma = True
    shortest_rare_half = 5

    def respell(self, decomposed: str) -> str:
        return spell_out_umlauts(decomposed)

    def without_marks(self, word: str) -> str:
        return _SPELT_OUT_UMLAUT.sub(lambda pair: pair[0][0], word)

    def dictionary_spellings(self, word: str) -> tuple[str, ...]:
        """The word "fuesse" could be "füsse" or "füße"."""
        dotted = _SPELT_OUT_UMLAUT.sub(lambda pair: _UMLAUTS[pair[0]], word)
        return tuple(dict.fromkeys((dotted, dotted.replace("ss", "ß"), word)))

    def is_deliberate_doubling(self, guess: str) -> bool:
        # simplemma's German lists popular misspellings, such as "Terasse", as words.
        return self.lexicon.is_common(guess) if len(guess) >= 6 else self.is_real(guess)

    def inflections(self, word: str) -> set[str]:
        """A compound inflects as its last part does, so the table lists only the exceptions."""
        for cut in range(max(len(word) - SHORTEST_STEM, 0) + 1):
            if (heads := self.lexicon.listed_forms(word[cut:])) is not None:
                return {word[:cut] + head for head in heads}
        return set()

    def forms_before_noun(self, word: str) -> frozenset[str]:
        """An adjective with each of its endings: "Rotes Kreuz" is also "das Rote Kreuz"."""
        for ending in _ADJECTIVE_ENDINGS:
            stem = word.removesuffix(ending)
            if stem != word and len(stem) >= SHORTEST_STEM:
                return frozenset(stem + other for other in _ADJECTIVE_ENDINGS)
        return frozenset()

    def word_class(self, word: str) -> WordClass:
        """An adjective before a noun has an ending, so one without is used as an adverb."""
        is_uninflected = self._is_verb_or_adjective(word) and not word.endswith(("en", "rn", "ln"))
        if is_uninflected and not self.lexicon.listed_forms(word):
            return WordClass.ADVERB
        return WordClass.CONTENT

    def headword(self, word: str) -> str | None:
        """The noun "Eis" is its own headword, although "eis" is also a form of "eisen"."""
        lemmas = ["".join(self.words(lemma)) for lemma in self.lexicon.lemmas(word)]
        if word in lemmas or (f"{word}n" in lemmas and self._is_noun(word)):
            return word
        return lemmas[0] if lemmas else None

    def bases(self, stem: str, suffix: str) -> Iterator[str]:
        word = stem + suffix
        if suffix == "chen" and self._is_no_noun(word):  # "sprechen" is no little Spree
            return
        for plain in dict.fromkeys((stem, self.without_marks(stem))):
            yield from (base for base in (f"{plain}e", plain, f"{plain}en") if base != word)

    def may_be_compound(self, word: str, head: str) -> bool:
        if word.endswith("ende") and self._is_no_noun(word[:-2]):
            return False  # a participle: "spannende" has no Ende
        # A compound is of its head's kind, so "romantisch" has no Tisch in it.
        return not self._is_verb_or_adjective(word) or self._is_verb_or_adjective(head)

    def first_half_bases(self, first: str, unlinked: Iterable[str]) -> Iterator[str]:
        """Schul- stands for Schule, Wasch- for waschen, and Bücher- for Buch."""
        # Three letters would find too much: the Ente in "Entwurf".
        if len(first) > SHORTEST_STEM or first in _CLIPPED_HALVES:
            yield from (f"{first}e", f"{first}en", f"{first}n", *map(self.without_marks, unlinked))

    def _is_noun(self, word: str) -> bool:
        """The dictionary has some nouns only as forms of a verb: "Donner" of "donnern"."""
        if (forms := self.lexicon.listed_forms(word)) is None:
            return word.endswith(("er", "el"))
        return all(len(form) >= len(word) for form in forms)

    def _is_no_noun(self, word: str) -> bool:
        """Whether this is a form of a word that the dictionary writes without a capital."""
        return (self.lexicon.lemma(word) or "").islower()

    def _is_verb_or_adjective(self, word: str) -> bool:
        """Whether it is one in its dictionary form."""
        lemma = self.lexicon.lemma(word) or ""
        return lemma.islower() and self.words(lemma) == (word,)


LANGUAGE = German("de")
