"""Game nights: the admins' list of them, and the call to those who are interested."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from discord import ui
from discord.utils import as_chunks

from wordslam.screens.controls import Controls
from wordslam.screens.layout import screen
from wordslam.screens.slam.lobby import two_tables
from wordslam.screens.text import counted, lines, plain, say
from wordslam.store.nights import Tie

UNTIE = "untie"
MOST_TIES = 8
"""Each takes four of a message's 40 components."""

_LONGEST_TITLE = 60
# A mention has up to 23 of a message's 2,000 characters.
_PINGS_A_MESSAGE = 60
_LOST_IN_SETTINGS = 3


class Listed(NamedTuple):
    tie: Tie
    starts: int | None
    """None if the event is over."""
    is_on: bool
    starts_by_hand: bool
    may_post: bool


def listing(
    nights: Sequence[Listed], news: str | None = None, *, hears_events: bool
) -> ui.LayoutView:
    rows = (
        ui.Section[ui.LayoutView](
            _lost(night.tie) if night.tie.lost else _in_force(night),
            accessory=Controls().button(
                UNTIE,
                detail=night.tie.event_id,
                label=say("button.dismiss") if night.tie.lost else None,
            ),
        )
        for night in nights
    )
    return screen(
        lines(say("night.title"), news, not nights and say("night.none")),
        # A narrow screen may show a button below its text, where it could be taken for the next's.
        *(part for row in rows for part in (row, ui.Separator[ui.LayoutView]())),
        say("night.how") if hears_events else say("wish.no_events"),
    )


def in_settings(ties: Sequence[Tie]) -> str:
    lost = [tie for tie in ties if tie.lost]
    count = len(ties) - len(lost)
    return lines(
        say("night.heading"),
        counted("night.tied", count) if count else say("night.none_tied"),
        *map(_lost, lost[-_LOST_IN_SETTINGS:]),
    )


def invitation(title: str, interested: Sequence[int]) -> Iterator[tuple[str, list[int]]]:
    """Ordinary messages, which notifications can show, each with those whom it pings."""
    begun = say("night.begun", title=plain(title, _LONGEST_TITLE))
    hint = two_tables(len(interested))
    for some in list(as_chunks(interested, _PINGS_A_MESSAGE)) or [[]]:
        yield lines(begun, " ".join(f"<@{user}>" for user in some), hint), some
        hint = None


def _in_force(night: Listed) -> str:
    tie = night.tie
    if night.is_on:
        when = say("night.is_on")
    elif night.starts:
        when = say("night.by_hand" if night.starts_by_hand else "night.next", starts=night.starts)
    else:
        when = say("night.over")
    return lines(
        say("night.tie", title=plain(tie.title, _LONGEST_TITLE), channel=tie.channel_id),
        when,
        not night.may_post and say("server.cannot_post"),
    )


def _lost(tie: Tie) -> str:
    return say(f"night.lost_{tie.lost}", title=plain(tie.title, _LONGEST_TITLE))
