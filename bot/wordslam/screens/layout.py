"""The frame and the phrases that every screen shares."""

import hashlib
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import TypeVar

from discord import AllowedMentions, Colour, File, MediaGalleryItem, ui
from msgspec import Struct, json

from wordslam import private_api
from wordslam.games.venue import Team
from wordslam.screens.text import lines, say

T = TypeVar("T")

MENU_SIZE = 25
LONGEST_MESSAGE = 2000
"""In characters, of ordinary text."""
NO_PINGS = AllowedMentions.none()
"""Passed with every message, since somebody else's bot may ping by default."""
COLOURS = {Team.BLUE: 0x3B88F5, Team.ORANGE: 0xF4900C, None: 0x9B6BDF}


class Picture(Struct, frozen=True):
    png: bytes
    alt: str


def screen(*parts: str | ui.Item[ui.LayoutView] | None, team: Team | None = None) -> ui.LayoutView:
    items: list[ui.Item[ui.LayoutView]] = []
    for part in filter(None, parts):
        if isinstance(part, str) and items and isinstance(items[-1], ui.TextDisplay):
            items.append(ui.Separator(visible=False))
        items.append(ui.TextDisplay(part) if isinstance(part, str) else part)
    return _framed(items, COLOURS[team])


def extended(view: ui.LayoutView, *items: ui.Item[ui.LayoutView]) -> ui.LayoutView:
    """A copy of a `screen`, with these added at the end of its frame."""
    frame = _frame(view)
    return _framed([*frame.children, *items], frame.accent_colour)


def with_first_row(view: ui.LayoutView, row: ui.ActionRow[ui.LayoutView]) -> ui.LayoutView:
    """A copy of a `screen`, with this row above its other buttons."""
    frame = _frame(view)
    items = frame.children
    rows = (number for number, item in enumerate(items) if isinstance(item, ui.ActionRow))
    items.insert(next(rows, len(items)), row)
    return _framed(items, frame.accent_colour)


def illustrate(view: ui.LayoutView, picture: Picture) -> File:
    """Show a picture above a screen's last buttons, and give the file that must be sent with it."""
    file = File(io.BytesIO(picture.png), "picture.png", description=picture.alt)
    frame = _frame(view)
    rows = [*takewhile(lambda item: isinstance(item, ui.ActionRow), reversed(frame.children))]
    for row in rows:
        frame.remove_item(row)
    for item in (ui.MediaGallery(MediaGalleryItem(file.uri, description=picture.alt)), *rows[::-1]):
        frame.add_item(item)
    return file


def _framed(items: list[ui.Item[ui.LayoutView]], colour: Colour | int | None) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*items, accent_colour=colour))
    # Presses are routed by custom id. A stopped view is not stored by discord.py, so none leaks.
    view.stop()
    return view


def _frame(view: ui.LayoutView) -> ui.Container[ui.LayoutView]:
    frame = view.children[0]
    assert isinstance(frame, ui.Container)
    return frame


def form(title: str, custom_id: str, *fields: ui.Label[ui.Modal]) -> ui.Modal:
    """Phones cache a form's contents by its id, so give each a detail of its own."""
    modal = ui.Modal(title=title, custom_id=custom_id)
    for field in fields:
        modal.add_item(field)
    modal.stop()
    return modal


def digest(view: ui.LayoutView) -> str:
    return hashlib.sha256(json.encode(private_api.payloads(view.children))).hexdigest()[:16]


def in_menus(items: Sequence[T]) -> list[Sequence[T]]:
    """Split evenly over as few menus as Discord allows."""
    count = -(-len(items) // MENU_SIZE)
    return [items[len(items) * i // count : len(items) * (i + 1) // count] for i in range(count)]


def in_messages(report: Iterable[str]) -> Iterator[str]:
    """A line each, in as many messages as that takes."""
    text = ""
    for line in report:
        if len(lines(text, line)) > LONGEST_MESSAGE:
            yield text
            text = ""
        text = lines(text, line)
    yield text


def team_name(team: Team) -> str:
    return say(f"team.{team}")


def dot(team: Team) -> str:
    return say(f"dot.{team}")
