"""Writing numbers one way: "twenty two", "zweiundzwanzig" and "XXII" all become "22"."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from wordslam.words.phrasebook import Language
from wordslam.words.tokens import Words


def _values(to_nineteen: str, tens: str, scales: str) -> dict[str, int]:
    values = (*range(20), *range(20, 100, 10), 100, 1000, 10**6)
    return dict(zip(f"{to_nineteen} {tens} {scales}".split(), values, strict=True))


_ENGLISH = _values(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen",
    "twenty thirty forty fifty sixty seventy eighty ninety",
    "hundred thousand million",
)
_ENGLISH_ORDINALS = _values(
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
    "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth",
    "twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth",
    "hundredth thousandth millionth",
)
_GERMAN = _values(
    "null eins zwei drei vier fuenf sechs sieben acht neun zehn elf zwoelf dreizehn vierzehn "
    "fuenfzehn sechzehn siebzehn achtzehn neunzehn",
    "zwanzig dreissig vierzig fuenfzig sechzig siebzig achtzig neunzig",
    "hundert tausend million",
) | {"ein": 1, "eine": 1, "zwo": 2, "funf": 5, "zwolf": 12, "millionen": 10**6}
_GERMAN_ORDINAL = re.compile(r"(.+?)s?te[mnrs]?")
_GERMAN_ORDINAL_STEMS = {"er": "eins", "drit": "drei", "sieb": "sieben", "sech": "sechs"}
_GERMAN_PART = re.compile("|".join(sorted([*_GERMAN, "und"], key=len, reverse=True)))
_ENGLISH_PART = re.compile("|".join(sorted([*_ENGLISH, *_ENGLISH_ORDINALS], key=len, reverse=True)))

_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = {"x" * (value // 10) + _ROMAN_UNITS[value % 10]: value for value in range(1, 40)}
_DIGITS_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd)$")
_LONGEST_NUMBER_WORD = 60


def is_number(word: str, language: Language) -> bool:
    return word[0].isdigit() or word in _ROMAN or _read(word, language) is not None


def with_digits(words: Words, language: Language) -> Words:
    """The words with each number in digits, and each ordinal as digits and "th"."""
    written = list(_write(words, language))
    # After a name, the kind of number does not matter: Henry VIII, Henry the Eighth, Henry 8.
    if len(written) > 1 and written[-1][0].isdigit():
        written[-1] = written[-1].removesuffix("th")
    return tuple(written)


def _write(words: Words, language: Language) -> Iterator[str]:
    parts: list[int] = []
    for position, word in enumerate(words):
        values, ordinal = _read(word, language) or ((), False)
        if parts and not (values and _continues(parts, values[0])):
            yield str(_total(parts))
            parts = []
        parts += values
        if ordinal:
            yield f"{_total(parts)}th"
            parts = []
        elif word in _ROMAN and (len(word) > 1 or 0 < position == len(words) - 1):
            yield str(_ROMAN[word])
        elif not values:
            yield _DIGITS_ORDINAL.sub("th", word) if word[0].isdigit() else word
    if parts:
        yield str(_total(parts))


@lru_cache(maxsize=1024)
def _read(word: str, language: Language) -> tuple[Sequence[int], bool] | None:
    """The values that a number word is made of, and whether it is an ordinal."""
    if len(word) > _LONGEST_NUMBER_WORD:
        return None
    if language == "en":
        if not (parts := _cut(word, _ENGLISH_PART)):
            return None
        values = [_ENGLISH.get(part, _ENGLISH_ORDINALS.get(part, 0)) for part in parts]
        return values, parts[-1] in _ENGLISH_ORDINALS
    parts = _cut(word, _GERMAN_PART)
    ordinal = None if parts else _GERMAN_ORDINAL.fullmatch(word)
    if ordinal:
        stem = "acht" if ordinal[1] == "ach" else ordinal[1]
        parts = _cut(_GERMAN_ORDINAL_STEMS.get(stem, stem), _GERMAN_PART)
    values = [_GERMAN[part] for part in parts if part != "und"]
    return (values, ordinal is not None) if values else None


def _cut(word: str, part: re.Pattern[str]) -> list[str]:
    """The number words that make up a whole word, or none."""
    parts: list[str] = part.findall(word) if part.match(word) else []
    return parts if "".join(parts) == word else []


def _continues(parts: Sequence[int], value: int) -> bool:
    """Whether a value adds to the number so far. "Nineteen eighty" is two numbers, 19 and 80."""
    last = parts[-1]
    if value >= 100:
        return value != last and len(parts) < 8
    return last >= 100 or (last >= 20 and 0 < value < 10)


def _total(parts: Sequence[int]) -> int:
    total = group = 0
    for value in parts:
        if value < 100:
            group += value
        elif value == 100:
            group = (group or 1) * value
        else:
            total, group = total + (group or 1) * value, 0
    return total + group
