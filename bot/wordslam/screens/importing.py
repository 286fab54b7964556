"""What a host is told of an import: counts and line numbers, and words only as examples."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from discord import ButtonStyle, SelectOption, ui
from msgspec import Struct

from wordslam.clues.cards import Level
from wordslam.languages import OTHER, PLAYABLE, own_name
from wordslam.packs.library import Added
from wordslam.packs.problems import FileWarning
from wordslam.packs.reader.choosing import EVERY_CELL, WHOLE_LINES, Choice, ColumnQuestion
from wordslam.packs.reader.reading import Reading
from wordslam.screens.controls import Controls
from wordslam.screens.layout import MENU_SIZE, screen
from wordslam.screens.packs import added_to, word_count
from wordslam.screens.text import (
    counted,
    isolated,
    language_named,
    lines,
    listed,
    number,
    plain,
    say,
    word,
)
from wordslam.store.packs import PackSummary

_MOST_LETTERS = 20
_PREVIEWED = 5


class Answer(StrEnum):
    """The controls of an import that waits."""

    COLUMN = "column"
    LANGUAGE = "pack_language"
    ADD = "add_to_pack"
    REPLACE = "replace_pack"
    CANCEL = "cancel_import"


class ImportDraft(Struct, frozen=True):
    """An import that is not yet stored. Whatever the host is asked is a menu on its one screen."""

    id: int
    name: str
    named: str | None = None
    """The language that the host has named, if any."""
    language: str | None = None
    """That in which the words would be stored."""
    doubted: str | None = None
    """The language that they were first taken for, if they are mostly not of it."""
    column: int | None = None
    columns: ColumnQuestion | None = None
    earlier: PackSummary | None = None
    """The pack that has the name."""
    preview: str | None = None
    """None while there is nothing that could be stored."""


def preview(reading: Reading) -> str:
    """With the first and the last word, where a title or a footer would show."""
    words, last = reading.words, len(reading.words) - 1
    places = dict.fromkeys(last * n // (_PREVIEWED - 1) for n in range(_PREVIEWED))
    return lines(
        say(
            "packs.preview",
            words=word_count(len(words)),
            language=language_named(reading.language),
            examples=" · ".join(word(words[n].text) for n in places),
        ),
        _notes(reading),
    )


def imported(name: str, reading: Reading, replaced: PackSummary | None) -> str:
    words = reading.words
    levels = Counter(w.level for w in words)
    aliases, clues = sum(bool(w.aliases) for w in words), sum(bool(w.clue) for w in words)
    return lines(
        say(
            "packs.replaced" if replaced else "packs.imported",
            pack=isolated(name),
            before=replaced and word_count(replaced.size),
            words=word_count(len(words)),
            language=language_named(reading.language),
        ),
        " · ".join(f"{say(f'level.{n}')}: {number(levels[n])}" for n in Level if levels[n]),
        (aliases or clues) and say("packs.extras", aliases=number(aliases), clues=number(clues)),
        say("packs.play", pack=name),
        _notes(reading),
    )


def added(name: str, reading: Reading, outcome: Added) -> str:
    return lines(added_to(name, len(reading.words), outcome), _notes(reading))


def _notes(reading: Reading) -> str:
    return lines(*(f"- {remark}" for remark in remarks(reading.warnings)))


def ask(draft: ImportDraft, problem: str | None = None) -> ui.LayoutView:
    """`problem` says why the last answer could not be carried out."""
    name, earlier = isolated(draft.name), draft.earlier
    choices = draft.columns.choices[: MENU_SIZE - 2] if draft.columns else ()
    styles = {Answer.ADD: ButtonStyle.primary, Answer.REPLACE: ButtonStyle.danger}
    buttons = [
        Controls().button(answer, styles[answer], detail=draft.id, disabled=not draft.preview)
        for answer in ([Answer.ADD, Answer.REPLACE] if earlier else [Answer.ADD])
    ]
    cancel = Controls().button(Answer.CANCEL, detail=draft.id, label=say("button.cancel"))
    return screen(
        lines(say("packs.add_this", pack=name), draft.preview)
        if draft.preview
        else lines(say("packs.which_column", pack=name), *(f"- {described(c)}" for c in choices)),
        problem and (f"⚠️ {problem}" if draft.preview else say("packs.pick_again", problem=problem)),
        _column_menu(draft, choices) if choices else None,
        *_language_question(draft),
        say("packs.name_taken", pack=name, before=word_count(earlier.size)) if earlier else None,
        ui.ActionRow(*buttons, cancel),
    )


def _language_question(draft: ImportDraft) -> Iterator[str | ui.ActionRow[ui.LayoutView]]:
    if not draft.doubted:
        return
    yield say("packs.which_language", language=language_named(draft.doubted))
    options = [SelectOption(label=own_name(code), value=code) for code in PLAYABLE]
    other, means = say("packs.other_option"), say("packs.other_means")
    options.append(SelectOption(label=other, value=OTHER, description=means))
    for option in options:
        option.default = bool(draft.preview) and option.value == draft.language
    yield Controls().menu(Answer.LANGUAGE, say("packs.pick_language"), options, draft.id)


def _column_menu(draft: ImportDraft, choices: Sequence[Choice]) -> ui.ActionRow[ui.LayoutView]:
    offered = {choice.column: (_column(choice), _example(choice)) for choice in choices}
    offered[EVERY_CELL] = say("packs.every_cell"), say("packs.all_words")
    if draft.columns and draft.columns.has_lines:
        offered[WHOLE_LINES] = say("packs.whole_lines"), say("packs.one_word_a_line")
    picked = draft.column if draft.preview else None
    options = [
        SelectOption(label=label, value=str(n), description=description, default=n == picked)
        for n, (label, description) in offered.items()
    ]
    return Controls().menu(Answer.COLUMN, say("packs.pick_column"), options, draft.id)


def described(choice: Choice) -> str:
    return f"{_column(choice)}: {_example(choice)}"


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
