"""A host's file as a pack: all of it, or a refusal with the line and the cause."""

import re
from collections import defaultdict

from msgspec import Struct

from wordslam.clues.cards import Word
from wordslam.errors import Refusal
from wordslam.packs import bundled, cells, clues, export
from wordslam.packs.limits import LARGEST_FILE, MEGABYTE, MOST_ALIASES, MOST_ROWS, MOST_WORDS
from wordslam.packs.problems import FileWarning, PackProblem, Warnings
from wordslam.packs.reader.choosing import ColumnQuestion, words_in
from wordslam.packs.reader.raw_words import RawWord
from wordslam.packs.reader.sources import source_of
from wordslam.steps import at_once
from wordslam.words.folding import fold, spelling_key
from wordslam.words.lists import LONGEST_WORD

_ACCENTED = re.compile(r"[^\W0-9_a-z]")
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
    check_size(len(data))
    warnings: Warnings = defaultdict(list)
    found = words_in(source_of(data, warnings), column, warnings)
    if isinstance(found, ColumnQuestion):
        return found
    raw_words: dict[str, RawWord] = {}
    for count, raw in enumerate(map(_checked, found), start=1):
        if (first := raw_words.setdefault(spelling_key(raw.text), raw)) is not raw:
            is_same = _ACCENTED.findall(first.text.lower()) == _ACCENTED.findall(raw.text.lower())
            warnings[FileWarning.REPEAT if is_same else FileWarning.ACCENTS].append(raw.line)
        if len(raw_words) > MOST_WORDS or count > MOST_ROWS:
            raise Refusal(PackProblem.TOO_MANY_WORDS, most=MOST_WORDS)
    if not raw_words:
        raise Refusal(PackProblem.NO_WORDS)

    language = language or clues.language_of([raw.clue for raw in raw_words.values()], usual)
    cards = set(map(spelling_key, bundled.classic_deck(language).words))
    words = []
    for key, raw in raw_words.items():
        clue = raw.clue and clues.spelled_out(raw.clue, language)
        if raw.clue and not clue:
            warnings[FileWarning.BAD_CLUE].append(raw.line)
        if key in cards:
            warnings[FileWarning.IS_A_CARD].append(raw.line)
        words.append(Word(raw.text, raw.level, tuple(raw.aliases), clue))
    # A workbook can hold more than its export could bring back.
    at_once(export.check_fits(words))
    return Reading(
        tuple(words), language, {note: warnings[note] for note in FileWarning if note in warnings}
    )


def _checked(raw: RawWord) -> RawWord:
    line, text = raw.line, cells.clean(raw.text)
    aliases = [alias for alias in dict.fromkeys(map(cells.clean, raw.aliases)) if alias]
    if len(aliases) > MOST_ALIASES:
        raise Refusal(PackProblem.TOO_MANY_ALIASES, line=line, most=MOST_ALIASES)
    for answer in (text, *aliases):
        if len(answer) > LONGEST_WORD:
            raise Refusal(PackProblem.OVERLONG, line=line, length=len(answer), most=LONGEST_WORD)
        if "\ufffd" in answer:
            raise Refusal(PackProblem.LOST_LETTERS, line=line)
        if _FORMULA_ERROR.fullmatch(answer):
            raise Refusal(PackProblem.FORMULA_ERROR, line=line)
    if not fold(text):
        raise Refusal(PackProblem.NO_LETTERS, line=line)
    return raw._replace(text=text, aliases=aliases)
