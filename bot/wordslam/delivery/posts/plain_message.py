"""A screen as ordinary text with rows of buttons.

A ping inside Components V2 makes a push notification with no text, so posts that ping go out so.
"""

import logging
from typing import NamedTuple

from discord import ui

log = logging.getLogger(__name__)

_MOST_CHARACTERS, _MOST_ROWS = 2000, 5
_LEFT_OUT = "…"


class PlainMessage(NamedTuple):
    content: str
    controls: ui.View


def flatten(screen: ui.LayoutView) -> PlainMessage:
    """The screen's controls are moved over, so it cannot be used afterwards."""
    rows = [item.children for item in screen.walk_children() if isinstance(item, ui.ActionRow)]
    beside_text = (
        item.accessory for item in screen.walk_children() if isinstance(item, ui.Section)
    )
    rows += ([button] for button in beside_text if isinstance(button, ui.Button))
    if len(rows) > _MOST_ROWS:
        log.error("A post that pings has %d rows of controls. Only five are shown.", len(rows))
    controls = ui.View(timeout=None)
    for number, row in enumerate(rows[:_MOST_ROWS]):
        for control in row:
            control.row = number
            controls.add_item(control)
    # Presses are routed by custom id. A stopped view is not stored by discord.py, so none leaks.
    controls.stop()
    return PlainMessage(text_of(screen), controls)


def text_of(screen: ui.LayoutView) -> str:
    texts = (item.content for item in screen.walk_children() if isinstance(item, ui.TextDisplay))
    text = "\n\n".join(texts).strip()
    return text if len(text) <= _MOST_CHARACTERS else _shortened(text)


def _shortened(text: str) -> str:
    """Leave out whole lines, from the last up, but none that mentions somebody."""
    lines, kept = text.splitlines(), list[str]()
    excess = len(text) - _MOST_CHARACTERS + len(f"\n{_LEFT_OUT}")
    for line in reversed(lines):
        if excess > 0 and "<@" not in line:
            excess -= len(line) + 1
        else:
            kept.append(line)
    room = _MOST_CHARACTERS - len(f"\n{_LEFT_OUT}")
    return "\n".join(reversed(kept))[:room].strip() + f"\n{_LEFT_OUT}"
