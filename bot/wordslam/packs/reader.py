"""A host's file as a pack: all of it, or a refusal with the line and the cause."""

import re
from collections import defaultdict
from dataclasses import dataclass

from wordslam.games.cards import Word
from wordslam.games.refusal import Refusal
from wordslam.packs import bundled, cells, clues, export, sources
from wordslam.packs.limits import LARGEST_FILE, MEGABYTE, MOST_ALIASES, MOST_WORDS
from wordslam.packs.problems import FileWarning, PackProblem, Warnings
from wordslam.packs.raw_words import RawWord
from wordslam.words.folding import fold, spelling_key
from wordslam.words.lists import LONGEST_WORD

_FORMULA_ERROR = re.compile(r"#(?:NAME\?|N/A|NV|(?:REF|VALUE|DIV/0|NUM|ERROR|BEZUG|WERT|ZAHL)!)")


@dataclass(frozen=True)
class Reading:
    words: tuple[Word, ...]
    language: str
    warnings: dict[FileWarning, list[int | str]]

    @property
    def dealt(self) -> int:
        return len(self.words) - len(self.warnings.get(FileWarning.IS_A_CARD, ()))


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal(PackProblem.FILE_TOO_LARGE, most=LARGEST_FILE // MEGABYTE)


def read(data: bytes, language: str | None = None, usual: str = "en") -> Reading:
    """With no language given, it is that of the clues or else the usual one."""
    check_size(len(data))
    warnings: Warnings = defaultdict(list)
    drafts: dict[str, RawWord] = {}
    for draft in map(_checked, sources.drafts_in(data, warnings)):
        if drafts.setdefault(spelling_key(draft.text), draft) is not draft:
            warnings[FileWarning.REPEAT].append(draft.line)
        if len(drafts) > MOST_WORDS:
            raise Refusal(PackProblem.TOO_MANY_WORDS, most=MOST_WORDS)
    if not drafts:
        raise Refusal(PackProblem.NO_WORDS)

    language = language or clues.language_of([draft.clue for draft in drafts.values()], usual)
    cards = set(map(spelling_key, bundled.classic_deck(language).words))
    words = []
    for key, draft in drafts.items():
        clue = draft.clue and clues.spelled_out(draft.clue, language)
        if draft.clue and not clue:
            warnings[FileWarning.BAD_CLUE].append(draft.line)
        if key in cards:
            warnings[FileWarning.IS_A_CARD].append(draft.line)
        words.append(Word(draft.text, draft.level, tuple(draft.aliases), clue))
    # A workbook can hold more than its export could bring back.
    if max(len(export.as_file(words, separator)) for separator in ",;") > LARGEST_FILE:
        raise Refusal(PackProblem.TOO_MUCH_TEXT, most=LARGEST_FILE // MEGABYTE)
    return Reading(
        tuple(words), language, {note: warnings[note] for note in FileWarning if note in warnings}
    )


def _checked(draft: RawWord) -> RawWord:
    line, text = draft.line, cells.clean(draft.text)
    aliases = [alias for alias in dict.fromkeys(map(cells.clean, draft.aliases)) if alias]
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
    return draft._replace(text=text, aliases=aliases)
