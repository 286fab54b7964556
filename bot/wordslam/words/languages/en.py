"""The English grammar that `grammar.toml` cannot state."""

import re
from collections.abc import Iterable, Iterator

from wordslam.words.languages.language import Language

# British and American endings that new words take too, so that no table can list them all.
_REGIONAL_ENDINGS = (
    (re.compile(r"(?<=....)is(?=(?:e|er|ation)s?$|ed$|ing$)"), "iz"),
    (re.compile(r"(?<=....)iz(?=(?:e|er|ation)s?$|ed$|ing$)"), "is"),
    (re.compile(r"(?<=...)ell(?=ers?$|ed$|ing$)"), "el"),
    (re.compile(r"(?<=...)el(?=ers?$|ed$|ing$)"), "ell"),
)
_SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_DOUBLED_CONSONANT = re.compile(r"(?<![aeio])[aeiou]([^aeiou])\1$")


class English(Language):
    uses_simplemma = True

    def inflections(self, word: str) -> set[str]:
        stems = {word, *(pattern.sub(other, word) for pattern, other in _REGIONAL_ENDINGS)}
        if word not in self.phrases.false_plurals and word not in self.phrases.own_meanings:
            singulars = (word[:-1], self.lexicon.lemma(word) or "")
            stems.update(one for one in singulars if len(one) > 2 and word in self.plurals(one))
        forms = set(stems)
        for stem in stems:
            forms.update(self.lexicon.listed_forms(stem) or (), self.plurals(stem))
        return forms - self.phrases.false_plurals

    def plurals(self, word: str) -> Iterator[str]:
        return super().plurals(word) if len(word) > 1 else iter(())  # "as" is no plural of A

    def base_of_inflected(self, headword: str, unsuffixed: Iterable[str]) -> str:
        # The dictionary takes "singing" for a form of singe.
        return next(iter(unsuffixed), headword)

    def bases(self, stem: str, suffix: str) -> Iterator[str]:
        if stem.endswith("i"):
            yield from (f"{stem[:-1]}y", stem)
        elif suffix[0] not in "aeiouy":
            yield stem
        elif _SHORT_SYLLABLE.fullmatch(stem):  # "caring" is from care: car would double its r
            yield f"{stem}e"
        else:
            yield from (stem, stem[:-1] if _DOUBLED_CONSONANT.search(stem) else f"{stem}e")
            if suffix in ("ist", "ian"):  # pianist, librarian
                yield from (f"{stem}o", f"{stem}y")


LANGUAGE = English("en")
