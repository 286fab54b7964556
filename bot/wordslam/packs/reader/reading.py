"""A host's file as a pack: all of it, or a refusal with the line and the cause."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from wordslam.clues.cards import Level, Word
from wordslam.errors import Refusal
from wordslam.languages import OTHER
from wordslam.packs import bundled, cells, clues, export
from wordslam.packs.limits import LARGEST_FILE, MEGABYTE, MOST_ALIASES, MOST_ROWS, MOST_WORDS
from wordslam.packs.problems import FileWarning, PackProblem, Warnings
from wordslam.packs.reader.choosing import ColumnQuestion, words_in
from wordslam.packs.reader.sources import source_of
from wordslam.steps import at_once
from wordslam.words import lists
from wordslam.words.folding import fold
from wordslam.words.languages import word_key, word_keys
from wordslam.words.lists import LONGEST_WORD

_FORMULA_ERROR = re.compile(r"#(?:NAME\?|N/A|NV|(?:REF|VALUE|DIV/0|NUM|ERROR|BEZUG|WERT|ZAHL)!)")


class Reading(Struct, frozen=True, tag=True):
    words: tuple[Word, ...]
    language: str
    warnings: dict[FileWarning, list[int | str]]

    @property
    def dealt(self) -> int:
        return len(self.words) - len(self.warnings.get(FileWarning.IS_A_CARD, ()))


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal(PackProblem.FILE_TOO_LARGE, most=LARGEST_FILE // MEGABYTE)


def read(
    data: bytes, language: str | None = None, usual: str = "en", column: int | None = None
) -> Reading | ColumnQuestion:
    """With no language given, it is that of the clues or else the usual one.

    `column` answers the question, and with it given none is asked.
    """
    warnings: Warnings = defaultdict(list)
    found = words_in(source_of(data, warnings), column, warnings)
    if isinstance(found, ColumnQuestion):
        return found
    entries = [(line, _checked(line, word)) for line, word in islice(found, MOST_ROWS + 1)]
    if not entries:
        raise Refusal(PackProblem.NO_WORDS)

    language = language or clues.language_of([word.clue for _, word in entries], usual)
    return _without_repeats(entries, language, warnings)


def read_typed(text: str, language: str) -> Reading:
    """A list that somebody has typed. It is often one line, so its warnings name the words."""
    found = lists.entries(text, jotted=True)
    if not (words := [_checked(line, Word(typed, Level.EASY)) for line, typed in found]):
        raise Refusal(PackProblem.NOTHING_TYPED)
    return _without_repeats([(word.text, word) for word in words], language, defaultdict(list))


def _without_repeats(
    entries: Sequence[tuple[int | str, Word]], language: str, warnings: Warnings
) -> Reading:
    """Each word comes with the place by which a warning names it."""
    cards = word_keys(bundled.classic_deck(language).words, language)
    kept: dict[str, Word] = {}
    for line, word in entries:
        if first := kept.get(key := word_key(word.text, language)):
            is_same = word_key(first.text, OTHER) == word_key(word.text, OTHER)
            warnings[FileWarning.REPEAT if is_same else FileWarning.ACCENTS].append(line)
            continue
        kept[key] = replace(word, clue=word.clue and clues.spelled_out(word.clue, language))
        if word.clue and not kept[key].clue:
            warnings[FileWarning.BAD_CLUE].append(line)
        if key in cards:
            warnings[FileWarning.IS_A_CARD].append(line)
    if len(kept) > MOST_WORDS or len(entries) > MOST_ROWS:
        raise Refusal(PackProblem.TOO_MANY_WORDS, most=MOST_WORDS)
    # A workbook can hold more than its export could bring back.
    at_once(export.check_fits(words := tuple(kept.values())))
    return Reading(words, language, {w: warnings[w] for w in FileWarning if w in warnings})


def _checked(line: int, word: Word) -> Word:
    at: dict[str, str | int] = {"line": line, "typed": word.text[:LONGEST_WORD]}
    text = cells.clean(word.text)
    aliases = tuple(filter(None, dict.fromkeys(map(cells.clean, word.aliases))))
    if len(aliases) > MOST_ALIASES:
        raise Refusal(PackProblem.TOO_MANY_ALIASES, **at, most=MOST_ALIASES)
    for answer in (text, *aliases):
        if len(answer) > LONGEST_WORD:
            raise Refusal(PackProblem.OVERLONG, **at, length=len(answer), most=LONGEST_WORD)
        if "\ufffd" in answer:
            raise Refusal(PackProblem.LOST_LETTERS, **at)
        if _FORMULA_ERROR.fullmatch(answer):
            raise Refusal(PackProblem.FORMULA_ERROR, **at)
    if not fold(text):
        raise Refusal(PackProblem.NO_LETTERS, **at)
    return replace(word, text=text, aliases=aliases)
