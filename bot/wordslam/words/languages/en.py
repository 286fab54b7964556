"""English grammar."""

import re
from collections.abc import Iterable, Iterator

from wordslam.words.languages.language import Language
from wordslam.words.languages.numerals import NumberSplitter, NumberWord, number_table

# British and American endings that new words take too, so that no table can list them all.
_REGIONAL_ENDINGS = (
    (re.compile(r"(?<=....)is(?=(?:e|er|ation)s?$|ed$|ing$)"), "iz"),
    (re.compile(r"(?<=....)iz(?=(?:e|er|ation)s?$|ed$|ing$)"), "is"),
    (re.compile(r"(?<=...)ell(?=ers?$|ed$|ing$)"), "el"),
    (re.compile(r"(?<=...)el(?=ers?$|ed$|ing$)"), "ell"),
)
_SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_DOUBLED_CONSONANT = re.compile(r"(?<![aeio])[aeiou]([^aeiou])\1$")

_CARDINALS = number_table(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen",
    "twenty thirty forty fifty sixty seventy eighty ninety",
    "hundred thousand million",
)
_ORDINALS = number_table(
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
    "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth",
    "twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth",
    "hundredth thousandth millionth",
)
_NUMBERS = _CARDINALS | _ORDINALS
_SPLITTER = NumberSplitter(_NUMBERS)


class English(Language):
    code = "en"

    def inflections(self, word: str) -> set[str]:
        stems = {word, *(pattern.sub(other, word) for pattern, other in _REGIONAL_ENDINGS)}
        if word not in self.phrases.false_plurals and word not in self.phrases.own_meanings:
            singulars = (word[:-1], self.lexicon.lemma(word) or "")
            stems.update(one for one in singulars if len(one) > 2 and word in regular_plurals(one))
        forms = set(stems)
        for stem in stems:
            forms.update(self.lexicon.listed_forms(stem) or (), regular_plurals(stem))
        return forms - self.phrases.false_plurals

    def read_number(self, word: str) -> NumberWord | None:
        if not (parts := _SPLITTER.split(word)):
            return None
        return NumberWord([_NUMBERS[part] for part in parts], is_ordinal=parts[-1] in _ORDINALS)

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


def regular_plurals(word: str) -> tuple[str, ...]:
    if len(word) < 2:
        return ()
    if word.endswith(("s", "x", "z", "sh")):
        return (f"{word}es",)
    if word.endswith(("ch", "o")):
        return (f"{word}es", f"{word}s")
    if word.endswith("y") and word[-2] not in "aeiou":
        return (f"{word[:-1]}ies", f"{word}s")
    return (f"{word}s",)


LANGUAGE = English()
