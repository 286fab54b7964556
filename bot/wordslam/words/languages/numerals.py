"""Writing numbers one way: "twenty two", "zweiundzwanzig" and "XXII" all become "22"."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from wordslam.words.tokens import Words

_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = {"x" * (value // 10) + _ROMAN_UNITS[value % 10]: value for value in range(1, 40)}
_DIGITS_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd)$")
_LONGEST_NUMBER_WORD = 60
_MOST_WORDS = 4  # of a number below 100: "quatre-vingt-dix-sept"


class NumberWord(NamedTuple):
    """A number written as one word: "zweihundert" has the values 2 and 100."""

    values: Sequence[int]
    is_ordinal: bool


class Numerals:
    """A language's number words, from its `numbers.tsv.gz` and any that its grammar adds."""

    def __init__(self, rows: Iterable[tuple[str, str]], more: Mapping[str, int]) -> None:
        self._words = {
            word: NumberWord(_parts(int(number.removesuffix("th"))), number.endswith("th"))
            for word, number in (*rows, *((word, str(value)) for word, value in more.items()))
        }
        self._beginnings = {word[:2] for word in self._words}

    def is_number(self, word: str) -> bool:
        return word[0].isdigit() or word in _ROMAN or self._read(word) is not None

    def with_digits(self, words: Words) -> Words:
        """The words with each number in digits, and each ordinal as digits and "th"."""
        written = list(self._write(tuple(self._joined(words))))
        # After a name, the kind of number does not matter: Henry VIII, Henry the Eighth, Henry 8.
        if len(written) > 1 and written[-1][0].isdigit():
            written[-1] = written[-1].removesuffix("th")
        return tuple(written)

    def _joined(self, words: Words) -> Iterator[str]:
        """Each listed number as one word, since "quatre vingts" is no 4 and 20."""
        start = 0
        while start < len(words):
            most = _MOST_WORDS if words[start] in self._words else 1
            ends = range(min(start + most, len(words)), start + 1, -1)
            end = next((end for end in ends if "".join(words[start:end]) in self._words), start + 1)
            yield "".join(words[start:end])
            start = end

    def _read(self, word: str) -> NumberWord | None:
        """A word may be made of listed ones, of which only the last can be an ordinal."""
        if word in self._words:
            return self._words[word]
        if len(word) > _LONGEST_NUMBER_WORD or word[:2] not in self._beginnings:
            return None
        end = next((end for end in range(len(word), 1, -1) if word[:end] in self._words), None)
        if not end or (first := self._words[word[:end]]).is_ordinal:
            return None
        rest = self._read(word[end:])
        return rest and NumberWord((*first.values, *rest.values), rest.is_ordinal)

    def _write(self, words: Words) -> Iterator[str]:
        parts: list[int] = []
        for position, word in enumerate(words):
            values, ordinal = self._read(word) or ((), False)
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


def _parts(number: int) -> tuple[int, ...]:
    return (number // 100, 100) if 100 < number < 1000 else (number,)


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
