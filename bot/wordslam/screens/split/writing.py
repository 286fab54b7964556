"""A writer's private panel, the form for their words, and the page for their win conditions."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice

from discord import ButtonStyle, TextStyle, ui

from wordslam.games.split.conditions import in_conditions
from wordslam.games.split.settings import CONDITIONS_WRITTEN, Length
from wordslam.games.split.views import ConditionsView, WriterView
from wordslam.games.split.word_lists import Flaw
from wordslam.screens.controls import Controls
from wordslam.screens.layout import form, screen
from wordslam.screens.split import controls, phrases
from wordslam.screens.split.controls import SplitVerb
from wordslam.screens.text import counted, lines, listed, plain, say
from wordslam.words.lists import LONGEST_WORD, Entry

_NAMED = 12
_SHOWN = 24
_ASKED_ABOUT = 300


def panel(game: int, view: WriterView) -> ui.LayoutView:
    if view.spaced:
        return _how_many(game, view.spaced)
    make, needed = Controls(game), view.length.words
    count = len(view.words) + view.filled
    done = count >= needed
    buttons = [
        make.button(SplitVerb.WRITE, ButtonStyle.secondary if done else ButtonStyle.primary),
        make.button(SplitVerb.FILL, disabled=done),
    ]
    if view.words:
        buttons.append(make.button(SplitVerb.REWRITE))
    return screen(
        lines(
            say("split_writer.words", count=count, needed=needed),
            say("split_writer.colour", colour=phrases.colour_name(view.colour)),
            listed(plain(word, _SHOWN) for word in view.words),
            view.filled and say("split_writer.filled", count=view.filled),
            say("split_writer.done" if done else "split_writer.how"),
        ),
        ui.ActionRow(*buttons),
        lines(_example(view.conditions), _written(view.conditions)) if done else None,
        ui.ActionRow(make.button(controls.CONDITIONS)) if done else None,
    )


def _how_many(game: int, text: str) -> ui.LayoutView:
    make, count = Controls(game), len(text.split())
    apart = counted("split_count.words_apart", count)
    return screen(
        lines(counted("split_writer.how_many", count), plain(text, _ASKED_ABOUT)),
        ui.ActionRow(
            make.button(SplitVerb.APART, ButtonStyle.primary, label=apart),
            make.button(SplitVerb.TOGETHER),
        ),
    )


def conditions(game: int, view: ConditionsView) -> ui.LayoutView:
    make = Controls(game)
    full = len(view.dots) == CONDITIONS_WRITTEN * view.size
    colours = (
        make.button(controls.DOT, detail=colour, label=phrases.colour_name(colour), disabled=full)
        for colour in view.colours
    )
    return screen(
        lines(_example(view), say("split_writer.tap", dots=view.size), _written(view)),
        *controls.in_rows(colours),
        ui.ActionRow(
            make.button(controls.DONE, ButtonStyle.success),
            make.button(controls.ERASE_DOT, disabled=not view.erasable),
        ),
    )


def words_form(game: int, view: WriterView, nonce: int, *, afresh: bool) -> ui.Modal:
    """`afresh` opens it on the words written so far, which it then replaces."""
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="words",
        style=TextStyle.paragraph,
        placeholder=say("split_writer.example"),
        default="\n".join(view.words) if afresh else None,
        required=not afresh,
    )
    label: ui.Label[ui.Modal] = ui.Label(
        text=say("split_writer.label"),
        description=say("split_writer.label_help", needed=view.length.words),
        component=box,
    )
    verb = SplitVerb.REWRITTEN if afresh else SplitVerb.WRITTEN
    return form(say("split_writer.title"), Controls(game).id(verb, nonce), label)


def unused(flaws: Mapping[Flaw, Sequence[Entry]], length: Length) -> str:
    """Which lines were left out, and why."""
    reports = []
    for flaw, entries in flaws.items():
        named = [
            say("split_writer.line", line=line, text=plain(text, _SHOWN))
            for line, text in entries[:_NAMED]
        ]
        if rest := entries[_NAMED:]:
            named.append(say("split_writer.more", count=len(rest), line=rest[0].line))
        why = say(f"split_flaw.{flaw}", longest=LONGEST_WORD, most=length.most_words)
        reports.append(f"- {why}: {listed(named)}")
    return lines(say("split_writer.unused"), *reports)


def _example(view: ConditionsView) -> str:
    example = phrases.symbols(islice(cycle(view.colours), view.size))
    return say("split_writer.conditions", example=example)


def _written(view: ConditionsView) -> str:
    each = in_conditions(view.dots, view.size)
    written = " · ".join(phrases.symbols(dots) + "?" * (view.size - len(dots)) for dots in each)
    return written and say("split_writer.written", conditions=written)
