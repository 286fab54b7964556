"""Writing numbers one way: "twenty two", "zweiundzwanzig" and "XXII" all become "22"."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from wordslam.words.tokens import Words

_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = {"x" * (value // 10) + _ROMAN_UNITS[value % 10]: value for value in range(1, 40)}
_DIGITS_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd)$")
_LONGEST_NUMBER_WORD = 60


class NumberWord(NamedTuple):
    """A number written as one word: "zweihundert" has the values 2 and 100."""

    values: Sequence[int]
    is_ordinal: bool


NumberReader: TypeAlias = Callable[[str], NumberWord | None]


class NumberSplitter:
    """Cuts "twentytwo" into "twenty" and "two"."""

    def __init__(self, parts: Iterable[str]) -> None:
        self._part = re.compile("|".join(sorted(parts, key=len, reverse=True)))

    def split(self, word: str) -> list[str]:
        """The parts that make up the whole word, or none."""
        parts: list[str] = self._part.findall(word) if self._part.match(word) else []
        return parts if "".join(parts) == word else []


def number_table(to_nineteen: str, tens: str, scales: str) -> dict[str, int]:
    """The value of each word, given those for 0 to 19, 20 to 90, and 100, 1,000 and a million."""
    values = (*range(20), *range(20, 100, 10), 100, 1000, 10**6)
    return dict(zip(f"{to_nineteen} {tens} {scales}".split(), values, strict=True))


def is_number(word: str, reader: NumberReader) -> bool:
    return word[0].isdigit() or word in _ROMAN or _read(word, reader) is not None


def with_digits(words: Words, reader: NumberReader) -> Words:
    """The words with each number in digits, and each ordinal as digits and "th"."""
    written = list(_write(words, reader))
    # After a name, the kind of number does not matter: Henry VIII, Henry the Eighth, Henry 8.
    if len(written) > 1 and written[-1][0].isdigit():
        written[-1] = written[-1].removesuffix("th")
    return tuple(written)


def _write(words: Words, reader: NumberReader) -> Iterator[str]:
    parts: list[int] = []
    for position, word in enumerate(words):
        values, ordinal = _read(word, reader) or ((), False)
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
def _read(word: str, reader: NumberReader) -> NumberWord | None:
    return reader(word) if len(word) <= _LONGEST_NUMBER_WORD else None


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
