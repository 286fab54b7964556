"""A writer's private panel, and the form for their words."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle, SelectOption, TextStyle, ui

from wordslam.games.split.settings import CONDITIONS_WRITTEN, Length
from wordslam.games.split.views import WriterView
from wordslam.games.split.word_lists import Flaw
from wordslam.screens.controls import Controls
from wordslam.screens.layout import form, screen
from wordslam.screens.split import controls, phrases
from wordslam.screens.split.controls import SplitVerb
from wordslam.screens.text import lines, plain, say
from wordslam.words.lists import LONGEST_WORD, Entry

_NAMED = 12
_SHOWN = 24


def panel(game: int, view: WriterView) -> ui.LayoutView:
    make, length = Controls(game), view.length
    count = len(view.words) + view.filled
    done = count >= length.words
    colours = [
        SelectOption(label=say(f"colour.{colour}"), emoji=phrases.symbols([colour]), value=colour)
        for colour in view.colours
    ]
    room = len(view.dots) < CONDITIONS_WRITTEN * length.dots
    buttons = [
        make.button(SplitVerb.WRITE, ButtonStyle.secondary if done else ButtonStyle.primary),
        make.button(SplitVerb.FILL, disabled=done),
    ]
    if view.words:
        buttons.append(make.button(SplitVerb.REWRITE))
    # Conditions come first, since the cards are dealt as soon as the last words are in.
    return screen(
        say("split_writer.colour", colour=phrases.colour_name(view.colour)),
        lines(say("split_writer.conditions", dots=length.dots), _conditions(view)),
        make.menu(controls.DOT, say("split_writer.add_dot"), colours) if room else None,
        ui.ActionRow(make.button(controls.ERASE_DOT)) if view.dots else None,
        lines(
            say("split_writer.words", count=count, needed=length.words),
            ", ".join(plain(word, _SHOWN) for word in view.words),
            view.filled and say("split_writer.filled", count=view.filled),
            say("split_writer.done" if done else "split_writer.how"),
        ),
        ui.ActionRow(*buttons),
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
        reports.append(f"- {why}: {', '.join(named)}")
    return lines(say("split_writer.unused"), *reports)


def _conditions(view: WriterView) -> str:
    size = view.length.dots
    written = (view.dots[start : start + size] for start in range(0, len(view.dots), size))
    return " · ".join(phrases.symbols(dots) + "❔" * (size - len(dots)) for dots in written)
