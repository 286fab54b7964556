"""What a host is told about packs: counts and line numbers, and no word but a column's example."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from discord import ButtonStyle, SelectOption, ui

from wordslam.clues.cards import Level, Pack
from wordslam.languages import language_name
from wordslam.packs.library import Added
from wordslam.packs.limits import MOST_PACKS
from wordslam.packs.problems import FileWarning
from wordslam.packs.reader.question import EVERY_CELL, Choice, ColumnQuestion
from wordslam.packs.reader.reading import Reading
from wordslam.screens.controls import Controls
from wordslam.screens.languages import spoken
from wordslam.screens.layout import MENU_SIZE, screen
from wordslam.screens.text import counted, isolated, lines, listed, number, plain, say, word
from wordslam.store.packs import PackSummary

_MOST_LETTERS = 20


class Answer(StrEnum):
    """The controls of an import that waits."""

    COLUMN = "column"
    ADD = "add_to_pack"
    REPLACE = "replace_pack"


class NameTaken(NamedTuple):
    """How many words the pack of that name has, and how many the file."""

    before: int
    in_file: int


Question: TypeAlias = ColumnQuestion | NameTaken


def imported(name: str, reading: Reading, replaced: PackSummary | None) -> str:
    words = reading.words
    levels = Counter(w.level for w in words)
    aliases, clues = sum(bool(w.aliases) for w in words), sum(bool(w.clue) for w in words)
    return lines(
        say(
            "packs.replaced" if replaced else "packs.imported",
            pack=isolated(name),
            before=replaced and _words(replaced.size),
            words=_words(len(words)),
            language=language_name(reading.language, spoken=spoken()),
        ),
        " · ".join(f"{say(f'level.{n}')}: {number(levels[n])}" for n in Level if levels[n]),
        (aliases or clues) and say("packs.extras", aliases=number(aliases), clues=number(clues)),
        say("packs.play", pack=name),
        *(f"- {remark}" for remark in remarks(reading.warnings)),
    )


def added(name: str, reading: Reading, outcome: Added) -> str:
    known = len(reading.words) - outcome.new
    return lines(
        say("packs.added", pack=name, new=_words(outcome.new), words=_words(outcome.size)),
        known and say("packs.already_in", words=_words(known)),
        *(f"- {remark}" for remark in remarks(reading.warnings)),
    )


def ask(name: str, question: Question, import_id: int, problem: str | None = None) -> ui.LayoutView:
    """`problem` says why the last answer could not be carried out."""
    if isinstance(question, ColumnQuestion):
        return _column_picker(name, question, import_id, problem)
    before, in_file = map(_words, question)
    return screen(
        say("packs.name_taken", pack=name, before=before, words=in_file),
        problem and f"⚠️ {problem}",
        ui.ActionRow(
            Controls().button(Answer.ADD, ButtonStyle.primary, detail=import_id),
            Controls().button(Answer.REPLACE, ButtonStyle.danger, detail=import_id),
        ),
    )


def _column_picker(
    name: str, question: ColumnQuestion, import_id: int, problem: str | None
) -> ui.LayoutView:
    shown = question.choices[: MENU_SIZE - 1]
    options = [
        SelectOption(label=_column(c), value=str(c.column), description=_example(c)) for c in shown
    ]
    every_cell = SelectOption(
        label=say("packs.every_cell"), value=str(EVERY_CELL), description=say("packs.all_words")
    )
    return screen(
        lines(say("packs.which_column", pack=name), *(f"- {described(c)}" for c in shown)),
        problem and say("packs.pick_again", problem=problem),
        Controls().menu(Answer.COLUMN, say("packs.pick_column"), [*options, every_cell], import_id),
    )


def described(choice: Choice) -> str:
    return f"{_column(choice)}: {_example(choice)}"


def exported(name: str, pack: Pack) -> str:
    language = language_name(pack.deck.language, spoken=spoken())
    return say(
        "packs.exported", pack=isolated(name), words=_words(len(pack.words)), language=language
    )


def listing(own: Sequence[PackSummary], bundled: Sequence[PackSummary]) -> str:
    """Too long for a plain message when the library is full, but not for a screen."""
    return lines(
        say("packs.own", count=len(own), most=MOST_PACKS),
        *(map(_entry, own) if own else [say("packs.none")]),
        say("packs.bundled"),
        *map(_entry, bundled),
    )


def blocked(text: str, *, in_a_pack: bool) -> str:
    return lines(
        say("blocking.blocked", word=word(text)), not in_a_pack and say("blocking.unknown")
    )


def unblocked(text: str) -> str:
    return say("blocking.unblocked", word=word(text))


def blocked_words(words: Sequence[str]) -> str:
    if not words:
        return say("blocking.none")
    return lines(say("blocking.heading", count=len(words)), " · ".join(map(word, words)))


def remarks(warnings: Mapping[FileWarning, Sequence[int | str]], most: int = 5) -> Iterator[str]:
    """A sentence for each kind of note, which names at most so many places."""
    for note, places in warnings.items():
        distinct = list(dict.fromkeys(map(str, places)))
        if note is FileWarning.UNUSED_COLUMN:
            distinct = [plain(name, 16) for name in distinct]
        shown = max(most, _MOST_LETTERS) if note is FileWarning.NOT_UNICODE else most
        where = listed([*distinct[:shown], "…"] if distinct[shown:] else distinct)
        at = counted("packs.lines", len(distinct), where=where)
        yield say(f"pack_note.{note}", count=len(places), where=where, lines=at)


def _column(choice: Choice) -> str:
    key = "packs.headed_column" if choice.heading else "packs.column"
    return say(key, number=choice.column, heading=plain(choice.heading))


def _example(choice: Choice) -> str:
    return say("packs.example", example=plain(choice.example.replace("|", ", "), 40))


def _entry(summary: PackSummary) -> str:
    language = language_name(summary.language, spoken=spoken())
    entry = say(
        "packs.entry", pack=isolated(summary.name), words=_words(summary.size), language=language
    )
    return say("packs.adult", entry=entry) if summary.adult else entry


def _words(count: int) -> str:
    return counted("packs.words", count)
