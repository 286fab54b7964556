"""The table: whose turn it is and their cards' colours, and then the clues and the clock.

A table that pings is sent as ordinary text, so it has only text and buttons, and starts with whose
turn it is: that is all that a notification shows.
"""

from discord import ui

from wordslam.games.split.settings import OWN_GUESSES, PICK_SECONDS
from wordslam.games.split.views import PublicView, Speaker, Stage
from wordslam.screens.clock import time_left
from wordslam.screens.common import call_buttons
from wordslam.screens.layout import screen
from wordslam.screens.split import phrases
from wordslam.screens.text import counted, lines, listed, names, plain, say

_LONGEST_CLUE = 70


def table(game: int, view: PublicView, *, reads_chat: bool, clues: bool = True) -> ui.LayoutView:
    if view.stage is Stage.BRIEFING:
        play = describers(view)
    elif view.picker or view.awarder:
        play = ""
    else:
        play = _round(view, reads_chat=reads_chat, clues=clues)
    return screen(
        lines(_call(view), play, f"-# {phrases.progress(view)}"),
        call_buttons(game, skip_turn=view.turn if _may_skip(view) and not view.pause else None),
    )


def called(view: PublicView) -> tuple[int, ...]:
    """Whose turn the table announces."""
    if chooser := view.picker or view.awarder:
        return (chooser.id,)
    if view.resumed:
        return tuple(speaker.person.id for speaker in view.describers if not speaker.fouled)
    return tuple(speaker.person.id for speaker in view.describers if not speaker.ready)


def describers(view: PublicView, *, clues: bool = False) -> str:
    return lines(*(_describer(view, speaker, clues=clues) for speaker in view.describers))


def otherwise(view: PublicView) -> str | None:
    """What happens if the picker picks nobody."""
    if view.pause or not view.next_in_line:
        return None
    return say("split_table.otherwise", name=plain(view.next_in_line.name), seconds=PICK_SECONDS)


def count(view: PublicView) -> str | None:
    """The count of three as far as it has got, and then "Go!"."""
    numbers = " ".join(f"{number}…" for number in range(1, view.count + 1))
    return None if view.pause else f"## {numbers or say('split_table.go')}"


def _call(view: PublicView) -> str | None:
    users = called(view)
    who = listed(f"<@{user}>" for user in users)
    if view.picker:
        return lines(say("split_table.pick", who=who), otherwise(view))
    if view.awarder:
        return say("split_table.award", who=who)
    if view.stage is not Stage.BRIEFING:
        return say("split_table.resumed", who=who) if view.resumed else None
    if not view.reminded:
        return counted("split_table.call", len(users), who=who)
    return say("split_table.last_call" if _is_waited_for(view) else "split_table.reminder", who=who)


def _round(view: PublicView, *, reads_chat: bool, clues: bool) -> str:
    reciters = names(person.name for person in view.reciters)
    return lines(
        count(view),
        describers(view, clues=clues),
        clues and reciters and say("split_table.reciting", names=reciters, most=OWN_GUESSES),
        time_left(view.time_left),
        say("split_table.how_command") if not reads_chat else None,
        say("split_table.how_chat") if reads_chat and view.round == 1 else None,
    )


def _describer(view: PublicView, speaker: Speaker, *, clues: bool) -> str | None:
    if speaker.colour is None:
        return None
    if view.stage is Stage.BRIEFING:
        state = "kept" if speaker.kept else "ready" if speaker.ready else None
    else:
        state = "fouled" if speaker.fouled else "passing" if speaker.passing else None
    name, colour = plain(speaker.person.name), phrases.symbols([speaker.colour])
    line = say("split_table.describes", name=name, colour=colour)
    shown = speaker.clues if clues and not speaker.fouled else ()
    return lines(
        f"{line} · {say(f'split_table.{state}')}" if state else line,
        *(f"\N{EM SPACE}{plain(clue, _LONGEST_CLUE)}" for clue in shown),
    )


def _may_skip(view: PublicView) -> bool:
    return view.skippable or (view.reminded and not _is_waited_for(view))


def _is_waited_for(view: PublicView) -> bool:
    return any(speaker.waiting for speaker in view.describers)
