"""A list of words as people type or paste one, without its separators and decoration."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

LONGEST_WORD = 60
# Unicode's, in the scripts that have their own.
_COMMAS = ",،、，､﹐﹑՝߸፣᠂᠈꓾꘍꛵"
_SEMICOLONS = ";\u037e؛；﹔፤꛶"
SEPARATORS = f"{_COMMAS}{_SEMICOLONS}\t"

# Soft hyphens, zero-width spaces, byte order marks and writing directions. Joiners are spelling.
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
# Composing a run of accents takes quadratic time, and so long a text is no word anyway.
_LONGEST_COMPOSED = 1000

_BULLET = r"[-*+>–—·]\s|[•◦▪▫■□●○‣⁃∙►▶→➤☐☑☒✓✔✅\uf0a7\uf0b7]\ufe0f?|\[[ xX✓]?\]"
# Numbers in circles or brackets, and Chinese numerals before a comma, can be nothing else.
_NUMERAL = r"[①-⒛⓫-⓾❶-➓㈠-㈩㉑-㉟㊀-㊉㊱-㊿]|[一二三四五六七八九十]{1,3}、"
_BULLETS = re.compile(rf"^(?:(?:{_BULLET}|{_NUMERAL})\s*)+|^[-*_=–—]+$")
_TIGHT_BULLET = re.compile(r"^[-*+–—](?=\w)")
_NUMBER = re.compile(r"[#(（\[]?(\d{1,5})(?:(\.?[)）\]、]|[.．:：](?!\d)| ?[-–—](?= |$))|[. ]) ?")
_LETTER = re.compile(r"^\(?[a-zA-Z](?:\)|\.(?= )) ?")
_NUMBER_IN_LINE = re.compile(r"(?<!\S)(\d{1,5})(?:[.)] |[、．）])")
# Word processors put a tab after an item's number.
_NUMBER_COLUMN = re.compile(r"^ *(\d{1,5})[.):]?\t(?!.*\t)", re.MULTILINE)

_QUOTES = list(zip("\"'“„„‘‚«»`", "\"'”“”’‘»«`", strict=True))
_QUOTED = "|".join(rf"{start}.{{1,80}}?{end}" for start, end in _QUOTES)
_WRAPPED = re.compile(
    "|".join(rf"{start}((?:[^{end}]|(?<=\w){end}(?=\w))*){end}" for start, end in _QUOTES)
    + r"|\*\*([^*]+)\*\*"
)
_ARRAY = re.compile(r"""(\s*)\[(\s*["'].*)\]\s*""", re.DOTALL)
# Quoted text, an item's number, 1,000 miles, 1,5 Liter and Monsters, Inc. are passed over.
_SEPARATOR = re.compile(
    rf"(?<![^\s{SEPARATORS}])(?:{_QUOTED})(?= *(?:[{SEPARATORS}]|$))"
    r"|(?<!\S)[\d一二三四五六七八九十]{1,5}、(?![^\s、]*、)"
    r"|(?<!\d)\d{1,3}(?:(?:,\d{3})+(?!\d)|,\d\d?(?= \w))"
    r"|, (?:Inc|Jr|Sr|Ltd)\b"
    rf"|([{SEPARATORS}])"
)
# Eat, Pray, Love is a title among single words. With more commas than that, a line is a list.
_COMMAS_IN_A_TITLE = 2


class Entry(NamedTuple):
    line: int
    text: str


def entries(text: str, *, jotted: bool = False) -> list[Entry]:
    """Every word with its line, counted from 1. Callers judge length and repeats.

    A file keeps to one style, so what goes against it is part of a word: 3. Advent. A list that is
    `jotted` down need not, so there every comma separates and every number with a mark goes.
    """
    if array := _ARRAY.fullmatch(text):
        text = array[1] + array[2]
    numbered = enumerate(_NUMBER_COLUMN.sub(r"\1. ", _INVISIBLE.sub("", text)).splitlines(), 1)
    lines = [Entry(number, line.strip().strip(SEPARATORS)) for number, line in numbered]
    apart = _separated(_filled(lines), at_every_comma=jotted)
    items = undecorated([part for item in apart for part in _cut_at_numbers(item)])
    return _filled([_unmarked(item) for item in items]) if jotted else items


def undecorated(items: Sequence[Entry]) -> list[Entry]:
    """Items that are already apart, without their bullets, numbers and quotes."""
    items = _filled([Entry(line, _BULLETS.sub("", tidy(text))) for line, text in items])
    for marker in (_TIGHT_BULLET, _LETTER):
        if _most([marker.match(item.text) for item in items]):
            items = [Entry(line, marker.sub("", text)) for line, text in items]
    if _is_numbered(items):
        items = _unnumbered(items)
    return _filled([Entry(line, _unquoted(_BULLETS.sub("", text))) for line, text in items])


def tidy(text: str) -> str:
    """In NFC, with single spaces and nothing invisible."""
    text = " ".join(_CONTROL.sub(" ", _INVISIBLE.sub("", text)).split())
    return unicodedata.normalize("NFC", text) if len(text) <= _LONGEST_COMPOSED else text


def _separated(lines: list[Entry], *, at_every_comma: bool) -> list[Entry]:
    """Tabs and semicolons always separate, and commas where they are the list's habit."""
    marks = [[m for m in _SEPARATOR.finditer(line.text) if m[1]] for line in lines]
    commas = [sum(mark[1] in _COMMAS for mark in line) for line in marks]
    semicolons = sum(mark[1] in _SEMICOLONS for line in marks for mark in line)
    usual = 2 * sum(map(bool, commas)) >= len(lines) and sum(commas) >= semicolons
    pieces = []
    for (line, text), found, count in zip(lines, marks, commas, strict=True):
        at_commas = at_every_comma or usual or (count == len(found) and count > _COMMAS_IN_A_TITLE)
        cuts = [mark.start() for mark in found if at_commas or mark[1] not in _COMMAS]
        pieces += [Entry(line, text[a + 1 : b]) for a, b in pairwise([-1, *cuts, len(text)])]
    return pieces


def _cut_at_numbers(item: Entry) -> list[Entry]:
    """Numbers that count up along a line separate too: 1. cat 2. dog 3. fish."""
    found = list(_NUMBER_IN_LINE.finditer(item.text))
    counting = all(int(b[1]) == int(a[1]) + 1 for a, b in pairwise(found))
    if len(found) < 2 or item.text[: found[0].start()].strip() or not counting:
        return [item]
    cuts = [*(number.start() for number in found), len(item.text)]
    return [Entry(item.line, item.text[start:end]) for start, end in pairwise(cuts)]


def _unmarked(item: Entry) -> Entry:
    number = _NUMBER.match(item.text)
    text = item.text[number.end() :] if number and number[2] else item.text
    return Entry(item.line, _unquoted(_TIGHT_BULLET.sub("", text)))


def _is_numbered(items: Sequence[Entry]) -> bool:
    """Most items have a number with a mark after it, or numbers that count up."""
    numbers = [_NUMBER.match(item.text) for item in items]
    counting = [a and b and int(b[1]) == int(a[1]) + 1 for a, b in pairwise(numbers)]
    return _most([number and number[2] for number in numbers]) or _most(counting)


def _unnumbered(items: Sequence[Entry]) -> list[Entry]:
    """A number without a mark goes only if it is the next one: 7 Up may have been added."""
    bare, last = [], 0
    for line, text in items:
        if (number := _NUMBER.match(text)) and (number[2] or int(number[1]) in (1, last + 1)):
            text, last = text[number.end() :], int(number[1])
        bare.append(Entry(line, text))
    return bare


def _unquoted(text: str) -> str:
    wrapped = _WRAPPED.fullmatch(text)
    return wrapped[wrapped.lastindex or 0].strip() if wrapped else text


def _most(found: Sequence[object]) -> bool:
    return sum(map(bool, found)) > max(1, len(found) / 2)


def _filled(items: Sequence[Entry]) -> list[Entry]:
    return [item for item in items if item.text]
